/** Returns the browser's storage, unless its settings forbid that. */
export function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

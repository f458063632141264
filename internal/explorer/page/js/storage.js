// Texts that outlast the page, as far as the browser's settings and its room for them allow.

/** @param {() => Storage} storage may throw */
function newStore(storage) {
  /** @type {Map<string, string | null>} What another tab stores later must not change this one. */
  const texts = new Map();
  return {
    /** @type {(key: string) => string | undefined} */
    get(key) {
      try {
        if (!texts.has(key)) texts.set(key, storage().getItem(key));
      } catch {
        // Then there is none.
      }
      return texts.get(key) ?? undefined;
    },
    /** @type {(key: string, text: string) => void} */
    set(key, text) {
      texts.set(key, text);
      try {
        storage().setItem(key, text);
      } catch {
        // Then it lasts as long as the page.
      }
    },
  };
}

export const preferences = newStore(() => localStorage);

/** The lists that were pasted into this tab, as JSON. */
export const lists = newStore(() => sessionStorage);

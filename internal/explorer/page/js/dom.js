// Finding and making elements. Strings only ever become text nodes, never markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function findAs(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const find = (id) => findAs(id, HTMLElement);

/**
 * Sets attributes, and removes those whose value is false.
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number | boolean>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * Changes an element's text only if it differs, or a screen reader would read it again.
 * @param {string} id
 * @param {string | number} text
 */
export function write(id, text) {
  const element = find(id);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Replaces a list's items. If one of its buttons had the focus, the one in its stead gets it.
 * @param {string} id
 * @param {Node[]} items
 */
export function refill(id, items) {
  const list = find(id);
  const focused = [...list.querySelectorAll("button")].findIndex((button) => button === document.activeElement);
  list.replaceChildren(...items);
  list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

/**
 * Greys a button out. It is not disabled outright, as that would throw the focus away.
 * @param {string} id
 * @param {boolean} usable
 */
export function enable(id, usable) {
  set(find(id), { "aria-disabled": !usable });
}

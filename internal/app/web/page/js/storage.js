// Values that outlast the page, as far as the browser's settings and its room for them allow.

class Store {
  /** @type {Map<string, any>} */
  #values = new Map();
  #name;

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {string} key */
  get(key) {
    try {
      if (!this.#values.has(key)) this.#values.set(key, JSON.parse(window[this.#name].getItem(key) ?? "null"));
    } catch {
      // Then there is none.
    }
    return this.#values.get(key);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.#values.set(key, value);
    try {
      window[this.#name].setItem(key, JSON.stringify(value));
    } catch {
      // Then it lasts as long as the page.
    }
  }
}

export const preferences = new Store("localStorage");

/** The lists that were pasted into this tab. */
export const lists = new Store("sessionStorage");

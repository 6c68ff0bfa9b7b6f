// The browser's storage. What it will not take lasts as long as the page.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key */
export function get(key) {
  return unstored.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
}

/**
 * Returns whether the text will outlast the page.
 * @param {string} key
 * @param {string} text
 */
export function set(key, text) {
  unstored.set(key, text);
  attempt(() => {
    localStorage.setItem(key, text);
    unstored.delete(key);
  });
  return !unstored.has(key);
}

/** @param {string} key */
export function remove(key) {
  unstored.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function keys() {
  return [...new Set([...unstored.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])])];
}

/**
 * Where storage is blocked, even naming it throws.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

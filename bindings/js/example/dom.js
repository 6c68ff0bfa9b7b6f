// Finding and making elements.

/**
 * The element with this id, which the page is known to have.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => unknown} action
 * @param {(Node | string)[]} children
 */
export function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.onclick = action;
  return made;
}

/**
 * Writes only a change, since a screen reader says a status again whenever it is written.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} id */
export function dialogOf(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  for (const closer of dialog.querySelectorAll("button.close")) {
    closer.addEventListener("click", () => dialog.close());
  }
  return dialog;
}

/**
 * Has the browser save a text as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  element("a", { download: name, href: URL.createObjectURL(new Blob([text])) }).click();
}

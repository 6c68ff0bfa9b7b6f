// The dialog in which a puzzle is chosen.

import { LEVELS, SIZES, VARIANTS, capitalised, readChoice, square } from "./choice.js";
import { byId, element } from "./dom.js";

/** @typedef {import("./choice.js").Choice} Choice */

const dialog = /** @type {HTMLDialogElement} */ (byId("chooser"));
const form = /** @type {HTMLFormElement} */ (byId("choices"));

/**
 * Opens the dialog on the current choice.
 * @param {Choice} current
 * @param {(choice: Choice) => void} choose
 */
export function openChooser(current, choose) {
  const sizes = SIZES.map(square).map(
    (size) => new Option(size.replace("x", "×"), size, false, size === square(current.size)),
  );
  byId("size").replaceChildren(...sizes);
  showChips("levels", "radio", LEVELS, [current.level]);
  showChips("variants", "checkbox", VARIANTS, current.variants);
  form.onsubmit = () => {
    const words = [...new FormData(form).values()].filter((word) => typeof word === "string");
    choose(readChoice(words.join(" ")));
  };
  byId("cancel").onclick = () => {
    dialog.close();
  };
  dialog.showModal();
}

/**
 * @param {string} name
 * @param {"radio" | "checkbox"} type
 * @param {string[]} words
 * @param {string[]} checked
 */
function showChips(name, type, words, checked) {
  for (const chip of byId(name).querySelectorAll(".chip")) chip.remove();
  for (const value of words) {
    const input = element("input", { type, name, value });
    input.checked = checked.includes(value);
    byId(name).append(element("label", { class: "chip" }, input, capitalised(value)));
  }
}

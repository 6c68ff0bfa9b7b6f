// A puzzle from elsewhere, pasted into the dialog or onto the page.

import { addressOfPasted } from "./address.js";
import { capitalised } from "./choice.js";
import { byId, dialogOf, setText } from "./dom.js";

const dialog = dialogOf("paster");
const field = /** @type {HTMLTextAreaElement} */ (byId("pasted"));

/** @param {(address: import("./address.js").Address) => void} open */
export function listenToPastes(open) {
  const show = (cause = "") => {
    setText("paste-error", cause);
    field.ariaInvalid = String(cause !== "");
    if (!dialog.open) dialog.showModal();
    field.select();
  };
  const submit = () => {
    try {
      const address = addressOfPasted(field.value);
      dialog.close();
      open(address);
    } catch (error) {
      show(`${capitalised(error instanceof Error ? error.message : String(error))}.`);
    }
  };
  byId("paste").onclick = () => show();
  byId("paste-form").onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  document.addEventListener("paste", ({ clipboardData }) => {
    if (document.querySelector("dialog[open]")) return;
    field.value = clipboardData?.getData("text") ?? "";
    submit();
  });
}

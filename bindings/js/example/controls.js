// Draws the digit pad and the other buttons.

import { byId, element, setText } from "./dom.js";

/** @typedef {import("./play.js").Play} Play */

const pad = byId("pad");

/** @param {Play} play */
export function drawControls(play) {
  const { game, mode, sheet, isSolved } = play;
  byId("undo").toggleAttribute("disabled", isSolved || !game.canUndo);
  byId("redo").toggleAttribute("disabled", isSolved || !game.canRedo);
  for (const button of byId("modes").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === mode);
  }
  setText("rules", sheet.rules);
  setText("words", sheet.words);
  drawPad(play);
}

/** @param {Play} play */
function drawPad({ sheet: { size, copies }, mode, cells, cursor, selection }) {
  if (pad.children.length !== size) {
    const digits = Array.from({ length: size }, (_, nth) => String(nth + 1));
    pad.replaceChildren(...digits.map((value) => element("button", { value }, value)));
    const rows = Math.ceil(size / 9);
    const shape = {
      "narrow-rows": rows,
      "narrow-columns": Math.ceil(size / rows),
      "wide-columns": Math.ceil(Math.sqrt(size)),
    };
    for (const [name, value] of Object.entries(shape))
      document.body.style.setProperty(`--${name}`, String(value));
  }
  pad.setAttribute("data-mode", mode);
  // However small the cell, its notes can be read here.
  const noted = mode !== "digit" && selection.size === 1 ? cells[cursor]?.[mode] : undefined;
  for (const button of pad.querySelectorAll("button")) {
    const written = cells.filter(({ digit }) => digit === Number(button.value));
    button.classList.toggle("used-up", written.length >= copies);
    button.ariaPressed = noted ? String(noted.includes(Number(button.value))) : null;
  }
}

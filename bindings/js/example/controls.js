// Draws what stands beside the board: the message, the digit pad and the other buttons.

import { byId, element } from "./dom.js";

/** @typedef {import("./play.js").Play} Play */

const pad = byId("pad");

/** @param {Play} play */
export function drawControls(play) {
  const { game, cue, mode } = play;
  const isSolved = game.isSolved();
  const text = isSolved ? "Solved! There is a new puzzle tomorrow." : message(play);
  // A screen reader says a status again whenever it is written.
  if (byId("message").textContent !== text) byId("message").textContent = text;
  byId("advice").classList.toggle("hinting", Boolean(cue));
  byId("hint").textContent = play.isAtLastStage ? "Apply" : cue ? "More" : "Hint";
  byId("hint").hidden = isSolved;
  byId("undo").toggleAttribute("disabled", !game.canUndo);
  byId("redo").toggleAttribute("disabled", !game.canRedo);
  for (const button of byId("modes").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === mode);
  }
  drawPad(play);
}

/** @param {Play} play */
function message({ remark, cue, cells }) {
  if (remark) return remark;
  // Each line is a sentence without its full stop.
  if (cue) return cue.text.replace(/$/gm, ".");
  if (cells.some(({ conflict }) => conflict)) return "The red cells break a rule.";
  const left = cells.filter(({ digit }) => !digit).length;
  return `${left} ${left === 1 ? "cell" : "cells"} to go.`;
}

/** @param {Play} play */
function drawPad({ size, mode, cells }) {
  if (pad.children.length !== size) {
    const digits = Array.from({ length: size }, (_, nth) => String(nth + 1));
    pad.replaceChildren(...digits.map((value) => element("button", { value }, value)));
    pad.style.setProperty("--narrow-columns", String(Math.ceil(size / Math.ceil(size / 9))));
    pad.style.setProperty("--wide-columns", String(Math.ceil(Math.sqrt(size))));
  }
  pad.setAttribute("data-mode", mode);
  for (const button of pad.querySelectorAll("button")) {
    const written = cells.filter(({ digit }) => digit === Number(button.value));
    button.classList.toggle("used-up", written.length >= size);
  }
}

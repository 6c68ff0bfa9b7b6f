// Playing with the keys.

import { byId } from "./dom.js";

/** @typedef {import("./play.js").Play} Play */

/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, "erase" | "nextMode" | "fillNotes" | "advanceHint" | "hideHint" | "undo" | "redo" | undefined>} */
const SHORTCUTS = {
  backspace: "erase",
  delete: "erase",
  n: "nextMode",
  a: "fillNotes",
  h: "advanceHint",
  escape: "hideHint",
  "ctrl+z": "undo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
};

/** How many milliseconds may pass between the two figures of a digit above 9. */
const PAUSE = 1000;

/**
 * The figure just typed, which the next may extend.
 * @type {{ figure: number, time: number, moved: boolean } | undefined}
 */
let last;

/** @param {(action: (play: Play) => unknown) => void} act */
export function listenToKeyboard(act) {
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    act((play) => {
      if (press(play, event)) event.preventDefault();
    });
  });
  document.addEventListener("pointerdown", () => (last = undefined));
}

/**
 * Returns whether the key means something.
 * @param {Play} play
 * @param {KeyboardEvent} event
 */
function press(play, event) {
  const { key, code, shiftKey, altKey } = event;
  const ctrl = event.ctrlKey || event.metaKey;
  const arrow = altKey ? undefined : ARROWS[key];
  const shortcut =
    SHORTCUTS[
      `${altKey ? "alt+" : ""}${ctrl ? "ctrl+" : ""}${shiftKey ? "shift+" : ""}${key.toLowerCase()}`
    ];
  // The code names the key itself, whatever Shift makes of it.
  const figure = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (arrow) {
    play.step(...arrow, shiftKey);
    byId("grid").focus();
  } else if (shortcut) {
    play[shortcut]();
  } else if (figure) {
    const mode = shiftKey ? "corner" : ctrl || altKey ? "centre" : play.mode;
    return event.repeat || type(play, Number(figure), mode, event.timeStamp);
  } else {
    return false;
  }
  last = undefined;
  return true;
}

/**
 * Writes a figure at once. If a second one follows, the digit of both takes its place.
 * @param {Play} play
 * @param {number} figure
 * @param {Play["mode"]} mode
 * @param {number} time
 */
function type(play, figure, mode, time) {
  const first = last;
  last = undefined;
  if (first && time - first.time < PAUSE && first.figure * 10 + figure <= play.size) {
    if (first.moved) play.undo();
    play.write(first.figure * 10 + figure, mode);
  } else if (figure >= 1 && figure <= play.size) {
    last = { figure, time, moved: play.write(figure, mode) };
  } else {
    return false;
  }
  return true;
}

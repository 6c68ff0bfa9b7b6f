// Playing with the keys.

import { byId } from "./dom.js";
import { zoomBy } from "./zoom.js";

/** @typedef {import("./play.js").Play} Play */

/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** @type {Record<string, "erase" | "nextMode" | "fillNotes" | "advanceHint" | "rewindHint" | "closeHint" | "undo" | "redo" | undefined>} */
const SHORTCUTS = {
  backspace: "erase",
  delete: "erase",
  n: "nextMode",
  a: "fillNotes",
  h: "advanceHint",
  "shift+h": "rewindHint",
  escape: "closeHint",
  "ctrl+z": "undo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
};

/** How many milliseconds may pass between the two figures of an entry above 9. */
const PAUSE = 1000;

/**
 * The figure just entered, which the next may extend.
 * @type {{ figure: number, time: number, moved: boolean } | undefined}
 */
let last;
/** The figures since a 0, which announces a number of two. */
let announced = "";

function forget() {
  [last, announced] = [undefined, ""];
}

/** @param {(action: (play: Play) => unknown) => void} act */
export function listenToKeyboard(act) {
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    act((play) => {
      if (press(play, event)) event.preventDefault();
    });
  });
  document.addEventListener("pointerdown", forget);
  byId("grid").onfocus = () => {
    act(
      (play) =>
        play.selection.size === 0 &&
        byId("grid").matches(":focus-visible") &&
        play.select(play.cursor, false),
    );
  };
}

/**
 * Returns whether the key means something.
 * @param {Play} play
 * @param {KeyboardEvent} event
 */
function press(play, event) {
  const { key, code, shiftKey, altKey } = event;
  const ctrl = event.ctrlKey || event.metaKey;
  const arrow = altKey || event.metaKey ? undefined : ARROWS[key];
  const held = `${altKey ? "alt+" : ""}${ctrl ? "ctrl+" : ""}${shiftKey ? "shift+" : ""}`;
  const shortcut = SHORTCUTS[held + key.toLowerCase()];
  // The code names the key itself, whatever Shift makes of it.
  const figure = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const zoom = ctrl ? undefined : ZOOMS[key];
  if (arrow) {
    play.step(...arrow, shiftKey);
    byId("grid").focus({ preventScroll: true });
  } else if (shortcut) {
    play[shortcut]();
  } else if (figure) {
    const mode = shiftKey ? "corner" : ctrl || altKey ? "centre" : play.mode;
    return event.repeat || type(play, Number(figure), mode, event.timeStamp);
  } else if (zoom) {
    zoomBy(zoom);
  } else {
    return false;
  }
  forget();
  return true;
}

/**
 * Writes a figure at once. A cell has one entry, so a second figure makes a number with the first.
 * But it has many notes, so those take two figures only after a 0.
 * @param {Play} play
 * @param {number} figure
 * @param {Play["mode"]} mode
 * @param {number} time
 */
function type(play, figure, mode, time) {
  const [first, { size }] = [last, play.sheet];
  last = undefined;
  if (
    first &&
    mode === "digit" &&
    time - first.time < PAUSE &&
    first.figure * 10 + figure <= size
  ) {
    if (first.moved) play.undo();
    play.write(first.figure * 10 + figure, mode);
  } else if (announced || (figure === 0 && size > 9)) {
    announced += String(figure);
    const number = Number(announced);
    if (announced.length < 3) play.remark = "Now type a number of two figures.";
    else if (number >= 1 && number <= size) play.write(number, mode);
    else play.remark = `There is no ${number} in this puzzle.`;
    if (announced.length === 3) forget();
  } else if (figure >= 1 && figure <= size) {
    const moved = play.write(figure, mode);
    if (mode === "digit") last = { figure, time, moved };
  } else {
    return false;
  }
  return true;
}

// Playing with a mouse, a finger or a pen.

import { cellAt } from "./board.js";
import { byId } from "./dom.js";

/** @typedef {import("./play.js").Play} Play */

/** The method that each button calls. */
const BUTTONS = /** @type {const} */ ({
  hint: "advanceHint",
  undo: "undo",
  redo: "redo",
  erase: "erase",
  fill: "fillNotes",
  restart: "restart",
});

/** @param {(action: (play: Play) => unknown) => void} act */
export function listenToPointer(act) {
  const grid = byId("grid");
  /** @type {(event: PointerEvent, adds: boolean) => void} */
  const select = (event, adds) => {
    const cell = cellAt(event.clientX, event.clientY);
    if (cell === undefined) return;
    act((play) => {
      play.select(cell, adds);
    });
  };
  grid.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    select(event, event.shiftKey || event.ctrlKey || event.metaKey);
  };
  grid.onpointermove = (event) => {
    if (event.isPrimary && grid.hasPointerCapture(event.pointerId)) select(event, true);
  };
  // Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on ending it.
  grid.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  });

  /** @type {(id: string, action: (play: Play, value: string) => unknown) => void} */
  const onButton = (id, action) => {
    byId(id).onclick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button) act((play) => action(play, button.value));
    };
  };
  onButton("pad", (play, digit) => play.write(Number(digit)));
  onButton("modes", (play, mode) => (play.mode = /** @type {Play["mode"]} */ (mode)));
  for (const [id, method] of Object.entries(BUTTONS)) {
    onButton(id, (play) => {
      play[method]();
    });
  }
}

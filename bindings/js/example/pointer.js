// Playing with a mouse, a finger or a pen.

import { cellAt } from "./board.js";
import { byId } from "./dom.js";
import { isZoomed, listenToPinches, toggleZoom } from "./zoom.js";

/** @typedef {import("./play.js").Play} Play */

/** The method that each button calls. */
const BUTTONS = /** @type {const} */ ({
  hint: "advanceHint",
  back: "rewindHint",
  dismiss: "closeHint",
  undo: "undo",
  redo: "redo",
  erase: "erase",
  fill: "fillNotes",
  restart: "restart",
  again: "playAgain",
});

/** @param {(action: (play: Play) => unknown) => void} act */
export function listenToPointer(act) {
  const grid = byId("grid");
  /** @type {(event: PointerEvent, adds: boolean) => void} */
  const select = (event, adds) => {
    const cell = cellAt(event.clientX, event.clientY);
    if (cell !== undefined) act((play) => play.select(cell, adds));
  };
  // On a zoomed board a finger pans, and only a tap ends without being cancelled.
  /** @param {PointerEvent} event */
  const pans = (event) => event.pointerType !== "mouse" && isZoomed();
  let isTap = false;
  grid.onpointerdown = (event) => {
    isTap = event.isPrimary && pans(event);
    if (event.button !== 0 || !event.isPrimary || isTap) return;
    grid.setPointerCapture(event.pointerId);
    select(event, event.shiftKey || event.ctrlKey || event.metaKey);
  };
  grid.onpointermove = (event) => {
    if (event.isPrimary && !pans(event) && grid.hasPointerCapture(event.pointerId))
      select(event, true);
  };
  grid.onpointerup = (event) => {
    if (isTap) select(event, false);
  };
  // Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on ending it.
  grid.addEventListener("touchmove", (event) => {
    if (!isZoomed() && event.cancelable) event.preventDefault();
  });
  listenToPinches();

  /** @type {(id: string, action: (play: Play, value: string) => unknown) => void} */
  const onButton = (id, action) => {
    byId(id).onclick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button) act((play) => action(play, button.value));
    };
  };
  onButton("pad", (play, digit) => play.write(Number(digit)));
  onButton("modes", (play, mode) => (play.mode = /** @type {Play["mode"]} */ (mode)));
  onButton("zoom", ({ cells, cursor }) => toggleZoom(byId(cells[cursor]?.cell ?? "")));
  for (const [id, method] of Object.entries(BUTTONS)) onButton(id, (play) => play[method]());
  // These two hide themselves.
  for (const id of ["dismiss", "again"])
    byId(id).addEventListener("click", () => byId("hint").focus({ preventScroll: true }));
}

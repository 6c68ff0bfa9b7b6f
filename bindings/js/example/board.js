// Draws the board: the library's picture, and over it a grid of cells with selection, conflicts and notes.

import { byId, element } from "./dom.js";
import { notes } from "./notes.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {Play["cells"][number]} Cell */

const grid = byId("grid");
/** @type {HTMLElement[]} */
let boxes = [];
/** @type {{ cells?: Cell[], picture?: string }} */
let drawn = {};

/** @param {Play} play */
export function drawBoard(play) {
  const { cells, picture, cursor, selection, size } = play;
  if (boxes.length !== cells.length) layOut(size);
  // Dragging changes only the selection, and should stay smooth on 625 cells.
  if (drawn.cells !== cells || drawn.picture !== picture) drawContents(play);
  drawn = { cells, picture };

  const digit = selection.size === 1 ? cells[cursor]?.digit : undefined;
  boxes.forEach((box, nth) => {
    box.ariaSelected = String(selection.has(nth));
    box.classList.toggle("alike", Boolean(digit) && cells[nth]?.digit === digit);
  });
  grid.classList.toggle("hinting", Boolean(play.cue));
  grid.setAttribute("aria-activedescendant", cells[cursor]?.cell ?? "");
}

/**
 * The number of the cell at a point of the window, if there is one.
 * @param {number} x
 * @param {number} y
 */
export function cellAt(x, y) {
  const nth = boxes.indexOf(/** @type {HTMLElement} */ (document.elementFromPoint(x, y)));
  return nth < 0 ? undefined : nth;
}

/** @param {number} size */
function layOut(size) {
  const rows = Array.from({ length: size }, () =>
    Array.from({ length: size }, () => element("div", { role: "gridcell" })),
  );
  boxes = rows.flat();
  grid.replaceChildren(...rows.map((row) => element("div", { role: "row" }, ...row)));
  byId("board").style.setProperty("--size", String(size));
}

/** @param {Play} play */
function drawContents({ cells, picture, cue, size }) {
  byId("picture").innerHTML = picture;
  // Where the hint draws digits of its own, notes would cover them.
  const hinted = cue
    ? [...cue.candidates, ...cue.eliminations, cue.placement].map((it) => it?.cell)
    : [];
  cells.forEach((cell, nth) => {
    const box = /** @type {HTMLElement} */ (boxes[nth]);
    box.id = cell.cell;
    box.ariaLabel = describe(cell);
    box.ariaReadOnly = String(cell.given);
    box.classList.toggle("conflict", cell.conflict);
    box.replaceChildren(...(hinted.includes(cell.cell) ? [] : notes(cell, size)));
  });
}

/**
 * What a screen reader says.
 * @param {Cell} cell
 */
function describe({ cell, digit, given, conflict, corner, centre }) {
  const parts = [
    `${cell}: ${digit ?? "empty"}`,
    given && "given",
    conflict && "in conflict",
    corner.length > 0 && `corner notes ${corner.join(" ")}`,
    centre.length > 0 && `centre notes ${centre.join(" ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

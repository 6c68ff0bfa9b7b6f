// Draws the board: the library's picture, and over it a grid of cells with selection, conflicts and notes.

import { byId, element } from "./dom.js";
import { notes } from "./notes.js";
import { fit, reveal, zoomForNotes } from "./zoom.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {Play["cells"][number]} Cell */

const grid = byId("grid");
/** @type {HTMLElement[]} */
let boxes = [];
/** @type {{ sheet?: Sheet, cells?: Cell[], cue?: unknown, cursor?: number }} */
let drawn = {};

/** @param {Play} play */
export function drawBoard(play) {
  const { cells, cursor, selection, sheet, walk, isSolved } = play;
  const cue = walk?.cue;
  // Dragging changes only the selection, and should stay smooth on 625 cells.
  const hasChanged = drawn.cells !== cells || drawn.cue !== cue;
  if (hasChanged) byId("picture").innerHTML = walk?.picture ?? play.game.svg();
  if (drawn.sheet !== sheet) layOut(sheet);
  if (hasChanged) drawCells(play);

  const digit = selection.size === 1 ? cells[cursor]?.digit : undefined;
  boxes.forEach((box, nth) => {
    box.ariaSelected = String(selection.has(nth));
    box.classList.toggle("alike", Boolean(digit) && cells[nth]?.digit === digit);
  });
  grid.classList.toggle("hinting", Boolean(cue));
  grid.ariaReadOnly = String(isSolved);
  grid.setAttribute("aria-activedescendant", cells[cursor]?.cell ?? "");

  if (cue?.marks || grid.querySelector(".corner, .centre")) zoomForNotes(boxes[cursor]);
  const target = cue?.placement?.cell ?? cue?.cells[0] ?? cue?.eliminations[0]?.cell;
  if (target && drawn.cue !== cue) reveal(byId(target));
  else if (drawn.cursor !== cursor) reveal(boxes[cursor]);
  drawn = { sheet, cells, cue, cursor };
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

/** @param {Sheet} sheet */
function layOut({ places, rows, columns }) {
  const numbers = (/** @type {number} */ count) =>
    Array.from({ length: count }, (_, nth) => String(nth + 1));
  const lines = numbers(rows).map((row) => element("div", { role: "row", "aria-rowindex": row }));
  boxes = places.map(({ name, row, column, description }) => {
    const box = element("div", { role: "gridcell", id: name, "aria-colindex": String(column) });
    if (description) box.setAttribute("aria-description", description);
    box.style.gridColumn = String(column);
    lines[row - 1]?.append(box);
    return box;
  });
  grid.replaceChildren(...lines);
  [grid.ariaRowCount, grid.ariaColCount] = [String(rows), String(columns)];
  byId("rows").replaceChildren(...numbers(rows).map((row) => element("span", {}, row)));
  byId("columns").replaceChildren(...numbers(columns).map((column) => element("span", {}, column)));

  // Clues outside the grid widen the picture.
  const { x, y, width, height } = /** @type {SVGSVGElement} */ (byId("picture").firstElementChild)
    .viewBox.baseVal;
  for (const [name, value] of Object.entries({ rows, columns, left: -x, top: -y, width, height })) {
    byId("board").style.setProperty(`--${name}`, String(value));
  }
  fit();
}

/** @param {Play} play */
function drawCells({ cells, sheet, walk }) {
  cells.forEach((cell, nth) => {
    const box = /** @type {HTMLElement} */ (boxes[nth]);
    box.ariaLabel = describe(cell);
    box.ariaReadOnly = String(cell.given);
    box.classList.toggle("conflict", cell.conflict);
    // A step brings its own candidates, which notes would cover.
    box.replaceChildren(...(walk?.cue?.marks ? [] : notes(cell, sheet.size)));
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

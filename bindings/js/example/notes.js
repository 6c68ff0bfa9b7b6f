// Lays out the notes of a cell. The style sheet fits their type to the `--length` and number of `--lines`.

import { element } from "./dom.js";

/**
 * Corner notes stand along the top and the bottom, and centre notes in lines between them.
 * @param {import("../dist/api.js").CellState} cell
 * @param {number} size
 */
export function notes({ corner, centre }, size) {
  const gap = size > 9 ? 0.5 : 0.1;
  // How many times as many figures fit across as down. Notes of both kinds share the height.
  const shape = corner.length > 0 && centre.length > 0 ? 9 : size > 9 ? 2.2 : 5.5;
  /** @param {number[]} digits */
  const lineCount = (digits) => Math.ceil(Math.sqrt(lengthOf(digits, gap) / shape));
  return [
    block("corner", split(corner, corner.length > 2 ? Math.max(2, lineCount(corner)) : 1), gap),
    block("centre", split(centre, lineCount(centre)), gap),
  ].flat();
}

/**
 * @param {string} kind
 * @param {number[][]} lines
 * @param {number} gap how many figures wide the space between digits is
 */
function block(kind, lines, gap) {
  if (lines.length === 0) return [];
  const length = Math.max(...lines.map((line) => lengthOf(line, gap)));
  const rows = lines.map((line) => element("div", {}, `${line.join(" ")} `));
  const style = `--length: ${length}; --lines: ${lines.length}; --gap: ${gap}`;
  return [element("div", { class: kind, style }, ...rows)];
}

/**
 * How many figures wide a line is.
 * @param {number[]} digits
 * @param {number} gap
 */
function lengthOf(digits, gap) {
  return digits.join("").length + gap * Math.max(0, digits.length - 1);
}

/**
 * @param {number[]} digits
 * @param {number} count
 */
function split(digits, count) {
  const each = Math.ceil(digits.length / count);
  const lines = Array.from({ length: count }, (_, nth) =>
    digits.slice(nth * each, (nth + 1) * each),
  );
  return lines.filter((line) => line.length > 0);
}

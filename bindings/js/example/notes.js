// Lays out the notes of a cell. The style sheet fits their type to the `--length` of a line.

import { element } from "./dom.js";

/**
 * Corner notes stand along the top and the bottom, and centre notes in lines between them.
 * @param {import("../dist/index.js").CellState} cell
 * @param {number} size
 */
export function notes({ corner, centre }, size) {
  const gap = size > 9 ? 0.5 : 0;
  const longestSingleLine = corner.length > 0 ? 9 : 5;
  const centreLines = Math.ceil(Math.sqrt(lengthOf(centre, gap) / longestSingleLine));
  const cornerLines = split(corner, corner.length > 2 ? 2 : 1);
  return [
    block("corner", cornerLines, gap),
    block("centre", split(centre, centreLines), gap),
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
  const rows = lines.map((line) =>
    element("div", {}, ...line.map((digit) => element("span", {}, String(digit)))),
  );
  const style = `--length: ${length}; --gap: ${gap}ch`;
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

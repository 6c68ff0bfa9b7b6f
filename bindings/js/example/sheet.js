// What never changes in a puzzle: where its cells lie, and what its rules say of each.

import { Board } from "../dist/api.js";

export class Sheet {
  /** @param {Board} givens */
  constructor(givens) {
    const { regions, size, cells } = givens;
    this.size = size;
    /** How often each digit stands in the solution. */
    this.copies = cells.length / size;
    this.rules = givens.rulesText();
    this.words = givens.toWords();
    const usual = new Set(Board.empty().toWords().split("\n"));
    const clues = this.words.split("\n").filter((line) => !usual.has(line));
    /** In reading order. Rows, columns and regions count from 1, as in hints. */
    this.places = cells.map((name, nth) => {
      const [row = 0, column = 0] = name.slice(1).split("c").map(Number);
      const named = RegExp(`\\b${name}\\b`);
      const description = clues.filter((line) => named.test(line)).join(" ");
      return { name, row, column, region: (regions?.[nth] ?? -1) + 1, description };
    });
    this.rows = Math.max(...this.places.map(({ row }) => row));
    this.columns = Math.max(...this.places.map(({ column }) => column));
  }

  /**
   * The next cell in a direction, across any gap and around the edges.
   * @param {number} from
   * @param {number} down
   * @param {number} right
   */
  next(from, down, right) {
    const start = this.places[from];
    const line = this.places.flatMap(({ row, column }, nth) =>
      (down === 0 ? row === start?.row : column === start?.column) ? [nth] : [],
    );
    return line.at((line.indexOf(from) + down + right) % line.length) ?? from;
  }
}

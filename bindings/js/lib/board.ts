import * as check from "./check.js";
import type { BoardRecord, Cell, Verdict } from "./data.js";
import { Language, type LanguageOptions } from "./language.js";
import * as wasm from "./wasm/sudokit.js";

/** What plain digits cannot tell. */
export interface KindOptions {
  /** The size and rules, such as `"6x6"` or `"9x9 diagonal"`. */
  kind?: string | undefined;
}

/** A bound on a search. */
export interface SearchOptions {
  /** After so many milliseconds, the search throws a `SudokuError` with the code `"undecided"`. */
  timeLimit?: number | undefined;
}

/** How to draw a board. */
export interface SvgOptions {
  /** A board whose digits are drawn in the empty cells. */
  entries?: Board | string | undefined;
  blackAndWhite?: boolean | undefined;
}

const TRUSTED = Symbol();

/** A grid of any size, with its digits and rules. It never changes. */
export class Board {
  readonly #text: string;

  /** Use `read` or `Board.fromDigits`. */
  private constructor(text: string, key: symbol) {
    if (key !== TRUSTED) throw new TypeError("a Board comes from read or Board.fromDigits");
    this.#text = text;
  }

  /** @internal Wraps a text that the library wrote. */
  static written(text: string): Board {
    return new Board(text, TRUSTED);
  }

  /** @internal */
  static textOf(this: void, board: unknown, name: string): string {
    if (typeof board === "string") return board;
    if (board instanceof Object && #text in board) return board.#text;
    throw check.wrongType(name, "a Board or its text", board);
  }

  /** The board with these digits in reading order, and 0 for an empty cell. */
  static fromDigits(digits: ArrayLike<number> & Iterable<number>, options?: KindOptions): Board {
    return Board.written(wasm.from_digits(check.digits(digits), check.kind(options)));
  }

  /** The side of a grid. */
  get size(): number {
    return wasm.size(this.#text);
  }

  /** The top left cell of each grid. There are several where grids overlap, as in a samurai. */
  get grids(): Cell[] {
    return wasm.grids(this.#text);
  }

  /** The names of the cells, in the order of `digits`. */
  get cells(): Cell[] {
    return wasm.cells(this.#text);
  }

  /** A new array of the digits in reading order, with 0 for an empty cell. */
  get digits(): number[] {
    return Array.from(wasm.digits(this.#text));
  }

  /** Whether no rule is broken. There may still be no solution. */
  isValid(): boolean {
    return wasm.is_valid(this.#text);
  }

  /** Whether it is full and valid. */
  isSolved(): boolean {
    return wasm.is_solved(this.#text);
  }

  /** The cells that break a rule together, in reading order. */
  conflicts(): Cell[] {
    return wasm.conflicts(this.#text);
  }

  /** The only solution. Throws a `SudokuError` if there is none, or more than one. */
  solve(options?: SearchOptions): Board {
    return Board.written(wasm.solve(this.#text, check.timeLimit(options)));
  }

  /** The number of solutions, counted up to `limit`. */
  countSolutions(limit: number | bigint, options?: SearchOptions): number {
    const most = check.uint64(limit, "limit");
    return Number(wasm.count_solutions(this.#text, most, check.timeLimit(options)));
  }

  /** Judges an answer by the givens and the rules. In a text, the last grid counts. */
  verify(answer: Board | string): Verdict {
    const text = Board.textOf(answer, "answer");
    const verify = typeof answer === "string" ? wasm.verify : wasm.verify_board;
    return JSON.parse(verify(this.#text, text)) as Verdict;
  }

  /** The rules, as told to a player. */
  rulesText(options?: LanguageOptions): string {
    return wasm.rules_text(this.#text, Language.chosenIn(options));
  }

  /** A picture, as an SVG document. */
  svg(options?: SvgOptions): string {
    const checks = { entries: Board.textOf, blackAndWhite: check.boolean };
    const { entries, blackAndWhite } = check.options(options, checks);
    return wasm.svg(this.#text, entries, !blackAndWhite);
  }

  /** One line that `read` reads back. Equal boards have equal lines. */
  toString(): string {
    return wasm.line(this.#text);
  }

  /** The size, regions, rules and digits, and what was published with them. `read` reads their JSON back. */
  toJSON(): BoardRecord {
    return JSON.parse(wasm.record(this.#text)) as BoardRecord;
  }
}

/** The one board in a text. */
export function read(text: string, options?: KindOptions): Board {
  return Board.written(wasm.read(check.string(text, "text"), check.kind(options)));
}

/** Every board in a text. Throws at the first that cannot be read. */
export function readAll(text: string, options?: KindOptions): Board[] {
  const lines = wasm.read_all(check.string(text, "text"), check.kind(options));
  return lines.map((line) => Board.written(line));
}

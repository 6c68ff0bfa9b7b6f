import * as check from "./check.js";
import type { BoardRecord, Cell, Clues, Rule, Verdict } from "./data.js";
import { engine } from "./engine.js";
import { Language, type LanguageOptions } from "./language.js";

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

/** What is published with a board. */
export interface About {
  title?: string | undefined;
  author?: string | undefined;
  /** The rules in the setter's words. They are carried, but not understood. */
  rulesText?: string | undefined;
}

const TRUSTED = Symbol();

/** A grid of any size, with its digits and rules. It never changes, but gives new boards. */
export class Board {
  readonly #text: string;

  /** Use `read`, `Board.empty` or `Board.fromDigits`. */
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
    return Board.written(engine().from_digits(check.digits(digits, "digits"), check.kind(options)));
  }

  /** The empty board of a kind. A jigsaw has no regions yet. */
  static empty(options?: KindOptions): Board {
    return Board.written(engine().empty(check.kind(options)));
  }

  /** The board with a further rule. */
  withRule(rule: Rule): Board {
    return Board.written(engine().with_rule(this.#text, check.json(rule, "rule")));
  }

  /** The board without the one of its `rules` at `index`. */
  withoutRule(index: number): Board {
    return Board.written(engine().without_rule(this.#text, check.uint64(index, "index")));
  }

  /** The board with a digit in a cell, right or wrong. 0 empties the cell. */
  withDigit(cell: Cell, digit: number): Board {
    const name = check.string(cell, "cell");
    return Board.written(engine().with_digit(this.#text, name, check.digit(digit, "digit")));
  }

  /** The board with other regions: a number from 0 for each cell, or `null` for none. */
  withRegions(regions: (ArrayLike<number> & Iterable<number>) | null): Board {
    const labels = regions === null ? undefined : check.digits(regions, "regions");
    return Board.written(engine().with_regions(this.#text, labels));
  }

  /** The board with these words. What is left out stays, and `""` takes it away. */
  withAbout(about: About): Board {
    const checks = { title: check.string, author: check.string, rulesText: check.string };
    const { title, author, rulesText } = check.options(about, checks);
    return Board.written(engine().with_about(this.#text, title, author, rulesText));
  }

  /** What came with the board, as far as there is any. */
  get about(): About {
    const stored = JSON.parse(engine().about(this.#text)) as Record<string, string>;
    const { rules_text: rulesText, ...about } = stored;
    return rulesText === undefined ? about : { ...about, rulesText };
  }

  /** A new array of the rules beyond rows, columns and regions. */
  get rules(): Rule[] {
    return JSON.parse(engine().rules(this.#text)) as Rule[];
  }

  /** The box or region of each of the `cells`, from 0, or `null` if there are none. */
  get regions(): number[] | null {
    const regions = engine().regions(this.#text);
    return regions ? Array.from(regions) : null;
  }

  /** The side of a grid. */
  get size(): number {
    return engine().size(this.#text);
  }

  /** The top left cell of each grid. There are several where grids overlap, as in a samurai. */
  get grids(): Cell[] {
    return engine().grids(this.#text);
  }

  /** The names of the cells, in the order of `digits`. */
  get cells(): Cell[] {
    return engine().cells(this.#text);
  }

  /** A new array of the digits in reading order, with 0 for an empty cell. */
  get digits(): number[] {
    return Array.from(engine().digits(this.#text));
  }

  /** Whether no rule is broken. There may still be no solution. */
  isValid(): boolean {
    return engine().is_valid(this.#text);
  }

  /** Whether it is full and valid. */
  isSolved(): boolean {
    return engine().is_solved(this.#text);
  }

  /** The cells that break a rule together, in reading order. */
  conflicts(): Cell[] {
    return engine().conflicts(this.#text);
  }

  /** The only solution. Throws a `SudokuError` if there is none, or more than one. */
  solve(options?: SearchOptions): Board {
    return Board.written(engine().solve(this.#text, check.timeLimit(options)));
  }

  /** The number of solutions, counted up to `limit`. */
  countSolutions(limit: number | bigint, options?: SearchOptions): number {
    const most = check.uint64(limit, "limit");
    return Number(engine().count_solutions(this.#text, most, check.timeLimit(options)));
  }

  /** For each of the `cells`, the digits that it holds in some solution. */
  trueCandidates(options?: SearchOptions): number[][] {
    return JSON.parse(engine().true_candidates(this.#text, check.timeLimit(options))) as number[][];
  }

  /** The cells in which two solutions differ. It is empty unless there are two. */
  differences(options?: SearchOptions): Cell[] {
    return JSON.parse(engine().differences(this.#text, check.timeLimit(options))) as Cell[];
  }

  /** The clues without any one of which the solution is still the only one. Throws as `solve` does. */
  spareClues(options?: SearchOptions): Clues {
    return JSON.parse(engine().spare_clues(this.#text, check.timeLimit(options))) as Clues;
  }

  /** Clues that have no solution together, though without any one the rest have; or else `null`. */
  clash(options?: SearchOptions): Clues | null {
    return JSON.parse(engine().clash(this.#text, check.timeLimit(options))) as Clues | null;
  }

  /**
   * The board turned clockwise by so many quarters, with its regions and rules. Like every transform,
   * it leaves out a rules text that it could make false.
   */
  turned(quarters = 1): Board {
    return Board.written(engine().turned(this.#text, check.integer(quarters, "quarters") % 4));
  }

  /** The board with left and right exchanged. */
  mirrored(): Board {
    return Board.written(engine().mirrored(this.#text));
  }

  /** The board with `labels[0]` for each 1, and so on. Throws a `RangeError` if a rule forbids that. */
  relabelled(labels: ArrayLike<number> & Iterable<number>): Board {
    return Board.written(engine().relabelled(this.#text, check.digits(labels, "labels")));
  }

  /** The board transformed at random. A seed does the same to a puzzle as to its solution. */
  disguised(seed: bigint | number): Board {
    return Board.written(engine().disguised(this.#text, check.uint64(seed, "seed")));
  }

  /** The one board that stands for all its disguises, in every release. */
  canonical(): Board {
    return Board.written(engine().canonical(this.#text));
  }

  /** Judges an answer by the givens and the rules. In a text, the final attempt counts. */
  verify(answer: Board | string): Verdict {
    const text = Board.textOf(answer, "answer");
    const verify = typeof answer === "string" ? engine().verify : engine().verify_board;
    return JSON.parse(verify(this.#text, text)) as Verdict;
  }

  /** The rules, as told to a player. */
  rulesText(options?: LanguageOptions): string {
    return engine().rules_text(this.#text, Language.chosenIn(options));
  }

  /** A picture, as an SVG document. */
  svg(options?: SvgOptions): string {
    const checks = { entries: Board.textOf, blackAndWhite: check.boolean };
    const { entries, blackAndWhite } = check.options(options, checks);
    return engine().svg(this.#text, entries, !blackAndWhite);
  }

  /** A link that opens the board in SudokuPad. Throws a `RangeError` if no link can hold it. */
  toLink(): string {
    return engine().to_link(this.#text);
  }

  /** The JSON of the f-puzzles editor. Throws a `RangeError` if that cannot hold the board. */
  toFpuzzles(): string {
    return engine().to_fpuzzles(this.#text);
  }

  /** The rules, the grid and every clue as plain text, for a prompt or a screen reader. */
  toWords(options?: LanguageOptions): string {
    return engine().to_words(this.#text, Language.chosenIn(options));
  }

  /** One line that `read` reads back. Boards with the same digits, rules and `about` have equal lines. */
  toString(): string {
    return engine().line(this.#text);
  }

  /** The size, regions, rules and digits, and what was published with them. `read` reads their JSON back. */
  toJSON(): BoardRecord {
    return JSON.parse(engine().record(this.#text)) as BoardRecord;
  }
}

/** The one board in a text. */
export function read(text: string, options?: KindOptions): Board {
  return Board.written(engine().read(check.string(text, "text"), check.kind(options)));
}

/** Every board in a text. Throws at the first that cannot be read. */
export function readAll(text: string, options?: KindOptions): Board[] {
  const lines = engine().read_all(check.string(text, "text"), check.kind(options));
  return lines.map((line) => Board.written(line));
}

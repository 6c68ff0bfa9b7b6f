import { Board, type KindOptions, type SearchOptions } from "./board.js";
import * as check from "./check.js";
import type { BoardRecord, Hint, Level, Step, Symmetry } from "./data.js";
import { Language, type LanguageOptions } from "./language.js";
import * as wasm from "./wasm/sudokit.js";

/** Which puzzle to make. The same options give the same puzzle for ever, and on every platform. */
export interface GenerateOptions {
  /** From 0 to 2^64 - 1. A number must be a safe integer. */
  seed: bigint | number;
  /** Without it, the puzzle is of any level. */
  level?: Level | undefined;
  /** Which of the seed's puzzles, from 0. */
  index?: bigint | number | undefined;
  /** The size and rules, such as `"6x6"` or `"9x9 killer"`. Classic unless given. */
  kind?: string | undefined;
  symmetry?: Symmetry | undefined;
}

/** A board that has exactly one solution. It never changes. */
export class Puzzle {
  readonly #inner: wasm.Puzzle;

  /** Throws a `SudokuError` unless the board has exactly one solution. */
  constructor(board: Board | string, options?: SearchOptions);
  /** @internal */
  constructor(proven: wasm.Puzzle);
  constructor(board: Board | string | wasm.Puzzle, options?: SearchOptions) {
    this.#inner =
      board instanceof wasm.Puzzle
        ? board
        : new wasm.Puzzle(Board.textOf(board, "board"), check.timeLimit(options));
  }

  /** @internal */
  static innerOf(puzzle: unknown): wasm.Puzzle {
    if (puzzle instanceof Object && #inner in puzzle) return puzzle.#inner;
    throw check.wrongType("puzzle", "a Puzzle", puzzle);
  }

  /** The board that a player starts from. */
  get givens(): Board {
    return Board.written(this.#inner.givens());
  }

  get solution(): Board {
    return Board.written(this.#inner.solution());
  }

  get level(): Level {
    return this.#inner.level() as Level;
  }

  /** How much work it is for a person, to order puzzles of one kind. */
  get effort(): number {
    return this.#inner.effort();
  }

  /** The rating on the scale of Sudoku Explainer, or `null` for a variant. */
  get rating(): number | null {
    const rating = this.#inner.rating();
    return rating === undefined ? null : parseFloat(rating);
  }

  /** Whether the puzzle is beyond the rater, so that its true rating is at least `rating`. */
  get ratingIsLowerBound(): boolean {
    return this.#inner.rating()?.endsWith("+") ?? false;
  }

  /** A whole solution, in the techniques that players know. */
  steps(options?: LanguageOptions): Step[] {
    return JSON.parse(this.#inner.steps(Language.chosenIn(options))) as Step[];
  }

  /** A mistake on a player's board, or else the way to its next digit. */
  hint(board: Board | string, options?: LanguageOptions): Hint {
    const hint = this.#inner.hint(Board.textOf(board, "board"), Language.chosenIn(options));
    return JSON.parse(hint) as Hint;
  }

  /** The line of the givens. */
  toString(): string {
    return this.#inner.givens();
  }

  /** The record of the givens. */
  toJSON(): BoardRecord {
    return this.givens.toJSON();
  }
}

/** Makes a puzzle from a seed. */
export function generate(options: GenerateOptions): Puzzle {
  const { seed, index, kind, level, symmetry } = check.options(options, {
    seed: check.uint64,
    level: check.string,
    index: check.uint64,
    kind: check.string,
    symmetry: check.string,
  });
  if (seed === undefined) throw new TypeError("generate needs a seed, as in { seed: 42n }");
  return new Puzzle(wasm.Puzzle.generate(seed, index ?? 0n, kind, level, symmetry));
}

/** The levels that `generate` is known to make for a kind, easiest first: the choices for a menu. */
export function levels(options?: KindOptions): Level[] {
  return wasm.levels(check.kind(options)) as Level[];
}

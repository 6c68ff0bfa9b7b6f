import { Board, type SearchOptions } from "./board.js";
import * as check from "./check.js";
import type { BoardRecord, Hint, Level, Step, Technique } from "./data.js";
import { engine } from "./engine.js";
import { Handle } from "./handle.js";
import { type HintOptions, Language } from "./language.js";
import type * as wasm from "./wasm/sudokit.js";

const load = (save: string) => engine().Puzzle.load(save);

/** A board that has exactly one solution. It never changes. */
export class Puzzle {
  readonly #handle: Handle<wasm.Puzzle>;

  /** Throws a `SudokuError` unless the board has exactly one solution. */
  constructor(board: Board | string, options?: SearchOptions);
  /** @internal */
  constructor(proven: wasm.Puzzle);
  constructor(board: Board | string | wasm.Puzzle, options?: SearchOptions) {
    const { Puzzle } = engine();
    const inner =
      board instanceof Puzzle
        ? board
        : new Puzzle(Board.textOf(board, "board"), check.timeLimit(options));
    this.#handle = new Handle(inner, load);
  }

  get #inner(): wasm.Puzzle {
    return this.#handle.inner;
  }

  /** @internal */
  static innerOf(puzzle: unknown): wasm.Puzzle {
    if (puzzle instanceof Object && #handle in puzzle) return puzzle.#inner;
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
  steps(options?: HintOptions): Step[] {
    return JSON.parse(this.#inner.steps(...Language.withTimeLimit(options))) as Step[];
  }

  /** A mistake on a player's board, or else the way to its next digit. */
  hint(board: Board | string, options?: HintOptions): Hint {
    const text = Board.textOf(board, "board");
    return JSON.parse(this.#inner.hint(text, ...Language.withTimeLimit(options))) as Hint;
  }

  /** Every instance of a technique, such as `"x-wing"`, among the candidates of a player's board. */
  find(board: Board | string, technique: Technique, options?: HintOptions): Step[] {
    const [text, name] = [Board.textOf(board, "board"), check.string(technique, "technique")];
    return JSON.parse(this.#inner.find(text, name, ...Language.withTimeLimit(options))) as Step[];
  }

  /** The line of the givens. */
  toString(): string {
    return this.givens.toString();
  }

  /** The record of the givens. */
  toJSON(): BoardRecord {
    return this.givens.toJSON();
  }
}

import { Board, type SearchOptions } from "./board.js";
import * as check from "./check.js";
import type { Cell, CellState, Hint, NoteKind, Stage, Step, Technique } from "./data.js";
import { engine } from "./engine.js";
import { Handle } from "./handle.js";
import { type HintOptions, Language } from "./language.js";
import { Puzzle } from "./puzzle.js";
import type * as wasm from "./wasm/sudokit.js";

const load = (save: string) => engine().Game.load(save);

/** One cell, or several that change in one move. */
export type Cells = Cell | readonly Cell[];

/** A puzzle being played. Each move returns whether it changed anything, and is undone as a whole. */
export class Game {
  readonly #handle: Handle<wasm.Game>;
  #puzzle: Puzzle | undefined;

  constructor(puzzle: Puzzle);
  /** @internal */
  constructor(loaded: wasm.Game);
  constructor(from: Puzzle | wasm.Game) {
    const { Game } = engine();
    this.#handle = new Handle(from instanceof Game ? from : new Game(Puzzle.innerOf(from)), load);
  }

  get #inner(): wasm.Game {
    return this.#handle.inner;
  }

  /** Goes on with a saved game, history included. */
  static load(save: string): Game {
    return new Game(load(check.string(save, "save")));
  }

  /** The whole game as a text, for `Game.load`. */
  save(): string {
    return this.#inner.save();
  }

  get puzzle(): Puzzle {
    return (this.#puzzle ??= new Puzzle(this.#inner.puzzle()));
  }

  /** The givens and the entries, as they are now. */
  get board(): Board {
    return Board.written(this.#inner.board());
  }

  /** What each cell shows, in reading order. */
  cells(): CellState[] {
    return JSON.parse(this.#inner.cells()) as CellState[];
  }

  /** Writes a digit, right or wrong. */
  enter(cells: Cells, digit: number): boolean {
    return this.#inner.enter(check.cells(cells), check.digit(digit, "digit"));
  }

  /** Takes entries away. */
  erase(cells: Cells): boolean {
    return this.#inner.erase(check.cells(cells));
  }

  /** Notes a digit in the cells, or takes it out if they all have it. */
  toggleNote(cells: Cells, digit: number, kind: NoteKind = "centre"): boolean {
    const names = check.cells(cells);
    return this.#inner.toggle_note(names, check.digit(digit, "digit"), check.string(kind, "kind"));
  }

  /** Takes away the notes of both kinds. */
  clearNotes(cells: Cells): boolean {
    return this.#inner.clear_notes(check.cells(cells));
  }

  /** Notes every candidate of every empty cell. */
  fillNotes(kind: NoteKind = "centre"): boolean {
    return this.#inner.fill_notes(check.string(kind, "kind"));
  }

  /** Rules a candidate out. Hints build on this, as on centre notes. */
  strike(cells: Cells, digit: number): boolean {
    return this.#inner.strike(check.cells(cells), check.digit(digit, "digit"));
  }

  /** Takes a strike back. */
  restore(cells: Cells, digit: number): boolean {
    return this.#inner.restore(check.cells(cells), check.digit(digit, "digit"));
  }

  /** Takes away all that is written, as a move that can be undone. */
  restart(): boolean {
    return this.#inner.restart();
  }

  /** A mistake, or else the way to the next digit. */
  hint(options?: HintOptions): Hint {
    return JSON.parse(this.#inner.hint(...Language.withTimeLimit(options))) as Hint;
  }

  /** Every instance of a technique, such as `"x-wing"`, among the candidates that hints build on. */
  find(technique: Technique, options?: HintOptions): Step[] {
    const name = check.string(technique, "technique");
    return JSON.parse(this.#inner.find(name, ...Language.withTimeLimit(options))) as Step[];
  }

  /** Follows the hint. */
  applyHint(options?: SearchOptions): boolean {
    return this.#inner.apply_hint(check.timeLimit(options));
  }

  undo(): boolean {
    return this.#inner.undo();
  }

  redo(): boolean {
    return this.#inner.redo();
  }

  get canUndo(): boolean {
    return this.#inner.can_undo();
  }

  get canRedo(): boolean {
    return this.#inner.can_redo();
  }

  isSolved(): boolean {
    return this.#inner.is_solved();
  }

  /** A picture of the givens and the entries, with a `stage` of the hint or one of its `cues`. */
  svg(options?: { stage?: Stage | undefined; cue?: number | undefined }): string {
    const { stage, cue } = check.options(options, { stage: check.string, cue: check.uint64 });
    return this.#inner.svg(stage, cue);
  }

  /** The save. */
  toString(): string {
    return this.save();
  }

  /** The save. */
  toJSON(): string {
    return this.save();
  }
}

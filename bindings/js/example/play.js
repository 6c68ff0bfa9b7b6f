// A game as the player sees it: what is selected, what a digit writes, and how much of a hint shows.

import { Game } from "../dist/api.js";
import { Sheet } from "./sheet.js";
import { Walk } from "./walk.js";

/** @typedef {"digit" | "corner" | "centre"} Mode */

export class Play {
  /** @type {Mode} */
  mode = "digit";
  /** The cell that the arrow keys move from. Cells are numbered in reading order. */
  cursor = 0;
  /** @type {Set<number>} */
  selection = new Set();
  /** @type {Walk | undefined} */
  walk;
  /** What there is to say of the last key. */
  remark = "";
  #onMove;
  #redraw;

  /**
   * @param {Game} game
   * @param {() => void} onMove called whenever the player has changed the game
   * @param {() => void} redraw called when something has changed by itself
   */
  constructor(game, onMove, redraw) {
    this.game = game;
    this.sheet = new Sheet(game.puzzle.givens);
    this.cells = game.cells();
    this.isSolved = game.isSolved();
    this.#onMove = onMove;
    this.#redraw = redraw;
  }

  /**
   * Shows this state of the same puzzle.
   * @param {Game} game
   */
  replace(game) {
    this.game = game;
    this.cells = game.cells();
    this.isSolved = game.isSolved();
    this.closeHint();
  }

  /**
   * @param {number} cell
   * @param {boolean} adds whether the selected cells stay selected
   */
  select(cell, adds) {
    if (!adds) this.selection.clear();
    this.selection.add(cell);
    this.cursor = cell;
    this.remark = "";
  }

  /**
   * Moves the cursor. With nothing selected, it first shows where it is.
   * @param {number} down
   * @param {number} right
   * @param {boolean} adds
   */
  step(down, right, adds) {
    const { cursor, selection, sheet } = this;
    this.select(selection.size > 0 ? sheet.next(cursor, down, right) : cursor, adds);
  }

  nextMode() {
    /** @type {Record<Mode, Mode>} */
    const next = { digit: "corner", corner: "centre", centre: "digit" };
    this.mode = next[this.mode];
  }

  /**
   * Writes a digit in the selected cells, or takes it out if it is there. Returns whether that was a move.
   * @param {number} digit
   * @param {Mode} mode
   */
  write(digit, mode = this.mode) {
    const cells = this.#writable();
    const moved = this.#move((game) =>
      mode === "digit"
        ? game.enter(cells, digit) || game.erase(cells)
        : game.toggleNote(cells, digit, mode),
    );
    if (this.selection.size === 0) this.remark = "Select a cell first.";
    else if (cells.length === 0) this.remark = "A given digit cannot be changed.";
    else if (!moved) this.remark = `${digit} is not a candidate there.`;
    return moved;
  }

  erase() {
    const cells = this.#writable();
    this.#move((game) => game.erase(cells) || game.clearNotes(cells));
  }

  fillNotes() {
    this.#move((game) => game.fillNotes(this.mode === "corner" ? "corner" : "centre"));
  }

  undo() {
    this.#move((game) => game.undo());
  }

  redo() {
    this.#move((game) => game.redo());
  }

  restart() {
    this.#move((game) => game.restart());
  }

  /** Starts a finished puzzle anew. */
  playAgain() {
    this.replace(new Game(this.game.puzzle));
    this.#onMove();
  }

  /** Shows a hint, then its next page, and after the last one follows it. */
  advanceHint() {
    this.remark = "";
    if (this.isSolved) return;
    const followed = this.walk?.isAtEnd && this.walk.follow();
    if (followed) {
      this.replace(followed);
      this.#onMove();
    } else if (this.walk) {
      this.walk.turn(1);
    } else {
      this.walk = new Walk(this.game, this.#redraw);
    }
  }

  rewindHint() {
    this.walk?.turn(-1);
  }

  closeHint() {
    this.walk?.stop();
    this.walk = undefined;
  }

  /** The names of the selected cells that are not given. */
  #writable() {
    return this.cells
      .filter(({ given }, nth) => !given && this.selection.has(nth))
      .map(({ cell }) => cell);
  }

  /** @param {(game: Game) => boolean} move returns whether it changed the game */
  #move(move) {
    this.remark = "";
    if (this.isSolved || !move(this.game)) return false;
    this.replace(this.game);
    this.#onMove();
    return true;
  }
}

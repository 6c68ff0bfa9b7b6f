// A game as the player sees it: what is selected, what a digit writes, and how much of a hint shows.

/** @typedef {import("../dist/index.js").Game} Game */
/** @typedef {"digit" | "corner" | "centre"} Mode */

export class Play {
  /** @type {Mode} */
  mode = "digit";
  /** The cell that the arrow keys move from. Cells are numbered in reading order. */
  cursor = 0;
  /** @type {Set<number>} */
  selection = new Set();
  /** @type {ReturnType<Game["hint"]> | undefined} */
  hint;
  /** Which of the hint's stages shows. */
  stage = 0;
  /** Why the last digit was not written. */
  remark = "";
  #onMove;

  /**
   * @param {Game} game
   * @param {() => void} onMove called whenever the game has changed
   */
  constructor(game, onMove) {
    this.game = game;
    this.size = game.board.size;
    this.cells = game.cells();
    this.picture = game.svg();
    this.#onMove = onMove;
  }

  /** The stage of the hint that shows, if any. */
  get cue() {
    return this.hint?.stages[this.stage];
  }

  get isAtLastStage() {
    return this.cue?.stage === "answer";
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
   * Moves the cursor, around the edges. With nothing selected, it first shows where it is.
   * @param {number} down
   * @param {number} right
   * @param {boolean} adds
   */
  step(down, right, adds) {
    const { size, cursor } = this;
    const row = (Math.floor(cursor / size) + down + size) % size;
    const column = (cursor + right + size) % size;
    this.select(this.selection.size > 0 ? row * size + column : cursor, adds);
  }

  nextMode() {
    this.mode = /** @type {const} */ ({ digit: "corner", corner: "centre", centre: "digit" })[
      this.mode
    ];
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

  /** Shows the hint's next stage, and after the last one follows it. */
  advanceHint() {
    if (this.isAtLastStage) {
      this.#move((game) => game.applyHint());
      this.hideHint();
    } else if (!this.game.isSolved()) {
      this.stage = this.hint ? this.stage + 1 : 0;
      this.hint ??= this.game.hint();
      this.picture = this.game.svg({ stage: this.cue?.stage });
      this.remark = "";
    }
  }

  hideHint() {
    this.hint = undefined;
    this.picture = this.game.svg();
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
    if (!move(this.game)) return false;
    this.cells = this.game.cells();
    this.hideHint();
    this.#onMove();
    return true;
  }
}

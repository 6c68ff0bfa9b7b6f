// One puzzle's game, kept in step with storage and with other tabs.

import { Game } from "../dist/api.js";
import { hideAlert, showAlert } from "./alerts.js";
import { download } from "./dom.js";
import { inWorker } from "./engine.js";
import { Play } from "./play.js";
import { Slot } from "./saves.js";
import * as store from "./store.js";

/** @typedef {import("./address.js").Address} Address */

export class Session {
  #slot;
  #isOverDamage = false;
  #isStored = true;

  /**
   * The saved game of a puzzle, or else a new one.
   * @param {Address} address
   * @param {AbortSignal} signal stops the making of the puzzle
   * @param {() => void} redraw
   */
  static async open(address, signal, redraw) {
    const slot = new Slot(address);
    const game = slot.load().game ?? Game.load(await inWorker("make", address, signal));
    return new Session(address, slot, game, redraw);
  }

  /**
   * @param {Address} address
   * @param {Slot} slot
   * @param {Game} game
   * @param {() => void} redraw
   */
  constructor(address, slot, game, redraw) {
    this.address = address;
    this.#slot = slot;
    // Only a move writes a save, so a tab that is merely open undoes nothing.
    this.play = new Play(game, () => this.#save(), redraw);
    this.#load();
  }

  /** Takes over what another tab has played. */
  catchUp() {
    if (this.#slot.hasChanged) this.#load();
  }

  #load() {
    const { game, isSolved, damaged } = this.#slot.load();
    if (game) this.play.replace(game);
    if (isSolved) this.play.replace(solved(this.play.game.puzzle));
    this.#isOverDamage = damaged !== undefined;
    if (damaged === undefined) return hideAlert("damaged");
    const text = store.get(damaged) ?? "";
    showAlert(
      "damaged",
      "A saved game is damaged, so this puzzle starts afresh. The save is kept.",
      ["Download it", () => download("damaged-sudoku.txt", text)],
    );
  }

  #save() {
    const wasStored = this.#isStored;
    this.#isStored = this.#slot.save(this.play.game, this.#isOverDamage);
    this.#isOverDamage &&= !this.#isStored && this.#slot.load().damaged !== undefined;
    if (this.#isStored) hideAlert("unsaved");
    else if (wasStored) {
      showAlert(
        "unsaved",
        "This game is not being saved: the browser’s storage is full or blocked. It lasts until you close or reload the page.",
      );
    }
  }
}

/** @param {import("../dist/api.js").Puzzle} puzzle */
function solved(puzzle) {
  const [game, { digits }] = [new Game(puzzle), puzzle.solution];
  game.cells().forEach(({ cell, given }, nth) => given || game.enter(cell, digits[nth] ?? 0));
  return game;
}

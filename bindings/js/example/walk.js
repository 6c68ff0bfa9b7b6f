// A hint as pages: what to try, where to look, and then one step at a time.

import { Game, SudokuError } from "../dist/api.js";
import { inWorker } from "./engine.js";

/** @typedef {import("../dist/api.js").Hint} Hint */

/** How many milliseconds a search may hold up the page, before a worker takes over. */
const PATIENCE = 300;
const STAGES = /** @type {const} */ (["nudge", "focus"]);

export class Walk {
  /** The number of the page that shows. */
  page = 0;
  /** Why there is no hint. */
  failure = "";
  /** @type {{ hint: Hint, picture: (page: number) => string, follow: () => Game } | undefined} */
  #found;
  #search = new AbortController();

  /**
   * @param {Game} game
   * @param {() => void} redraw called when a long search has ended
   */
  constructor(game, redraw) {
    try {
      this.#found = {
        hint: game.hint({ timeLimit: PATIENCE }),
        picture: (page) =>
          game.svg(STAGES[page] ? { stage: STAGES[page] } : { cue: page - STAGES.length }),
        follow: () => (game.applyHint(), game),
      };
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      void this.#searchOn(game).then(redraw);
    }
  }

  /** @param {Game} game */
  async #searchOn(game) {
    try {
      const { hint, pictures, followed } = await inWorker(
        "explain",
        game.save(),
        this.#search.signal,
      );
      this.#found = {
        hint,
        picture: (page) => pictures[page] ?? "",
        follow: () => Game.load(followed),
      };
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    }
  }

  stop() {
    this.#search.abort();
  }

  /** What the page says and shows, unless the hint is still being sought. */
  get cue() {
    const hint = this.#found?.hint;
    return this.step < 0 ? hint?.stages[this.page] : hint?.cues[this.step];
  }

  get picture() {
    return this.#found?.picture(this.page);
  }

  /** The number of the step that shows, from 0. It is negative before the first. */
  get step() {
    return this.page - STAGES.length;
  }

  get stepCount() {
    return this.#found?.hint.cues.length ?? 0;
  }

  get isAtEnd() {
    return this.stepCount > 0 && this.step === this.stepCount - 1;
  }

  /** @param {1 | -1} way */
  turn(way) {
    if (this.cue)
      this.page = Math.max(0, Math.min(this.page + way, STAGES.length + this.stepCount - 1));
  }

  /** The game once the whole hint is followed. */
  follow() {
    return this.#found?.follow();
  }
}

// Does one job, and answers with its result or the cause of its failure.

import { Game, Puzzle, generate, init } from "../dist/api.js";

/** @typedef {typeof JOBS} Jobs */

const SEED = 2026;

const JOBS = {
  /**
   * The save of a new game.
   * @param {import("./address.js").Address} address
   */
  make(address) {
    return new Game("day" in address ? daily(address) : new Puzzle(address.puzzle)).save();
  },

  /**
   * The hint for a save, the picture of each of its pages, and the save once it is followed.
   * @param {string} save
   */
  explain(save) {
    const game = Game.load(save);
    const hint = game.hint();
    const stages = hint.stages.slice(0, 2).map(({ stage }) => game.svg({ stage }));
    const pictures = [...stages, ...hint.cues.map((_, cue) => game.svg({ cue }))];
    game.applyHint();
    return { hint, pictures, followed: game.save() };
  },
};

/** @param {import("./address.js").Daily} address */
function daily({ kind, level, day }) {
  const options = { seed: SEED, index: day, kind, level };
  try {
    return generate({ ...options, symmetry: "half-turn" });
  } catch {
    // A level that a kind has may still be too rare under a symmetry.
    return generate(options);
  }
}

onmessage = async ({ data: { module, job, input } }) => {
  try {
    await init(module);
    postMessage({ result: JOBS[/** @type {keyof Jobs} */ (job)](input) });
  } catch (error) {
    postMessage({ cause: error instanceof Error ? error.message : String(error) });
  }
};

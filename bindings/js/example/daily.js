// The puzzle of a day.

import { Game } from "../dist/index.js";
import { kindOf } from "./choice.js";

const SEED = 2026;
const DAY = 24 * 60 * 60 * 1000;

/** Today's number, counted from 1970 on the player's own calendar. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** @param {number} day */
export function dateOf(day) {
  return new Date(day * DAY).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
}

/**
 * A new game of the day's puzzle. That can take seconds, so it is made in a worker.
 * @param {import("./choice.js").Choice} choice
 * @param {number} day
 * @param {AbortSignal} signal stops the work
 */
export async function dailyGame(choice, day, signal) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<string>} */
  const save = new Promise((resolve, reject) => {
    worker.onmessage = (/** @type {MessageEvent<string | Error>} */ { data }) => {
      if (typeof data === "string") resolve(data);
      else reject(data);
    };
    worker.onerror = () => {
      reject(new Error("the generator could not be loaded"));
    };
    signal.onabort = () => {
      reject(new Error("another puzzle was chosen"));
    };
  });
  worker.postMessage({
    seed: SEED,
    index: day,
    kind: kindOf(choice),
    level: choice.level,
    symmetry: "half-turn",
  });
  try {
    return Game.load(await save);
  } finally {
    worker.terminate();
  }
}

// The kinds and levels to choose from, and what they are called.

import { levels, variants } from "../dist/api.js";

/** @typedef {import("../dist/api.js").Level} Level */
/** @typedef {{ kind: string, level: Level }} Choice */

/** @type {Choice} */
export const USUAL = { kind: "9x9", level: "medium" };
/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

/**
 * The levels that a kind is known to have. Words that make no kind have none.
 * @param {string} kind
 */
export function levelsOf(kind) {
  try {
    return levels({ kind });
  } catch {
    return [];
  }
}

/**
 * The kind with its words in the library's order, so that one puzzle has one name.
 * @param {string} size such as "9x9"
 * @param {string[]} words
 */
export function kindOf(size, words) {
  const order = variants();
  return [size, ...words.toSorted((a, b) => order.indexOf(a) - order.indexOf(b))].join(" ");
}

/**
 * The choice that exists and is nearest to this one: with as many of the words as go together, the
 * first ones first, and of the same level or else the next easier.
 * @param {string} size
 * @param {string[]} words
 * @param {Level} level
 * @returns {Choice}
 */
export function nearest(size, words, level) {
  // A size without boxes exists only as a jigsaw.
  const kept = levelsOf(size).length > 0 ? [] : ["jigsaw"];
  for (const word of words) {
    const fits = !kept.includes(word) && levelsOf(kindOf(size, [...kept, word])).length > 0;
    if (fits) kept.push(word);
  }
  const kind = kindOf(size, kept);
  const isWithin = (/** @type {Level} */ other) => LEVELS.indexOf(other) <= LEVELS.indexOf(level);
  return { kind, level: levelsOf(kind).findLast(isWithin) ?? level };
}

/**
 * The choice of some words, such as "6x6 killer hard", if they are one.
 * @param {string} text
 * @returns {Choice | undefined}
 */
export function readChoice(text) {
  const [size = "", ...words] = text.split(" ");
  const level = LEVELS.find((known) => known === words.at(-1));
  return level && /^\d+x\d+$/.test(size)
    ? { kind: kindOf(size, words.slice(0, -1)), level }
    : undefined;
}

/** @param {Choice} choice */
export function writeChoice({ kind, level }) {
  return `${kind} ${level}`;
}

/** @param {Choice} choice */
export function titleOf({ kind, level }) {
  return `${capitalised(level)} · ${kind.replace("x", "×")}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

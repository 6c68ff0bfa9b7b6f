// Which puzzles there are to choose from, and what they are called.

/** @typedef {import("../dist/index.js").Level} Level */
/** @typedef {{ size: number, variants: string[], level: Level }} Choice */

export const SIZES = Array.from({ length: 22 }, (_, nth) => nth + 4);
export const VARIANTS = [
  "diagonal",
  "windoku",
  "jigsaw",
  "anti-knight",
  "killer",
  "thermo",
  "arrow",
  "kropki",
  "xv",
  "sandwich",
  "little-killer",
  "even-odd",
  "whisper",
  "renban",
  "greater-than",
  "non-consecutive",
  "anti-king",
];
/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

/**
 * The choice that some words name, such as "6x6 killer hard". What they leave out is the usual.
 * @param {string} text
 * @returns {Choice}
 */
export function readChoice(text) {
  const words = text.split(" ");
  return {
    size: SIZES.find((size) => words.includes(square(size))) ?? 9,
    variants: VARIANTS.filter((variant) => words.includes(variant)),
    level: LEVELS.find((level) => words.includes(level)) ?? "medium",
  };
}

/**
 * The words that `readChoice` reads.
 * @param {Choice} choice
 */
export function writeChoice(choice) {
  return `${kindOf(choice)} ${choice.level}`;
}

/**
 * The kind, as the library writes it.
 * @param {Choice} choice
 */
export function kindOf({ size, variants }) {
  return [square(size), ...variants].join(" ");
}

/** @param {Choice} choice */
export function titleOf(choice) {
  return `${capitalised(choice.level)} · ${kindOf(choice).replace("x", "×")}`;
}

/** @param {number} size */
export function square(size) {
  return `${size}x${size}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

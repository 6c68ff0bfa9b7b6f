// What names a puzzle, in the page's address and in storage: a choice and a day, or its whole text.

import { read } from "../dist/api.js";
import { readChoice, titleOf } from "./choice.js";
import { dateOf, readDay, today, writeDay } from "./days.js";

/** @typedef {import("./choice.js").Choice & { day: number }} Daily */
/** @typedef {Daily | { puzzle: string }} Address */

/**
 * The part of the page's address after the `#`, which no server is sent.
 * @param {Address} address
 */
export function writeAddress(address) {
  if ("puzzle" in address) return String(new URLSearchParams(address));
  const { kind, level, day } = address;
  return String(new URLSearchParams({ kind, level, day: writeDay(day) }));
}

/**
 * Without a day, it is today's. Throws if the text names no puzzle.
 * @param {string} text
 * @returns {Address}
 */
export function readAddress(text) {
  const parts = new URLSearchParams(text);
  const puzzle = parts.get("puzzle");
  if (puzzle !== null) return { puzzle };
  const choice = readChoice(`${parts.get("kind")} ${parts.get("level")}`);
  const day = readDay(parts.get("day") ?? writeDay(today()));
  if (!choice || day === undefined) throw new Error("this address names no puzzle");
  return { ...choice, day };
}

/**
 * The address of a pasted puzzle, a link to one, or an address of this page. Throws if it is none.
 * @param {string} text
 * @returns {Address}
 */
export function addressOfPasted(text) {
  const own = /^\s*https?:\S*#((?:kind|puzzle)=\S*)\s*$/.exec(text)?.[1];
  if (own) return readAddress(own);
  const board = read(text);
  // An address should not give the answer away.
  const record = { ...board.toJSON(), solution: undefined };
  return { puzzle: Object.keys(board.about).length > 0 ? JSON.stringify(record) : String(board) };
}

/**
 * What a puzzle is called, and a line to go below that.
 * @param {Address} address
 */
export function namesOf(address) {
  if ("day" in address) return { title: titleOf(address), detail: dateOf(address.day) };
  try {
    const { title, author, size } = read(address.puzzle).toJSON();
    return { title: title ?? `Pasted · ${size}×${size}`, detail: author ? `by ${author}` : "" };
  } catch {
    return { title: "Pasted", detail: "" };
  }
}

// What outlasts a reload: the last choice, and one game for each choice.

import { Game } from "../dist/index.js";
import { readChoice, writeChoice } from "./choice.js";

/** @typedef {import("./choice.js").Choice} Choice */

const PREFIX = "sudokit 1 ";

/**
 * What the browser would not store, which then lasts as long as the page.
 * @type {Map<string, string>}
 */
const unstored = new Map();

export function loadChoice() {
  return readChoice(read("choice"));
}

/** @param {Choice} choice */
export function saveChoice(choice) {
  write("choice", writeChoice(choice));
}

/** @param {Choice} choice */
export function keyOfGame(choice) {
  return PREFIX + writeChoice(choice);
}

/**
 * The saved game and the day of its puzzle, unless it is missing or damaged.
 * @param {Choice} choice
 */
export function loadGame(choice) {
  const [, day, save = ""] = /^(\d{1,6})\n(.*)/s.exec(read(writeChoice(choice))) ?? [];
  try {
    return { day: Number(day), game: Game.load(save) };
  } catch {
    return undefined;
  }
}

/**
 * @param {Choice} choice
 * @param {number} day
 * @param {Game} game
 */
export function saveGame(choice, day, game) {
  write(writeChoice(choice), `${day}\n${game.save()}`);
}

/** @param {string} key */
function read(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

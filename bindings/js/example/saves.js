// What outlasts a reload: the last choice, and a game for each puzzle. docs/page.md has the formats.

import { Game } from "../dist/api.js";
import { readAddress, writeAddress } from "./address.js";
import { USUAL, readChoice, writeChoice } from "./choice.js";
import * as store from "./store.js";

/** @typedef {import("./address.js").Address} Address */
/**
 * A game: when it was last played, how many cells are `left`, and its `save` unless it is solved.
 * @typedef {{ address: Address, time: number, left: number, save?: string }} Saved
 */

const CHOICE = "sudokit 1 choice";
/** Version 1 has one game for each choice. It is read where it lies, until it is played on. */
const OLD = "sudokit 1 ";
const NEW = "sudokit 2 ";
const SET_ASIDE = "sudokit 2 damaged ";

export function loadChoice() {
  return readChoice(store.get(CHOICE) ?? "") ?? USUAL;
}

/** @param {import("./choice.js").Choice} choice */
export function saveChoice(choice) {
  store.set(CHOICE, writeChoice(choice));
}

/** The games, the last played first, and the keys of what cannot be read. */
export function allGames() {
  const keys = store.keys().filter((key) => /^sudokit [12] /.test(key) && key !== CHOICE);
  const read = keys.map(readGame);
  const games = read.flatMap((game) => game ?? []).sort((a, b) => b.time - a.time);
  const names = games.map(({ address }) => writeAddress(address));
  return {
    games: games.filter((_, nth) => names.indexOf(names[nth] ?? "") === nth),
    damaged: keys.filter((_, nth) => !read[nth]),
  };
}

/** The place of one puzzle's game. */
export class Slot {
  #address;
  #key;
  #oldKey;
  /** @type {string | undefined} */
  #seen;

  /** @param {Address} address */
  constructor(address) {
    this.#address = address;
    this.#key = NEW + writeAddress(address);
    this.#oldKey = "day" in address ? OLD + writeChoice(address) : undefined;
    this.#seen = store.get(this.#key);
  }

  /** Whether another tab has written here since this one last read or wrote. */
  get hasChanged() {
    return store.get(this.#key) !== this.#seen;
  }

  /** The game, if one is under way; whether it is solved; and else the key of any damaged save. */
  load() {
    this.#seen = store.get(this.#key);
    const key = this.#seen === undefined ? this.#oldKey : this.#key;
    if (key === undefined || store.get(key) === undefined) return {};
    const saved = readGame(key);
    if (saved && writeAddress(saved.address) !== writeAddress(this.#address)) return {};
    if (saved && saved.save === undefined) return { isSolved: true };
    const game = saved && loaded(saved.save);
    return game ? { game } : { damaged: key };
  }

  /**
   * Returns whether the game will outlast the page.
   * @param {Game} game
   * @param {boolean} isOverDamage whether what lies here could not be read
   */
  save(game, isOverDamage) {
    if (isOverDamage && this.#seen !== undefined) {
      const isKept = store.set(
        `${SET_ASIDE}${Date.now()} ${writeAddress(this.#address)}`,
        this.#seen,
      );
      if (!isKept) return false;
    }
    // Solved games add up over the years, and their puzzle tells all that they show.
    const save = game.isSolved() ? undefined : game.save();
    this.#seen = JSON.stringify({ time: Date.now(), left: cellsLeft(game), save });
    const isStored = store.set(this.#key, this.#seen);
    if (isStored) this.#removeOld();
    return isStored;
  }

  remove() {
    store.remove(this.#key);
    this.#removeOld();
  }

  #removeOld() {
    const old = this.#oldKey && readGame(this.#oldKey);
    const isThis = old && writeAddress(old.address) === writeAddress(this.#address);
    if (this.#oldKey && isThis) store.remove(this.#oldKey);
  }
}

/**
 * @param {string} key
 * @returns {Saved | undefined}
 */
function readGame(key) {
  const [name, text] = [key.slice(NEW.length), store.get(key) ?? ""];
  if (key.startsWith(OLD)) return readOldGame(name, text);
  try {
    const { time, left, save } = /** @type {Record<string, unknown>} */ (JSON.parse(text));
    if (key.startsWith(SET_ASIDE) || typeof time !== "number" || typeof left !== "number") return;
    const address = readAddress(name);
    if (typeof save === "string") return { address, time, left, save };
    return left === 0 ? { address, time, left } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Saved | undefined}
 */
function readOldGame(name, text) {
  const [, day, save] = /^(\d{1,6})\n(.*)/s.exec(text) ?? [];
  const [choice, game] = [readChoice(name), loaded(save)];
  if (!choice || !game) return undefined;
  const left = cellsLeft(game);
  const saved = { address: { ...choice, day: Number(day) }, time: Number(day), left };
  return game.isSolved() ? saved : { ...saved, save };
}

/** @param {Game} game */
function cellsLeft(game) {
  return game.cells().filter(({ digit }) => !digit).length;
}

/** @param {string | undefined} save */
function loaded(save) {
  try {
    return Game.load(save ?? "");
  } catch {
    return undefined;
  }
}

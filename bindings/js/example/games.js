// The dialog that lists unfinished games, the last days' puzzles and damaged saves.

import { namesOf, writeAddress } from "./address.js";
import { titleOf } from "./choice.js";
import { dateOf, today } from "./days.js";
import { button, byId, dialogOf, download, element, setText } from "./dom.js";
import { Slot, allGames } from "./saves.js";
import * as store from "./store.js";

/** @typedef {import("./address.js").Address} Address */

const RECENT_DAYS = 7;
const dialog = dialogOf("games");

/**
 * @param {import("./choice.js").Choice} choice whose earlier days are listed
 * @param {(address: Address) => void} open
 */
export function openGames(choice, open) {
  const { games, damaged } = allGames();
  /** @type {(address: Address, title: string, detail: string) => HTMLElement} */
  const opener = (address, title, detail) => {
    const action = () => {
      dialog.close();
      open(address);
    };
    return button({ class: "game" }, action, element("b", {}, title), element("span", {}, detail));
  };
  /** @type {(name: string, remove: () => void) => HTMLElement} */
  const remover = (name, remove) => {
    const action = () => {
      if (!confirm(`Delete ${name}? This cannot be undone.`)) return;
      remove();
      openGames(choice, open);
    };
    return button({ "aria-label": `Delete ${name}` }, action, "Delete");
  };

  const unfinished = games.filter(({ save }) => save !== undefined);
  list(
    "unfinished",
    unfinished.map(({ address, left }) => {
      const { title, detail } = namesOf(address);
      const names = [title, detail].filter(Boolean).join(", ");
      const state = [detail, `${left} to go`].filter(Boolean).join(" · ");
      return [opener(address, title, state), remover(names, () => new Slot(address).remove())];
    }),
  );

  setText("recent-title", `The last days of ${titleOf(choice)}`);
  list(
    "recent",
    Array.from({ length: RECENT_DAYS }, (_, ago) => {
      const address = { ...choice, day: today() - ago };
      const game = games.find((each) => writeAddress(each.address) === writeAddress(address));
      const state = !game ? "" : game.save === undefined ? "Solved" : `${game.left} to go`;
      return [opener(address, ago === 0 ? "Today" : dateOf(address.day), state)];
    }),
  );

  list(
    "broken",
    damaged.map((key, nth) => {
      const name = `damaged save ${nth + 1}`;
      const save = () => download("damaged-sudoku.txt", store.get(key) ?? "");
      return [
        button({ class: "game" }, save, `Download ${name}`),
        remover(name, () => store.remove(key)),
      ];
    }),
  );
  dialog.close();
  dialog.showModal();
}

/**
 * @param {string} id
 * @param {HTMLElement[][]} items
 */
function list(id, items) {
  byId(id).replaceChildren(...items.map((parts) => element("li", {}, ...parts)));
}

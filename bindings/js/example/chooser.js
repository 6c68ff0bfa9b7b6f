// The dialog in which a puzzle is chosen. It offers only what exists.

import { variants } from "../dist/api.js";
import { LEVELS, capitalised, kindOf, levelsOf, nearest } from "./choice.js";
import { readDay, today, writeDay } from "./days.js";
import { byId, dialogOf, element } from "./dom.js";

/** @typedef {import("./choice.js").Choice} Choice */

const dialog = dialogOf("chooser");
const form = /** @type {HTMLFormElement} */ (byId("choices"));
const size = /** @type {HTMLSelectElement} */ (byId("size"));
const day = /** @type {HTMLInputElement} */ (byId("day"));

/**
 * @param {Choice} current
 * @param {(address: import("./address.js").Daily) => void} choose
 */
export function openChooser(current, choose) {
  if (size.length === 0) build();
  let choice = current;
  /** @param {string} wanted the size @param {string[]} words @param {Choice["level"]} level */
  const change = (wanted, words, level) => {
    choice = nearest(wanted, words, level);
    show(choice);
  };
  const [first = "", ...rest] = current.kind.split(" ");
  change(first, rest, current.level);
  day.value = day.max = writeDay(today());
  form.onchange = () => {
    const checked = (/** @type {string} */ id) =>
      chips(id)
        .filter((chip) => chip.checked)
        .map(({ value }) => value);
    change(
      size.value,
      checked("variants"),
      LEVELS.find((level) => checked("levels").includes(level)) ?? choice.level,
    );
  };
  form.onsubmit = () => choose({ ...choice, day: readDay(day.value) ?? today() });
  dialog.showModal();
}

function build() {
  const sizes = Array.from({ length: 22 }, (_, nth) => `${nth + 4}x${nth + 4}`);
  const existing = sizes.filter((each) => levelsOf(nearest(each, [], "easy").kind).length > 0);
  size.append(...existing.map((each) => new Option(each.replace("x", "×"), each)));
  /** @type {(name: string, type: string, words: string[]) => void} */
  const add = (name, type, words) => {
    const chip = (/** @type {string} */ value) =>
      element(
        "label",
        { class: "chip" },
        element("input", { type, name, value }),
        value === "xv" ? "XV" : capitalised(value),
      );
    byId(name).append(...words.map(chip));
  };
  add("levels", "radio", LEVELS);
  add("variants", "checkbox", variants());
}

/** @param {Choice} choice */
function show({ kind, level }) {
  const [side = "", ...words] = kind.split(" ");
  size.value = side;
  for (const chip of chips("variants")) {
    chip.checked = words.includes(chip.value);
    const toggled = chip.checked
      ? words.filter((word) => word !== chip.value)
      : [...words, chip.value];
    chip.disabled = levelsOf(kindOf(side, toggled)).length === 0;
  }
  for (const chip of chips("levels")) {
    chip.checked = chip.value === level;
    chip.disabled = !levelsOf(kind).some((known) => known === chip.value);
  }
}

/** @param {string} id */
function chips(id) {
  return [...byId(id).querySelectorAll("input")];
}

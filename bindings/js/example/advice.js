// Draws the message beside the board, and a hint with its lesson and the places that it names.

import { Language } from "../dist/api.js";
import { capitalised } from "./choice.js";
import { button, byId, setText } from "./dom.js";
import { reveal } from "./zoom.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {import("./sheet.js").Sheet["places"]} Places */

/** A cell, a house by its number, or a list of houses. */
const MENTION =
  /(\br\d+c\d+|\b(?:row|column|box|region) \d+|\b(?:rows|columns|boxes|regions) \d+(?:, \d+)* (?:and|or) \d+)/i;

/** @type {{ text?: string, places?: Places }} */
let drawn = {};

/** @param {Play} play */
export function drawAdvice(play) {
  const { walk, isSolved, sheet } = play;
  const text = message(play);
  const places = walk?.cue && sheet.places;
  if (text !== drawn.text || places !== drawn.places) writeMessage(text, places);
  drawn = { text, places };

  byId("advice").classList.toggle("hinting", Boolean(walk));
  setText("hint", walk?.isAtEnd ? "Apply" : walk ? "Next" : "Hint");
  setText(
    "progress",
    walk && walk.step >= 0 ? `Step ${walk.step + 1} of ${walk.stepCount}` : "Hint",
  );
  // A button that is disabled would drop the focus.
  byId("back").ariaDisabled = String(!walk?.page);
  byId("hint").hidden = isSolved;
  const technique = walk?.cue?.technique;
  byId("lesson").hidden = !technique;
  if (technique) {
    setText("lesson-text", Language.ENGLISH.lesson(technique));
    setText("notation", `${Language.ENGLISH.notation()} Tap a name to see it on the grid.`);
  }
}

/** @param {Play} play */
function message({ remark, walk, cells, isSolved, mode, sheet }) {
  if (isSolved) return "Solved!";
  if (remark) return remark;
  // Each line is a sentence without its full stop.
  if (walk?.cue) return walk.cue.text.replace(/$/gm, ".");
  if (walk)
    return walk.failure ? `${capitalised(walk.failure)}.` : "This one is hard. Looking for a hint…";
  if (cells.some(({ conflict }) => conflict)) return "The red cells break a rule.";
  const left = cells.filter(({ digit }) => !digit).length;
  const hasKeys = matchMedia("(any-pointer: fine)").matches;
  const tip =
    hasKeys && mode !== "digit" && sheet.size > 9 ? " For the note 10, type 010, and so on." : "";
  return `${left} ${left === 1 ? "cell" : "cells"} to go.${tip}`;
}

/**
 * @param {string} text
 * @param {Places} [places] to be found from the text
 */
function writeMessage(text, places) {
  for (const marked of document.querySelectorAll(".named")) marked.classList.remove("named");
  for (const box of document.querySelectorAll("[data-house]")) box.removeAttribute("data-house");
  point([]);
  const parts = places ? text.split(MENTION) : [text];
  byId("message").replaceChildren(
    ...parts.map((part, nth) => (places && nth % 2 === 1 ? mention(part, places) : part)),
  );
}

/**
 * Marks a place on the rulers or by a label, and gives a button that points at it.
 * @param {string} words
 * @param {Places} places
 */
function mention(words, places) {
  const numbers = words.match(/\d+/g)?.map(Number) ?? [];
  const sort = /^(row|column|box|region)/i.exec(words)?.[1]?.toLowerCase();
  const key = sort === "row" || sort === "column" ? sort : "region";
  const found = places.filter((place) =>
    sort ? numbers.includes(place[key]) : place.name === words,
  );
  for (const { row, column } of found) {
    if (!sort || sort === "row") byId("rows").children[row - 1]?.classList.add("named");
    if (!sort || sort === "column") byId("columns").children[column - 1]?.classList.add("named");
  }
  for (const number of sort && key === "region" ? numbers : []) {
    const first = found.find(({ region }) => region === number);
    if (first) byId(first.name).dataset.house = `${sort} ${number}`;
  }
  const made = button({ class: "mention" }, () => point(found), words);
  made.onpointerenter = made.onfocus = () => point(found);
  return made;
}

/** @param {Places} places */
function point(places) {
  for (const box of document.querySelectorAll(".pointed")) box.classList.remove("pointed");
  for (const { name } of places) byId(name).classList.add("pointed");
  reveal(places[0] && byId(places[0].name));
}

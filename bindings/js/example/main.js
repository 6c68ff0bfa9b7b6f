// Opens the chosen game, and joins the input to the drawing.

import { drawBoard } from "./board.js";
import { capitalised, titleOf } from "./choice.js";
import { openChooser } from "./chooser.js";
import { drawControls } from "./controls.js";
import { dailyGame, dateOf, today } from "./daily.js";
import { byId } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { Play } from "./play.js";
import { listenToPointer } from "./pointer.js";
import { keyOfGame, loadChoice, loadGame, saveChoice, saveGame } from "./storage.js";

let choice = loadChoice();
let generating = new AbortController();
/** @type {Play | undefined} */
let play;

/**
 * Does something to the game, if there is one, and draws the result.
 * @param {(play: Play) => unknown} [action]
 */
function act(action) {
  if (!play) return;
  action?.(play);
  showState(play.game.isSolved() ? "solved" : "playing");
  drawBoard(play);
  drawControls(play);
}

/**
 * @param {"waiting" | "failed" | "playing" | "solved"} state
 * @param {string} notice what stands in place of the board
 */
function showState(state, notice = "") {
  document.querySelector("main")?.setAttribute("data-state", state);
  byId("notice-text").textContent = notice;
}

/** The saved game if it is today's, or was left half done: midnight takes no game away. */
function gameToResume() {
  const saved = loadGame(choice);
  return saved && (saved.day === today() || (saved.game.canUndo && !saved.game.isSolved()))
    ? saved
    : undefined;
}

/** @param {ReturnType<typeof loadGame>} [saved] the game to go on with, in place of today's */
async function open(saved) {
  generating.abort();
  generating = new AbortController();
  const { signal } = generating;
  const day = saved?.day ?? today();
  play = undefined;
  byId("chosen").textContent = titleOf(choice);
  byId("date").textContent = dateOf(day);
  byId("today").hidden = day === today();
  showState("waiting", "Making today’s puzzle…");
  try {
    const game = saved?.game ?? (await dailyGame(choice, day, signal));
    byId("rules").textContent = game.board.rulesText();
    // Only a move writes a save: another tab may have stored a newer game meanwhile.
    play = new Play(game, () => {
      saveGame(choice, day, game);
    });
    act();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (!signal.aborted) showState("failed", `${capitalised(cause)}.`);
  }
}

byId("choose").onclick = byId("choose-again").onclick = () => {
  openChooser(choice, (chosen) => {
    choice = chosen;
    saveChoice(choice);
    void open(gameToResume());
  });
};
byId("today").onclick = () => open();
// Another tab may have moved on, and the next move here would save over that.
onstorage = ({ key }) => {
  const saved = key === keyOfGame(choice) ? loadGame(choice) : undefined;
  if (saved) void open(saved);
};
// A page that the browser had put aside has heard of no moves.
onpageshow = ({ persisted }) => {
  if (persisted) void open(gameToResume());
};
listenToKeyboard(act);
listenToPointer(act);
void open(gameToResume());

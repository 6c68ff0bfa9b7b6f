// Opens the puzzle of the page's address, and joins the input to the drawing.

import { namesOf, readAddress, writeAddress } from "./address.js";
import { drawAdvice } from "./advice.js";
import { hideAlert, showAlert } from "./alerts.js";
import { drawBoard } from "./board.js";
import { USUAL, capitalised, writeChoice } from "./choice.js";
import { openChooser } from "./chooser.js";
import { drawControls } from "./controls.js";
import { dateOf, today } from "./days.js";
import { byId, setText } from "./dom.js";
import { openGames } from "./games.js";
import { listenToKeyboard } from "./keyboard.js";
import { prepareForOffline } from "./offline.js";
import { listenToPastes } from "./paste.js";
import { listenToPointer } from "./pointer.js";
import { Slot, allGames, loadChoice, saveChoice } from "./saves.js";
import { Session } from "./session.js";

/** @typedef {import("./address.js").Address} Address */

/** The kind and level of the last daily puzzle. */
let choice = USUAL;
/** @type {Session | undefined} */
let session;
/**
 * While this is set, a wait or a failure stands in place of the session's board.
 * @type {AbortController | undefined}
 */
let opening;

export function main() {
  choice = loadChoice();
  byId("choose").onclick = byId("choose-again").onclick = () => {
    openChooser(choice, (address) => {
      saveChoice(address);
      go(address);
    });
  };
  byId("list").onclick = () => openGames(choice, go);
  byId("today").onclick = goToToday;
  byId("next").onclick = () => go(nextUnsolved());
  byId("share").onclick = share;
  byId("cancel").onclick = cancel;
  listenToKeyboard(act);
  listenToPointer(act);
  listenToPastes(go);
  onhashchange = () => void open(addressOfPage, "replaceState");
  // A page that the browser had put aside has heard of no moves.
  onstorage = onpageshow = () => act();
  watchTheDate();
  void open(addressOfPage, "replaceState").then(prepareForOffline);
}

/**
 * Does something to the game, if one shows, and draws the result.
 * @param {(play: import("./play.js").Play) => unknown} [action]
 */
function act(action) {
  if (!session || opening) return;
  const { play, address } = session;
  session.catchUp();
  action?.(play);
  showState(play.isSolved ? "solved" : "playing");
  byId("today").hidden = play.isSolved || ("day" in address && address.day === today());
  if (play.isSolved) {
    const { day } = nextUnsolved();
    setText("next", day === today() ? "Next: today’s puzzle" : `Next: ${dateOf(day)}`);
  }
  drawBoard(play);
  drawAdvice(play);
  drawControls(play);
}

/**
 * @param {"waiting" | "failed" | "playing" | "solved"} state
 * @param {string} notice what stands in place of the board
 */
function showState(state, notice = "") {
  document.querySelector("main")?.setAttribute("data-state", state);
  byId("cancel").hidden = !session && state === "failed";
  setText("notice-text", notice);
}

/** @param {Address} address */
function showNames(address) {
  const { title, detail } = namesOf(address);
  setText("chosen", title);
  setText("date", detail);
  document.title = [title, detail, "Daily sudoku"].filter(Boolean).join(" – ");
}

/** Without an address, it is today's puzzle, unless the last game of that choice is half done. */
function addressOfPage() {
  if (location.hash.length > 1) return readAddress(location.hash.slice(1));
  const isOfChoice = (/** @type {Address} */ address) =>
    "day" in address && writeChoice(address) === writeChoice(choice);
  const last = allGames().games.find(({ address }) => isOfChoice(address));
  return last?.save ? last.address : { ...choice, day: today() };
}

/** The latest puzzle of the choice that is not solved. */
function nextUnsolved() {
  let day = today();
  while (new Slot({ ...choice, day }).load().isSolved) day--;
  return { ...choice, day };
}

/** @param {Address} address */
function go(address) {
  void open(() => address, "pushState");
}

function goToToday() {
  go({ ...choice, day: today() });
}

/**
 * @param {() => Address} find
 * @param {"pushState" | "replaceState"} remember how the page's address is to follow
 */
async function open(find, remember) {
  opening?.abort();
  opening = new AbortController();
  const { signal } = opening;
  session?.play.closeHint();
  byId("retry").onclick = () => open(find, remember);
  try {
    const address = find();
    showNames(address);
    showState(
      "waiting",
      "day" in address ? "Making the puzzle…" : "Checking that it has one solution…",
    );
    const opened = await Session.open(address, signal, act);
    if (signal.aborted) return;
    for (const topic of /** @type {const} */ (["new-day", "shared"])) hideAlert(topic);
    if ("day" in address) choice = { kind: address.kind, level: address.level };
    resume(opened, remember);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (!signal.aborted) showState("failed", `${capitalised(cause)}.`);
  }
}

/**
 * @param {Session} next
 * @param {"pushState" | "replaceState"} remember
 */
function resume(next, remember) {
  [session, opening] = [next, undefined];
  const hash = `#${writeAddress(next.address)}`;
  if (hash !== location.hash) history[remember](null, "", hash);
  showNames(next.address);
  act();
}

/** Ends a wait, or leaves a failure, for the game that showed before. */
function cancel() {
  opening?.abort();
  if (session) resume(session, "replaceState");
  else showState("failed", "The puzzle was not made.");
}

/** A timer would not do: it stops while a device sleeps, and knows nothing of a clock that is set. */
function watchTheDate() {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    showAlert("new-day", "A new day has begun, and there is a new puzzle.", ["Play it", goToToday]);
    act();
  }, 1000);
}

async function share() {
  try {
    if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
      return await navigator.share({ title: document.title, url: location.href });
    }
    await navigator.clipboard.writeText(location.href);
    showAlert("shared", "The puzzle’s address is copied. It does not hold your digits.");
  } catch (error) {
    const isCalledOff = error instanceof DOMException && error.name === "AbortError";
    if (!isCalledOff) showAlert("shared", "To share this puzzle, copy the page’s address.");
  }
}

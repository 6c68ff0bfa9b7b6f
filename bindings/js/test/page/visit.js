// What the tests in Chromium share: a visit to the page, and the library's games to compare it with.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Game, generate } from "sudokit";
import { startBrowser, startServer } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

export const NOW = Date.UTC(2027, 0, 15, 12);
export const DAY = 86_400_000;
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const browser = await startBrowser();
export const server = await startServer();
after(async () => {
  server.stop();
  await browser.close();
});

/**
 * The library's game of the day.
 * @param {string} kind
 * @param {import("sudokit").Level} level
 */
export function daily(kind = "9x9", level = "medium", time = NOW) {
  return new Game(
    generate({ seed: 2026, index: Math.floor(time / DAY), kind, level, symmetry: "half-turn" }),
  );
}

/** @type {(kind: string, level: string) => string} */
export const hashOf = (kind, level) =>
  `#${new URLSearchParams({ kind, level, day: "2027-01-15" })}`;

/**
 * Opens the page for one test, which fails if the page throws or asks another server for anything.
 * @param {import("node:test").TestContext} t
 * @param {Options & { hash?: string, state?: string, prepare?: (page: Page) => Promise<unknown> }} options
 */
export async function visit(t, { hash = "", state = "playing", prepare, ...options } = {}) {
  const context = await browser.newContext({
    timezoneId: "UTC",
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  /** @type {unknown[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("request", (request) => {
    if (new URL(request.url()).hostname !== "localhost" && !request.url().startsWith("blob:"))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.clock.setFixedTime(NOW);
  await prepare?.(page);
  await page.goto(server.url + hash);
  await reach(page, state);
  return page;
}

/** @type {(page: Page, state?: string) => Promise<unknown>} */
export const reach = (page, state = "playing") =>
  page.waitForSelector(`main[data-state=${state}]`, { state: "attached" });

/** @param {Page} page */
export async function reload(page, state = "playing") {
  await page.reload();
  await reach(page, state);
}

/** @type {(page: Page, cell: string) => Promise<string | undefined>} */
export const says = async (page, cell) =>
  (await page.getAttribute(`#${cell}`, "aria-label"))?.replace(`${cell}: `, "");

/** @type {(page: Page) => Promise<string[]>} */
export const selected = (page) =>
  page.$$eval("[aria-selected=true]", (cells) => cells.map(({ id }) => id));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** @type {(game: Game) => ReturnType<Game["cells"]>} */
export const empty = (game) => game.cells().filter(({ digit }) => !digit);

/**
 * Enters the right digit in the first empty cell, on the page and in the game.
 * @param {Page} page
 * @param {Game} game
 */
export async function enterOne(page, game) {
  const nth = game.cells().findIndex(({ digit }) => !digit);
  const [cell, digit] = [game.board.cells[nth], game.puzzle.solution.digits[nth]];
  await page.locator(`#${cell}`).click();
  await press(page, `Digit${digit}`);
  game.enter(cell, digit);
}

/**
 * Waits until the page's cells have the game's digits, and checks that its picture has them too.
 * @param {Page} page
 * @param {Game} game
 */
export async function assertShows(page, game) {
  await page.waitForFunction(
    (expected) => {
      const cells = [
        ...document.querySelectorAll(
          "main:is([data-state=playing], [data-state=solved]) [role=gridcell]",
        ),
      ];
      return String(cells.map((cell) => cell.ariaLabel?.split(",")[0])) === expected;
    },
    String(game.cells().map(({ cell, digit }) => `${cell}: ${digit ?? "empty"}`)),
  );
  const drawn = await page.locator("#picture :is(.given, .entry)").allTextContents();
  assert.deepEqual(
    drawn.map(Number),
    game.cells().flatMap(({ digit }) => digit ?? []),
  );
}

/**
 * @param {Page} page
 * @param {string} kind
 * @param {string} level
 */
export async function choose(page, kind, level) {
  const [size, ...variants] = kind.split(" ");
  await page.click("#choose");
  for (const chip of await page.$$("#variants :checked")) await chip.uncheck();
  await page.selectOption("#size", size);
  for (const variant of variants) await page.check(`[value=${variant}]`);
  await page.check(`[value=${level}]`);
  await page.click("#choices .primary");
}

/**
 * Drags fingers from their first points to their last.
 * @param {Page} page
 * @param {{ x: number, y: number }[][]} moments where the fingers are at each
 */
export async function drag(page, moments) {
  const touch = await page.context().newCDPSession(page);
  for (const [nth, touchPoints] of moments.entries()) {
    await touch.send("Input.dispatchTouchEvent", {
      type: nth === 0 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

// Storage that is full, blocked, damaged, old or shared with another tab, and a clock that moves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  DAY,
  NOW,
  assertShows,
  choose,
  daily,
  enterOne,
  press,
  reach,
  reload,
  says,
  server,
  visit,
} from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

const TODAY = "sudokit 2 kind=9x9&level=medium&day=2027-01-15";

/** @type {(page: Page) => Promise<Record<string, string>>} */
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** @type {(page: Page, items: Record<string, string>) => Promise<unknown>} */
const store = (page, items) => page.evaluate((all) => Object.assign(localStorage, all), items);

/** @param {Page} page */
async function visitAnew(page) {
  await page.goto("about:blank");
  await page.goto(server.url);
  await reach(page);
}

/** @type {(page: Page, name: RegExp) => Promise<void>} */
async function openFromList(page, name) {
  await page.click("#list");
  await page.locator("#unfinished").getByRole("button", { name }).first().click();
}

test("with storage blocked, the player is told, and games last as long as the page", async (t) => {
  const block = () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  };
  const [page, game] = [await visit(t, { prepare: (page) => page.addInitScript(block) }), daily()];
  await enterOne(page, game);
  assert.match((await page.textContent("#alerts")) ?? "", /not being saved/);
  await page.getByRole("button", { name: "Close this notice" }).click();
  await choose(page, "4x4", "easy");
  await assertShows(page, daily("4x4", "easy"));
  await openFromList(page, /^Medium · 9×9/);
  await assertShows(page, game);
});

test("with storage full, the player is told until there is room again", async (t) => {
  const [page, game] = [await visit(t), daily()];
  await page.evaluate(() => {
    for (let [length, nth] = [2 ** 22, 0]; length >= 1; nth++) {
      try {
        localStorage.setItem(`filler ${nth}`, "x".repeat(length));
      } catch {
        length /= 2;
      }
    }
  });
  await enterOne(page, game);
  assert.match((await page.textContent("#alerts")) ?? "", /not being saved/);
  await page.evaluate(() => localStorage.clear());
  await enterOne(page, game);
  assert.equal(await page.textContent("#alerts"), "");
  await reload(page);
  await assertShows(page, game);
});

test("a damaged save is told of and kept, whatever is played after", async (t) => {
  const page = await visit(t);
  await enterOne(page, daily());
  const whole = (await stored(page))[TODAY] ?? assert.fail();
  for (const [key, text] of [
    [TODAY, whole.slice(0, -9)],
    [TODAY, whole.replace("entry", "entri")],
    ["sudokit 1 9x9 medium", "20833\nsudokit game 1 classic\npuzzle 53.."],
  ]) {
    await page.evaluate(() => localStorage.clear());
    await store(page, { [key]: text, "sudokit 1 choice": "{]" });
    await visitAnew(page);
    assert.match((await page.textContent("#alerts")) ?? "", /damaged/);
    const game = daily();
    await enterOne(page, game);
    await enterOne(page, game);
    await reload(page);
    await assertShows(page, game);
    assert.equal(Object.values(await stored(page)).filter((each) => each === text).length, 1);

    await page.click("#list");
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download damaged save 1" }).click();
    assert.equal(readFileSync(await (await download).path(), "utf8"), text);
  }
});

test("midnight brings word of the new puzzle, and the old game can be taken up again", async (t) => {
  const [page, game] = [await visit(t), daily()];
  await enterOne(page, game);
  await page.clock.setFixedTime(NOW + DAY);
  await page.getByText("there is a new puzzle").waitFor();
  await assertShows(page, game);
  await page.getByRole("button", { name: "Play it" }).click();
  const next = daily("9x9", "medium", NOW + DAY);
  await assertShows(page, next);
  await enterOne(page, next);
  await visitAnew(page);
  await assertShows(page, next);

  await openFromList(page, /^Medium.*Friday 15 January/);
  await assertShows(page, game);
  await page.click("#today");
  await assertShows(page, next);
  await page.click("#list");
  page.once("dialog", (question) => void question.accept());
  await page.getByRole("button", { name: /^Delete.*Friday/ }).click();
  assert.deepEqual(Object.keys(await stored(page)), [TODAY.replace("01-15", "01-16")]);
  await page.locator("#recent").getByRole("button", { name: "Monday 11 January" }).click();
  await assertShows(page, daily("9x9", "medium", NOW - 4 * DAY));
});

test("two tabs follow each other, and one that is only open writes nothing", async (t) => {
  const [page, game] = [await visit(t), daily()];
  const other = await page.context().newPage();
  await other.goto(page.url());
  await reach(other);
  assert.deepEqual(await stored(page), {});
  await enterOne(page, game);
  await assertShows(other, game);
  await enterOne(other, game);
  await assertShows(page, game);

  // A tab that was put aside hears of no move, and must not save over it.
  await page.evaluate(() => (onstorage = null));
  await enterOne(other, game);
  await page.waitForFunction(
    ([key, save]) => localStorage[key].includes(JSON.stringify(save)),
    [TODAY, game.save()],
  );
  await enterOne(page, game);
  await assertShows(other, game);
});

test("the games of every version open whole", async (t) => {
  const page = await visit(t);
  for (const version of [1, 2]) {
    await page.evaluate(() => localStorage.clear());
    await store(
      page,
      JSON.parse(readFileSync(new URL(`saves-${version}.json`, import.meta.url), "utf8")),
    );
    await visitAnew(page);
    assert.equal(await page.textContent("#date"), "Saturday 26 December 2026");
    assert.equal(await says(page, "r1c3"), "empty, corner notes 4");
    await press(page, "Control+y");
    await reload(page);
    assert.equal(await says(page, "r1c3"), "4");
    assert.equal(await page.textContent("#alerts"), "");

    await page.click("#list");
    assert.deepEqual(await page.locator("#unfinished b").allTextContents(), [
      "Easy · 9×9",
      "Easy · 4×4 killer thermo",
    ]);
    await page.getByRole("button", { name: /^Easy · 4×4/ }).click();
    await page.waitForSelector("#r4c4:last-child");
    assert.ok(await page.isEnabled("#undo"));
  }
});

// Getting to a puzzle: choosing, the address, pasting, and doing without the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Puzzle, generate, levels, variants } from "sudokit";
import { startServer } from "./browser.js";
import {
  DAY,
  NOW,
  assertShows,
  choose,
  daily,
  enterOne,
  hashOf,
  reach,
  reload,
  server,
  visit,
} from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const values = (page, selector) =>
  page.$$eval(selector, (inputs) => inputs.map((input) => input.getAttribute("value") ?? ""));

/** @type {(page: Page, text: string) => Promise<void>} */
async function paste(page, text) {
  await page.click("#paste");
  await page.fill("#pasted", text);
  await page.click("#paste-form .primary");
}

test("only choices that exist are offered", async (t) => {
  const page = await visit(t);
  await page.click("#choose");
  await page.check("[value=extreme]");
  await page.selectOption("#size", "4x4");
  assert.deepEqual(await values(page, "#levels :enabled"), ["easy", "medium"]);
  assert.deepEqual(await values(page, "#levels :checked"), ["medium"]);
  assert.ok(await page.isDisabled("[value=samurai]"));
  await page.selectOption("#size", "6x6");
  await page.check("[value=anti-knight]");
  assert.deepEqual(await values(page, "#levels :enabled"), levels({ kind: "6x6 anti-knight" }));
  await page.selectOption("#size", "7x7");
  assert.deepEqual(await values(page, "#variants :checked"), ["jigsaw"]);
  await page.fill("#day", "2027-01-03");
  await page.click("#choices .primary");
  await assertShows(page, daily("7x7 jigsaw", "medium", NOW - 12 * DAY));
});

test("every kind is played, with its cells where the picture has them", async (t) => {
  const page = await visit(t);
  for (const kind of variants().map((variant) => `9x9 ${variant}`)) {
    const game = daily(kind, "easy");
    await page.goto(server.url + hashOf(kind, "easy"));
    await assertShows(page, game);
    const covering = await page.$$eval("#picture .given", (digits) =>
      digits.map((digit) => {
        const { x, y, width, height } = digit.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2)?.id;
      }),
    );
    assert.deepEqual(
      covering,
      game.cells().flatMap(({ cell, given }) => (given ? cell : [])),
      kind,
    );
    await enterOne(page, game);
    await assertShows(page, game);
  }
});

test("a wait can be cancelled", async (t) => {
  const [page, game] = [await visit(t), daily()];
  await enterOne(page, game);
  const [address, started] = [page.url(), page.waitForEvent("worker")];
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await choose(page, "25x25", "extreme");
  const stopped = (await started).waitForEvent("close");
  assert.ok(await page.isVisible("progress"));
  await page.click("#cancel");
  await stopped;
  await assertShows(page, game);
  assert.equal(page.url(), address);
});

test("the address names the puzzle on any day, and Back leads to the one before", async (t) => {
  const page = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await choose(page, "6x6 thermo", "hard");
  await assertShows(page, daily("6x6 thermo", "hard"));
  await page.click("#share");
  await page.getByText("is copied").waitFor();
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  await assertShows(
    await visit(t, { hash, timezoneId: "Pacific/Kiritimati" }),
    daily("6x6 thermo", "hard"),
  );
  await page.goBack();
  await assertShows(page, daily());
  await page.goForward();
  await assertShows(page, daily("6x6 thermo", "hard"));

  for (const [wrong, cause] of /** @type {const} */ ([
    [hashOf("4x4", "extreme"), /^There is no extreme puzzle/],
    [hashOf("9x9 fog", "easy"), /^Unknown word "fog"/],
    ["#kind=9x9&level=easy&day=2027-02-31", /names no puzzle/],
    ["#puzzle=123", /no board/],
  ])) {
    await page.goto(server.url + wrong);
    await page.getByText(cause).waitFor();
    await page.click("#cancel");
    await assertShows(page, daily("6x6 thermo", "hard"));
  }
});

test("a pasted puzzle is played, saved and shared", async (t) => {
  const page = await visit(t);
  const line = String(generate({ seed: 5 }));
  await paste(page, line.replace(/.{9}/g, "$&\n"));
  await assertShows(page, new Game(new Puzzle(line)));

  const title = "<img src=x> & co";
  const puzzle = new Puzzle(
    generate({ seed: 5, kind: "6x6 killer" }).givens.withAbout({ title, author: "A setter" }),
  );
  const game = new Game(puzzle);
  await paste(page, puzzle.givens.toLink());
  await assertShows(page, game);
  assert.deepEqual(
    [await page.textContent("#chosen"), await page.textContent("#date")],
    [title, "by A setter"],
  );
  assert.doesNotMatch(page.url(), /solution/);
  await enterOne(page, game);
  await reload(page);
  await assertShows(page, game);
  const friend = await visit(t);
  await paste(friend, page.url());
  await assertShows(friend, new Game(puzzle));

  await paste(page, ".".repeat(16));
  await page.getByText("several solutions").waitFor();
  await paste(page, line.slice(1));
  assert.match((await page.textContent("#paste-error")) ?? "", /80/);
  assert.equal(await page.inputValue("#pasted"), line.slice(1));
});

test("a part that cannot be fetched gives a message and a retry", async (t) => {
  for (const [files, state] of [
    ["**/*.wasm", "unloaded"],
    ["**/dist/game.js", "unloaded"],
    ["**/worker.js", "failed"],
  ]) {
    const prepare = (/** @type {Page} */ page) =>
      page.context().route(files, (route) => route.abort());
    const page = await visit(t, { state, prepare });
    assert.match((await page.textContent("#notice-text")) ?? "", /could not be loaded/);
    await page.context().unroute(files);
    await page.click("#retry");
    await assertShows(page, daily());
  }
});

test("after one visit, the page does without its server", async (t) => {
  const [page, game, own] = [
    await visit(t, { serviceWorkers: "allow" }),
    daily(),
    await startServer(),
  ];
  t.after(own.stop);
  await page.goto(own.url);
  await page.waitForSelector("html[data-offline]");
  await enterOne(page, game);
  await own.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await page.goto(own.url);
  await reach(page);
  await assertShows(page, game);
  await choose(page, "6x6 killer", "easy");
  await assertShows(page, daily("6x6 killer", "easy"));
});

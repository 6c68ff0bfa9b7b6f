// Plays the example page in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Game, generate } from "sudokit";
import { startBrowser, startServer } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const NOW = Date.UTC(2027, 0, 15, 12);
const DAY = 86_400_000;
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const browser = await startBrowser();
const server = await startServer();
after(async () => {
  server.stop();
  await browser.close();
});

/**
 * The library's game of the day, to compare the page with.
 * @param {string} kind
 * @param {import("sudokit").Level} level
 */
function daily(kind = "9x9", level = "medium", time = NOW) {
  return new Game(
    generate({ seed: 2026, index: Math.floor(time / DAY), kind, level, symmetry: "half-turn" }),
  );
}

/**
 * Opens the page for one test, which fails if the page throws or asks another server for anything.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {() => void} [prepare] runs in the page before its own scripts
 */
async function visit(t, options = {}, prepare) {
  const context = await browser.newContext({ timezoneId: "UTC", ...options });
  const page = await context.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(server.url).origin) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.clock.setFixedTime(NOW);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(server.url);
  await reach(page, "playing");
  return page;
}

/** @type {(page: Page, state: string) => Promise<unknown>} */
const reach = (page, state) => page.waitForSelector(`main[data-state=${state}]`);

/** @param {Page} page */
async function reload(page) {
  await page.reload();
  await reach(page, "playing");
}

/** @type {(page: Page, cell: string) => Promise<string | undefined>} */
const says = async (page, cell) =>
  (await page.getAttribute(`#${cell}`, "aria-label"))?.replace(`${cell}: `, "");

/** @type {(page: Page) => Promise<string[]>} */
const selected = (page) =>
  page.$$eval("[aria-selected=true]", (cells) => cells.map(({ id }) => id));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** @type {(game: Game) => ReturnType<Game["cells"]>} */
const empty = (game) => game.cells().filter(({ digit }) => !digit);

/**
 * Checks that the page's cells and its picture have the game's digits.
 * @param {Page} page
 * @param {Game} game
 */
async function assertShows(page, game) {
  const labels = await page.$$eval("[role=gridcell]", (cells) =>
    cells.map((it) => it.ariaLabel?.split(",")[0]),
  );
  assert.deepEqual(
    labels,
    game.cells().map(({ cell, digit }) => `${cell}: ${digit ?? "empty"}`),
  );
  const drawn = await page.locator("#picture :is(.given, .entry)").allTextContents();
  assert.deepEqual(
    drawn.map(Number),
    game.cells().flatMap(({ digit }) => digit ?? []),
  );
}

/**
 * @param {Page} page
 * @param {string} size
 * @param {string} level
 * @param {string[]} variants
 */
async function choose(page, size, level, ...variants) {
  await page.click("#choose");
  await page.selectOption("#size", size);
  await page.check(`[value=${level}]`);
  await page.$$eval(
    "#variants input",
    (boxes, wanted) => {
      for (const box of /** @type {HTMLInputElement[]} */ (boxes))
        if (box.checked !== wanted.includes(box.value)) box.click();
    },
    variants,
  );
  await page.click("#choices .primary");
}

test("keys move, write digits and notes, and undo", async (t) => {
  const [page, game] = [await visit(t), daily()];
  await assertShows(page, game);
  await press(page, "ArrowDown", "ArrowLeft", "ArrowDown", "Shift+ArrowDown");
  assert.deepEqual(await selected(page), ["r2c9", "r3c9"]);

  const { cell, candidates } = empty(game).find((it) => it.candidates.length > 1) ?? assert.fail();
  const [a, b] = candidates;
  const notes = `empty, corner notes ${a}, centre notes ${a} ${b}`;
  await page.click(`#${cell}`);
  await press(page, `Shift+Digit${a}`, `Control+Digit${a}`, `Alt+Digit${b}`);
  assert.equal(await says(page, cell), notes);
  assert.equal(await page.textContent(`#${cell} .centre`), `${a}${b}`);
  for (const [key, expected] of [
    [`Digit${b}`, `${b}`],
    ["Control+z", notes],
    ["Control+Shift+Z", `${b}`],
    ["Delete", notes],
    ["Backspace", "empty"],
    ["a", `empty, centre notes ${candidates.join(" ")}`],
  ]) {
    await press(page, key);
    assert.equal(await says(page, cell), expected, key);
  }

  const clash = [1, 2, 3, 4, 5, 6, 7, 8, 9].find((digit) => !candidates.includes(digit));
  await press(page, `Shift+Digit${clash}`);
  assert.equal(await page.textContent("#message"), `${clash} is not a candidate there.`);
  await press(page, `Digit${clash}`);
  assert.equal(await says(page, cell), `${clash}, in conflict`);

  const given = game.cells().find((it) => it.given) ?? assert.fail();
  await page.click(`#${given.cell}`);
  await press(page, "Delete", "Digit1");
  assert.match((await says(page, given.cell)) ?? "", RegExp(`^${given.digit}, given`));
});

test("a finger drags over cells and taps digits, all on one screen", async (t) => {
  const [page, game] = [await visit(t, PHONE), daily()];
  const tools = (await page.locator("#tools").boundingBox()) ?? assert.fail();
  assert.ok(tools.y + tools.height <= PHONE.viewport.height);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );

  const row = game.cells().slice(0, 9);
  const touch = await page.context().newCDPSession(page);
  for (const { cell } of row) {
    const { x, y } = (await page.locator(`#${cell}`).boundingBox()) ?? assert.fail();
    const type = cell === "r1c1" ? "touchStart" : "touchMove";
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 15, y: y + 15 }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(
    await selected(page),
    row.map(({ cell }) => cell),
  );

  const {
    cell,
    candidates: [digit],
  } = empty(game)[0];
  await page.tap("#modes [value=corner]");
  await page.tap(`#pad [value="${digit}"]`);
  const noted = await page.$$eval("[role=gridcell]:has(.corner)", (cells) =>
    cells.map(({ id }) => id),
  );
  assert.deepEqual(
    noted,
    row.filter((it) => it.candidates.includes(digit)).map((it) => it.cell),
  );

  await page.tap(`#${cell}`);
  await page.tap("#modes [value=digit]");
  for (const [button, expected] of [
    [`#pad [value="${digit}"]`, `${digit}`],
    ["#undo", `empty, corner notes ${digit}`],
    ["#redo", `${digit}`],
    ["#erase", `empty, corner notes ${digit}`],
    ["#restart", "empty"],
  ]) {
    await page.tap(button);
    assert.equal(await says(page, cell), expected, button);
  }
});

test("a hint comes in three stages, and is then applied", async (t) => {
  const [page, game] = [await visit(t), daily()];
  for (const { stage, text } of game.hint().stages) {
    await page.click("#hint");
    assert.equal(await page.textContent("#message"), `${text}.`);
    assert.equal((await page.locator(".step-house, .step-cell").count()) > 0, stage !== "nudge");
    assert.equal(await page.locator(".placed").count(), stage === "answer" ? 1 : 0);
  }
  await page.getByRole("button", { name: "Apply" }).click();
  game.applyHint();
  await assertShows(page, game);
  await press(page, "h", "h", "Escape");
  assert.equal(await page.locator(".step-house, .step-cell").count(), 0);
});

test("a killer is played to the end, and each game outlasts a switch and a reload", async (t) => {
  const [page, classic, killer] = [await visit(t), daily(), daily("6x6 killer", "easy")];
  await press(page, "h", "h", "h", "h");
  classic.applyHint();
  await choose(page, "6x6", "easy", "killer");
  await reach(page, "playing");
  await reload(page);
  await assertShows(page, killer);
  assert.equal(await page.textContent("#rules"), killer.board.rulesText());
  assert.ok((await page.locator(".cage").count()) > 0);

  await press(page, "ArrowRight");
  for (const [nth, digit] of killer.puzzle.solution.digits.entries()) {
    await press(page, `Digit${digit}`, "ArrowRight", ...(nth % 6 === 5 ? ["ArrowDown"] : []));
  }
  await reach(page, "solved");
  assert.match((await page.textContent("#message")) ?? "", /^Solved/);

  await choose(page, "9x9", "medium");
  await reload(page);
  await assertShows(page, classic);
  await page.click("#undo");
  await assertShows(page, daily());
});

test("two figures make one digit, and one move", async (t) => {
  const page = await visit(t);
  await choose(page, "12x12", "easy");
  await reach(page, "playing");
  const { cell } = empty(daily("12x12", "easy"))[0];
  await page.click(`#${cell}`);
  await Promise.all([page.keyboard.press("1"), page.keyboard.press("2")]);
  assert.match((await says(page, cell)) ?? "", /^12\b/);
  await press(page, "Control+z");
  assert.equal(await says(page, cell), "empty");
  assert.ok(await page.isDisabled("#undo"));
});

test("a new day brings a new puzzle, but takes no game away", async (t) => {
  const [page, game] = [await visit(t), daily("9x9", "medium", NOW + DAY)];
  await page.clock.setFixedTime(NOW + DAY);
  await reload(page);
  await assertShows(page, game);
  await press(page, "h", "h", "h", "h");
  game.applyHint();

  await page.clock.setFixedTime(NOW + 2 * DAY);
  await reload(page);
  await assertShows(page, game);
  await page.click("#today");
  await reach(page, "playing");
  await assertShows(page, daily("9x9", "medium", NOW + 2 * DAY));
});

test("a puzzle that does not exist is explained, and a slow one gives way", async (t) => {
  const page = await visit(t);
  await choose(page, "4x4", "extreme");
  await reach(page, "failed");
  assert.match((await page.textContent("#notice-text")) ?? "", /^There is no extreme puzzle/);

  const started = page.waitForEvent("worker");
  await choose(page, "25x25", "extreme", "killer");
  const stopped = (await started).waitForEvent("close");
  assert.ok(await page.isVisible("progress"));
  await choose(page, "9x9", "medium");
  await stopped;
  await assertShows(page, daily());
});

test("a second tab follows the first, and damaged saves give a fresh game", async (t) => {
  const [page, game] = [await visit(t), daily()];
  const other = await page.context().newPage();
  await other.goto(server.url);
  await reach(other, "playing");
  await press(page, "h", "h", "h", "h");
  game.applyHint();
  await other.waitForSelector("#undo:enabled");
  await assertShows(other, game);
  await other.close();

  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage.setItem(key, text.slice(0, -5));
    }
    localStorage.setItem("sudokit 1 choice", "{]");
  });
  await reload(page);
  await assertShows(page, daily());
});

test("only a move writes a save", async (t) => {
  const [page, game] = [await visit(t), daily()];
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  // This tab is still waiting for its generator when the first one moves.
  const late = await page.context().newPage();
  await late.addInitScript(() => {
    Worker.prototype.postMessage = () => undefined;
  });
  await late.goto(server.url);
  await reach(late, "waiting");
  const idle = await page.context().newPage();
  await idle.addInitScript(() => {
    Storage.prototype.setItem = () => {
      document.title = "wrote";
    };
  });
  await idle.goto(server.url);
  await reach(idle, "playing");

  await press(page, "h", "h", "h", "h");
  game.applyHint();
  for (const other of [late, idle]) {
    await other.waitForSelector("#undo:enabled");
    await assertShows(other, game);
  }
  assert.notEqual(await idle.title(), "wrote");
  await reload(page);
  await assertShows(page, game);
});

test("a game stored in version 1 opens", async (t) => {
  const page = await visit(t, {}, () => {
    const stored = `20813
sudokit game 1 classic
puzzle 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
move r1c3 corner 4, r2c2 corner 4
move r2c3 centre 2 7
move r1c3 entry 1
move r1c3 entry
move r2c3 struck 7
undone r1c3 entry 4
end a63aeeb4
`;
    localStorage.setItem("sudokit 1 choice", "9x9 easy");
    localStorage.setItem("sudokit 1 9x9 easy", stored);
  });
  assert.equal(await page.textContent("#date"), "Saturday 26 December");
  assert.equal(await says(page, "r1c3"), "empty, corner notes 4");
  await press(page, "Control+y");
  assert.equal(await says(page, "r1c3"), "4");
});

test("without storage, games last as long as the page", async (t) => {
  const page = await visit(t, {}, () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  const game = daily();
  await press(page, "h", "h", "h", "h");
  game.applyHint();
  await choose(page, "4x4", "easy");
  await reach(page, "playing");
  await choose(page, "9x9", "medium");
  await assertShows(page, game);
});

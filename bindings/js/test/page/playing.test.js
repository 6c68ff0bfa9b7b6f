// Digits, notes, hints and zoom, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Language } from "sudokit";
import {
  DAY,
  NOW,
  PHONE,
  assertShows,
  daily,
  drag,
  empty,
  enterOne,
  hashOf,
  press,
  reach,
  reload,
  says,
  selected,
  visit,
} from "./visit.js";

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
  assert.equal(await page.textContent(`#${cell} .centre`), `${a} ${b} `);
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
  const boxes = await Promise.all(row.map(({ cell }) => page.locator(`#${cell}`).boundingBox()));
  await drag(
    page,
    boxes.map((box) => [{ x: (box?.x ?? 0) + 15, y: (box?.y ?? 0) + 15 }]),
  );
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

test("two figures make one entry, but notes take two only after a 0", async (t) => {
  const [page, game] = [await visit(t, { hash: hashOf("16x16", "hard") }), daily("16x16", "hard")];
  const fits = (/** @type {number[]} */ digits) =>
    [1, 2, 12].every((digit) => digits.includes(digit));
  const { cell } = empty(game).find(({ candidates }) => fits(candidates)) ?? assert.fail();
  await page.click(`#${cell}`);
  await Promise.all([page.keyboard.press("1"), page.keyboard.press("2")]);
  assert.equal(await says(page, cell), "12");
  await press(page, "Control+z");
  assert.ok(await page.isDisabled("#undo"));

  await press(page, "n", "n", "1", "2", "Shift+Digit1", "Shift+Digit2");
  assert.equal(await says(page, cell), "empty, corner notes 1 2, centre notes 1 2");
  await press(page, "0", "1", "2", "1");
  assert.equal(await says(page, cell), "empty, corner notes 1 2, centre notes 2 12");
  assert.deepEqual(await page.locator("#pad [aria-pressed=true]").allTextContents(), ["2", "12"]);
});

test("notes on a large grid can be read on a phone, which pans and pinches", async (t) => {
  const page = await visit(t, { ...PHONE, hash: hashOf("16x16", "hard") });
  const cellWidth = () => page.$eval("#r1c1", (cell) => cell.getBoundingClientRect().width);
  const fitted = await cellWidth();
  await page.tap("#fill");
  const sizes = await page.$$eval(".centre", (notes) =>
    notes.map((note) => parseFloat(getComputedStyle(note).fontSize)),
  );
  assert.ok(sizes.length > 100 && Math.min(...sizes) >= 10, String(Math.min(...sizes)));

  await drag(
    page,
    [300, 250, 200, 150, 100, 100].map((at) => [{ x: at, y: at + 50 }]),
  );
  await page.waitForFunction(() => (document.getElementById("viewport")?.scrollLeft ?? 0) > 150);
  assert.deepEqual(await selected(page), []);
  const zoomed = await cellWidth();
  await drag(
    page,
    [120, 100, 80].map((reach) => [-reach, reach].map((aside) => ({ x: 195 + aside, y: 250 }))),
  );
  assert.ok((await cellWidth()) < 0.9 * zoomed);
  await page.tap("#r8c8");
  assert.deepEqual(await selected(page), ["r8c8"]);
  await page.getByRole("button", { name: "Zoom out" }).tap();
  await page.tap("#modes [value=centre]");
  assert.equal(await cellWidth(), fitted);
});

test("a long hint is walked one step at a time, there and back", async (t) => {
  const [page, game] = [
    await visit(t, { hash: hashOf("9x9 kropki", "expert") }),
    daily("9x9 kropki", "expert"),
  ];
  const { stages, cues } = game.hint();
  assert.ok(cues.length > 1);
  for (const { text } of stages.slice(0, 2)) {
    await page.click("#hint");
    assert.equal(await page.textContent("#message"), `${text}.`);
  }
  for (const [nth, { text, technique, eliminations }] of cues.entries()) {
    await page.getByRole("button", { name: "Next" }).click();
    assert.equal(await page.textContent("#message"), `${text}.`);
    assert.equal(await page.textContent("#progress"), `Step ${nth + 1} of ${cues.length}`);
    assert.equal(await page.textContent("#lesson-text"), Language.ENGLISH.lesson(technique ?? ""));
    assert.equal(await page.locator("#picture .eliminated").count(), eliminations.length);
    assert.ok((await page.locator("#picture .mark").count()) > 100);
  }
  await page.click("#back");
  assert.equal(await page.textContent("#message"), `${cues.at(-2)?.text}.`);
  await press(page, "h");
  await page.getByRole("button", { name: "Apply" }).click();
  game.applyHint();
  await assertShows(page, game);
});

test("what a hint names can be found on the grid, and a finger closes it", async (t) => {
  const [page, game] = [await visit(t, PHONE), daily()];
  for (let taps = 0; taps < 3; taps++) await page.tap("#hint");
  const {
    houses: [house],
    placement,
  } = game.hint().cues[0];
  const cell = placement?.cell ?? assert.fail();
  const pointed = () => page.$$eval(".pointed", (cells) => cells.map(({ id }) => id));
  await page.getByRole("button", { name: house }).tap();
  assert.ok((await pointed()).length === 9 && (await pointed()).includes(cell));
  assert.equal(await page.getAttribute(`#${(await pointed())[0]}`, "data-house"), house);
  await page.getByRole("button", { name: cell }).tap();
  assert.deepEqual(await pointed(), [cell]);
  assert.deepEqual(await page.locator(".named").allTextContents(), [cell[3], cell[1]]);

  await page.getByRole("button", { name: "Close the hint" }).tap();
  assert.equal(
    await page.locator(".step-house, .step-cell, .named, .pointed, [data-house]").count(),
    0,
  );
  await assertShows(page, game);
});

test("a hint that takes long is sought by a worker", async (t) => {
  const [page, game] = [
    await visit(t, { hash: hashOf("9x9 kropki", "expert") }),
    daily("9x9 kropki", "expert"),
  ];
  await page.evaluate(() => {
    let time = 0;
    performance.now = () => (time += 1000);
  });
  const started = page.waitForEvent("worker");
  await page.click("#hint");
  await started;
  const { stages, cues } = game.hint();
  await page.getByText(stages[0].text).waitFor();
  await press(page, ...Array(cues.length + 1).fill("h"));
  assert.equal(await page.locator("#picture .placed").count(), 1);
  await press(page, "h");
  game.applyHint();
  await assertShows(page, game);
});

test("a solved puzzle stays solved, and leads to the next", async (t) => {
  const [page, game] = [
    await visit(t, { hash: hashOf("4x4 killer", "easy") }),
    daily("4x4 killer", "easy"),
  ];
  assert.equal(await page.textContent("#rules"), game.board.rulesText());
  while (!game.isSolved()) await enterOne(page, game);
  await reach(page, "solved");
  await press(page, "1", "2", "Delete", "Control+z", "h", "a");
  await assertShows(page, game);
  await reload(page, "solved");
  await assertShows(page, game);

  await page.getByRole("button", { name: "Next: Thursday 14 January" }).click();
  await assertShows(page, daily("4x4 killer", "easy", NOW - DAY));
  await page.goBack();
  await page.click("#again");
  await assertShows(page, daily("4x4 killer", "easy"));
});

test("Tab shows a ring on the board and a cell in it, whose clues a screen reader is told", async (t) => {
  const page = await visit(t, { hash: hashOf("6x6 killer", "medium") });
  await press(page, "Tab", "Tab");
  assert.equal(
    await page.$eval("#grid:focus", (grid) => getComputedStyle(grid).outlineStyle),
    "solid",
  );
  assert.deepEqual(await selected(page), ["r1c1"]);
  assert.match(
    (await page.getAttribute("#r2c3", "aria-description")) ?? "",
    /^The cells [^.]*r2c3[^.]* add up to \d+\.$/,
  );
});

test("the arrow keys cross the gaps of a samurai", async (t) => {
  const [page, game] = [
    await visit(t, { hash: hashOf("9x9 samurai", "easy") }),
    daily("9x9 samurai", "easy"),
  ];
  await page.click("#r1c9");
  await press(page, "ArrowRight", "Shift+ArrowUp");
  assert.deepEqual(await selected(page), ["r1c13", "r21c13"]);
  await enterOne(page, game);
  await reload(page);
  await assertShows(page, game);
});

// Building boards, a setter's questions, transforms, orders and `find`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, Game, generate, read, variants } from "sudokit";

/** @type {import("sudokit").Rule} */
const CAGE = { rule: "cage", sum: 7, cells: ["r1c2", "r1c3"] };
const caged = Board.empty({ kind: "4x4" }).withRule(CAGE);

/** @param {Board} board */
const givens = (board) => board.digits.filter(Boolean).length;

test("a board is built, changed and written as a link", () => {
  const both = caged.withRule({ rule: "anti_king" }).withDigit("r4c4", 2);
  assert.deepEqual([caged.rules, both.rules], [[CAGE], [CAGE, { rule: "anti_king" }]]);
  const board = both.withoutRule(1).withAbout({ title: "First", rulesText: "Cages add up." });
  for (const text of [board.toLink(), board.toFpuzzles()]) {
    assert.deepEqual(read(text).toJSON(), board.toJSON());
  }
  assert.deepEqual(board.withAbout({ title: "" }).about, { rulesText: "Cages add up." });
  assert.equal(
    String(caged.withDigit("r1c1", 1).withDigit("r1c1", 0).withoutRule(0)),
    ".".repeat(16),
  );
  assert.match(
    board.toWords(),
    /^The cells r1c2, r1c3 hold different numbers that add up to 7\.$/m,
  );

  const { regions } = generate({ seed: 1, kind: "5x5 jigsaw" }).givens;
  assert.equal(Board.empty({ kind: "5x5 jigsaw" }).regions, null);
  assert.deepEqual(Board.empty({ kind: "5x5 jigsaw" }).withRegions(regions).regions, regions);
});

test("any digits can be put on any empty board", () => {
  for (const kind of ["4x4", "6x6", "9x9", "12x12", "16x16", "25x25", "9x9 butterfly"]) {
    const empty = Board.empty({ kind });
    const board = empty.withDigit("r1c1", empty.size).withDigit("r1c2", empty.size);
    assert.deepEqual(board.digits, [empty.size, empty.size, ...empty.digits.slice(2)], kind);
  }
});

test("a setter's questions are answered", () => {
  const board = caged.withDigit("r1c4", 1);
  assert.equal(board.clash(), null);
  assert.ok(board.differences().length >= 2);
  assert.deepEqual(board.trueCandidates().slice(0, 4), [[2], [3, 4], [3, 4], [1]]);
  assert.deepEqual(board.withDigit("r1c1", 4).clash(), { givens: ["r1c1"], rules: [0] });
  assert.throws(() => board.spareClues(), { code: "multiple-solutions" });
  const solved = read("2341412312343412").withRule(CAGE);
  assert.deepEqual(solved.spareClues(), { givens: solved.cells, rules: [0] });
  const large = Board.empty({ kind: "25x25" });
  for (const ask of /** @type {const} */ ([
    "trueCandidates",
    "differences",
    "spareClues",
    "clash",
  ])) {
    assert.throws(() => large[ask]({ timeLimit: 0 }), { code: "undecided" });
  }
});

test("disguises share a form, and carry the solution", () => {
  for (const kind of ["9x9", "6x6 killer", "9x9 windmill"]) {
    const { givens: board, solution } = generate({ seed: 1, kind });
    const backwards = Array.from({ length: board.size }, (_, nth) => board.size - nth);
    for (const other of [board.turned(), board.mirrored(), board.relabelled(backwards)]) {
      assert.notEqual(String(other), String(board));
      assert.equal(String(other.canonical()), String(board.canonical()));
    }
    assert.equal(String(board.disguised(3).solve()), String(solution.disguised(3n)));
    assert.equal(String(board.turned(-1)), String(board.turned(3)));
  }
});

test("orders are met, and long work can be bounded", () => {
  const puzzle = generate({ seed: 9, order: { clues: [24, 26], needs: "xy-wing" } });
  assert.ok(givens(puzzle.givens) >= 24 && givens(puzzle.givens) <= 26);
  assert.ok((generate({ seed: 1, order: { rating: [7, null] } }).rating ?? 0) >= 7);
  const order = { clues: 36, symmetricLines: true };
  assert.equal(givens(generate({ seed: 1, kind: "9x9 thermo", order }).givens), 36);
  assert.deepEqual(generate({ seed: 1, level: "easy", layout: caged }).givens.rules, [CAGE]);
  assert.ok(variants().includes("samurai"));
  assert.throws(() => generate({ seed: 1, order: { clues: [null, 16] } }), { code: "generate" });
  assert.throws(() => generate({ seed: 1, kind: "25x25", timeLimit: 0 }), { code: "undecided" });
});

test("find lists a technique's instances", () => {
  const puzzle = generate({ seed: 42, kind: "9x9 killer" });
  const steps = puzzle.find(puzzle.givens, "cage-combinations");
  assert.ok(steps.length > 5 && steps.every((step) => step.technique === "cage-combinations"));
  assert.deepEqual(new Game(puzzle).find("cage-combinations"), steps);
  assert.throws(() => new Game(puzzle).hint({ timeLimit: 0 }), { code: "undecided" });
});

test("a wrong argument has the crate's message", () => {
  /** @type {(value: unknown) => never} */
  const wrong = (value) => /** @type {never} */ (value);
  /** @type {[() => unknown, string, RegExp][]} */
  const cases = [
    [() => caged.withRule(wrong({ ...CAGE, sum: 40 })), "RangeError", /the sum is 40/],
    [() => caged.withRule(wrong({ rule: "fog" })), "RangeError", /fog/],
    [() => caged.withRule(wrong("cage")), "TypeError", /must be an object/],
    [() => caged.withoutRule(1), "RangeError", /no rule 1/],
    [() => caged.withDigit("r5c1", 1), "RangeError", /r5c1 is outside/],
    [() => caged.withRegions(Array(16).fill(0)), "RangeError", /region 0/],
    [() => caged.relabelled([2, 1, 3, 4]), "RangeError", /does not allow/],
    [() => caged.turned(0.5), "RangeError", /whole/],
    [() => Board.empty({ kind: "9x9 samurai" }).toLink(), "RangeError", /overlapping/],
    [() => generate({ seed: 1, order: { clues: [30, 20] } }), "RangeError", /backwards/],
    [() => generate({ seed: 1, order: wrong({ clues: "20" }) }), "TypeError", /clues must be/],
    [() => generate({ seed: 1, order: wrong({ clue: 20 }) }), "TypeError", /unknown option/],
  ];
  for (const [call, name, message] of cases) assert.throws(call, { name, message });
});

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";

import { Board, generate, Language, levels, Puzzle, read, readAll } from "sudokit";

const LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const KINDS = ["4x4", "6x6 boxes-3x2", "7x7 jigsaw", "9x9", "9x9 diagonal", "6x6 killer", "16x16"];

test("a classic board is read, checked and solved", () => {
  const board = read(LINE.replaceAll(".", "0").replace(/.{9}/g, "$&\r\n"));
  assert.deepEqual([String(board), board.size, board.digits.slice(0, 3)], [LINE, 9, [5, 3, 0]]);
  assert.deepEqual([board.isValid(), board.isSolved(), board.conflicts()], [true, false, []]);
  assert.equal(String(board.solve()), SOLUTION);
  assert.ok(board.solve().isSolved());
  assert.equal(board.countSolutions(2), 1);
});

test("a text in place of a board is refused as read refuses it", () => {
  const ambiguous = ".0.".repeat(27);
  assert.throws(() => read(ambiguous), { name: "SudokuError", code: "read" });
  assert.throws(() => new Puzzle(ambiguous), { name: "SudokuError", code: "read" });
});

test("conflicts are named", () => {
  const board = read("55" + ".".repeat(79));
  assert.deepEqual([board.isValid(), board.conflicts()], [false, ["r1c1", "r1c2"]]);
  assert.throws(() => board.solve(), { name: "SudokuError", code: "no-solution" });
});

test("a kind adds its rules", () => {
  const empty = new Uint8Array(16);
  assert.equal(Board.fromDigits(empty).countSolutions(1000n), 288);
  assert.equal(Board.fromDigits(empty, { kind: "4x4 diagonal" }).countSolutions(1000), 48);
  assert.equal(read(".".repeat(16), { kind: "4x4 diagonal" }).countSolutions(1000), 48);
  assert.throws(() => Board.fromDigits(empty).solve(), { code: "multiple-solutions" });
  assert.match(Board.fromDigits(empty, { kind: "4x4 diagonal" }).rulesText(), /diagonal/);
});

test("several boards are read", () => {
  assert.deepEqual(readAll(`${LINE}\n${SOLUTION}\n`).map(String), [LINE, SOLUTION]);
  assert.deepEqual(readAll(""), []);
  assert.throws(() => read("1234x"), { name: "SudokuError", code: "read" });
});

for (const kind of KINDS) {
  test(`${kind} survives text and JSON, and explains itself`, () => {
    const puzzle = generate({ seed: 1, kind, level: "easy" });
    const { givens, solution } = puzzle;
    for (const text of [String(givens), JSON.stringify(givens), JSON.stringify(puzzle)]) {
      assert.equal(String(new Puzzle(text).solution), String(solution));
    }
    assert.deepEqual([puzzle.level, puzzle.rating === null], ["easy", kind !== "9x9"]);
    const digits = givens.digits;
    for (const { placement } of puzzle.steps()) {
      if (!placement) continue;
      const [row, column] = placement.cell.slice(1).split("c").map(Number);
      digits[(row - 1) * givens.size + column - 1] = placement.digit;
    }
    assert.deepEqual(digits, solution.digits);
    assert.deepEqual([puzzle.hint(givens).kind, puzzle.hint(solution).kind], ["steps", "solved"]);
    assert.equal(givens.verify(solution).kind, "correct");
  });
}

test("an answer is judged", () => {
  const board = read(LINE);
  assert.equal(board.verify(`Here it is: ${SOLUTION}`).correct, true);
  assert.deepEqual(board.verify(SOLUTION.replace("4", ".")), {
    kind: "incomplete",
    correct: false,
    cells: ["r1c3"],
    text: "incomplete at r1c3",
  });
  assert.equal(board.verify("I give up").kind, "no-board");
});

test("a search keeps to its time limit", () => {
  for (const cells of [81, 256]) {
    const empty = Board.fromDigits(new Uint8Array(cells));
    assert.throws(() => empty.countSolutions(2n ** 63n, { timeLimit: 20 }), { code: "undecided" });
  }
  assert.equal(String(read(LINE).solve({ timeLimit: Infinity })), SOLUTION);
});

test("a picture takes entries and drops colour", () => {
  const board = read(LINE);
  const pictures = [
    board.svg(),
    board.svg({ entries: SOLUTION }),
    board.svg({ entries: board.solve(), blackAndWhite: true }),
  ];
  for (const picture of pictures) assert.match(picture, /^<svg/);
  assert.equal(new Set(pictures).size, 3);
});

test("a language changes the words, and can be used again", () => {
  const english = String(Language.ENGLISH);
  const language = new Language(english.replace("the puzzle is solved", "la grille est résolue"));
  const puzzle = new Puzzle(LINE);
  assert.equal(puzzle.hint(SOLUTION, { language }).text, "La grille est résolue");
  assert.equal(puzzle.hint(SOLUTION, { language }).stages[2].text, "La grille est résolue");
  assert.equal(puzzle.hint(SOLUTION).text, "The puzzle is solved");
  assert.throws(() => new Language("version = 1\nno-such-key = x"), {
    code: "read",
    message: /line 2/,
  });
});

test("require gives the same module", { skip: !process.features.require_module }, () => {
  assert.equal(createRequire(import.meta.url)("sudokit").Board, Board);
});

test("the words of a puzzle stay with it, and may leave an answer unjudged", () => {
  const board = read(JSON.stringify({ puzzle: LINE, title: "Monday", author: "Club" }));
  assert.deepEqual([String(board), board.toJSON().title], [LINE, "Monday"]);
  assert.equal(new Puzzle(board).givens.toJSON().author, "Club");

  const rules = "Digits increase along thermometers.";
  const open = read(JSON.stringify({ puzzle: "1" + ".".repeat(15), rules }));
  const { kind, correct } = open.verify("1234341221434321");
  assert.deepEqual([kind, correct, open.toJSON().rules_text], ["unjudged", null, rules]);
});

test("a kind tells its levels", () => {
  assert.deepEqual(levels(), ["easy", "medium", "hard", "expert", "extreme"]);
  const kind = "6x6 anti-knight";
  const made = levels({ kind }).map((level) => generate({ seed: 1, kind, level }).level);
  assert.deepEqual(made, ["easy", "medium", "hard"]);
  assert.throws(() => generate({ seed: 1, kind, level: "expert" }), { code: "generate" });
  assert.throws(() => levels({ kind: "9x9 tough" }), /unknown word/);
});

test("a samurai is made, stored and solved like any puzzle", () => {
  const kind = "9x9 samurai";
  const { givens, solution } = generate({ seed: 1, kind, level: "medium" });
  assert.deepEqual([givens.size, givens.grids], [9, ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"]]);
  assert.deepEqual([givens.digits.length, givens.cells[9]], [369, "r1c13"]);
  assert.deepEqual(read(String(givens)).solve().digits, solution.digits);
  assert.deepEqual(Board.fromDigits(givens.digits, { kind }).solve().digits, solution.digits);
  assert.ok(new Puzzle(givens).steps().some(({ text }) => text.includes("of the grid at r7c7")));
});

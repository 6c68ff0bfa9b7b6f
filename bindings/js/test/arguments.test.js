import assert from "node:assert/strict";
import { test } from "node:test";

import * as sudokit from "sudokit";

/** What a caller without types may do. @type {any} */
const { Board, Game, generate, Language, Puzzle, read, readAll } = sudokit;

const puzzle = generate({ seed: 1 });
const board = puzzle.givens;
const game = new Game(puzzle);
const language = new Language("version = 1");
const { cell } = game.cells()[board.digits.indexOf(0)];

const WRONG_TYPES = [
  () => generate(),
  () => generate(42),
  () => generate({ level: "hard" }),
  () => generate({ seed: "42" }),
  () => generate({ seed: 1, levle: "hard" }),
  () => generate({ seed: 1, level: 2 }),
  () => generate({ seed: 1, kind: null }),
  () => generate({ seed: 1, constructor: 1 }),
  () => read(),
  () => read(String(board), "9x9"),
  () => readAll([String(board)]),
  () => new Board(String(board)),
  () => Board.fromDigits("1234"),
  () => Board.fromDigits(new Array(16)),
  () =>
    Board.fromDigits([
      [1, 2],
      [3, 4],
    ]),
  () => board.countSolutions(),
  () => board.solve({ timeLimit: "5" }),
  () => board.solve({ timeout: 5 }),
  () => board.verify(board.digits),
  () => board.svg({ entries: puzzle }),
  () => board.svg({ blackAndWhite: 1 }),
  () => new Puzzle(game),
  () => new Puzzle(Object.create(Board.prototype)),
  () => puzzle.steps(language),
  () => puzzle.steps({ language: "de" }),
  () => puzzle.hint(null),
  () => new Game(board),
  () => Game.load(null),
  () => game.enter(3, 1),
  () => game.enter([cell, 3], 1),
  () => game.enter(cell, "1"),
  () => game.enter(cell),
  () => game.fillNotes(1),
  () => game.hint({ language: puzzle }),
  () => Game.prototype.undo.call(puzzle),
  () => new Language(),
];

const OUT_OF_RANGE = [
  () => generate({ seed: -1 }),
  () => generate({ seed: -1n }),
  () => generate({ seed: 1.5 }),
  () => generate({ seed: NaN }),
  () => generate({ seed: 2 ** 53 }),
  () => generate({ seed: 2n ** 64n }),
  () => generate({ seed: 1, index: Infinity }),
  () => generate({ seed: 1, level: "tough" }),
  () => generate({ seed: 1, kind: "99x99" }),
  () => generate({ seed: 1, symmetry: "\ud800" }),
  () => Board.fromDigits([]),
  () => Board.fromDigits(new Uint8Array(80)),
  () => Board.fromDigits(new Uint16Array(81).fill(256)),
  () => Board.fromDigits(new Uint8Array(81).fill(10)),
  () => Board.fromDigits(new Uint8Array(81), { kind: "4x4" }),
  () => board.countSolutions(-1),
  () => board.solve({ timeLimit: NaN }),
  () => board.solve({ timeLimit: -1 }),
  () => board.svg({ entries: ".".repeat(16) }),
  () => puzzle.hint(".".repeat(16)),
  () => game.enter(cell, 257),
  () => game.enter(cell, 1.5),
  () => game.enter(cell, -1),
  () => game.enter(cell, NaN),
  () => game.enter("r0c1", 1),
  () => game.toggleNote(cell, 1, "middle"),
  () => game.svg({ stage: "all" }),
];

test("a wrong type is a TypeError", () => {
  for (const call of WRONG_TYPES) assert.throws(call, TypeError, String(call));
});

test("a wrong value is a RangeError", () => {
  for (const call of OUT_OF_RANGE) assert.throws(call, RangeError, String(call));
});

test("the library's errors have a code and its message", () => {
  assert.throws(() => generate({ seed: 1, level: "tough" }), /easy, medium, hard/);
  assert.throws(() => generate({ seed: 1, kind: "4x4", level: "extreme" }), { code: "generate" });
  assert.throws(() => new Puzzle(".".repeat(81)), sudokit.SudokuError);
});

test("an option that is undefined is left out", () => {
  assert.equal(String(generate({ seed: 1n, level: undefined, index: undefined })), String(puzzle));
});

test("errors wear nothing out", () => {
  // An exception thrown through WebAssembly would leak some of its stack each time.
  for (let round = 0; round < 20_000; round++) assert.throws(() => game.enter("x", 1), RangeError);
  assert.equal(game.save(), new Game(puzzle).save());
  assert.equal(String(new Puzzle(board).solution), String(board.solve()));
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, generate, Language } from "sudokit";

for (const kind of ["9x9", "6x6 killer"]) {
  const puzzle = generate({ seed: 42, level: "medium", kind });
  const start = new Game(puzzle).cells();
  const [first, second] = start.filter((it) => !it.given);
  const nth = start.indexOf(first);
  const right = puzzle.solution.digits[nth];
  const wrong = (right % puzzle.givens.size) + 1;

  test(`${kind}: a mistake is shown, undone and redone`, () => {
    const game = new Game(puzzle);
    assert.deepEqual([game.canUndo, game.undo()], [false, false]);
    assert.deepEqual([game.enter(first.cell, wrong), game.enter(first.cell, wrong)], [true, false]);
    assert.deepEqual([game.cells()[nth].mistake, game.board.digits[nth]], [true, wrong]);
    assert.deepEqual([game.hint().kind, game.hint().cells], ["wrong-digits", [first.cell]]);
    assert.deepEqual([game.undo(), game.canRedo, game.cells()], [true, true, start]);
    assert.deepEqual([game.redo(), game.erase(first.cell), game.cells()], [true, true, start]);
  });

  test(`${kind}: notes and strikes`, () => {
    const game = new Game(puzzle);
    game.toggleNote([first.cell, second.cell], 1);
    game.toggleNote(first.cell, 2, "corner");
    assert.deepEqual([game.cells()[nth].centre, game.cells()[nth].corner], [[1], [2]]);
    game.strike(first.cell, right);
    assert.deepEqual([game.cells()[nth].struck, game.hint().kind], [[right], "wrong-marks"]);
    game.restore(first.cell, right);
    game.clearNotes([first.cell, second.cell]);
    assert.deepEqual(game.cells(), start);
    game.fillNotes();
    assert.deepEqual(game.cells()[nth].centre, first.candidates);
    assert.deepEqual([game.restart(), game.cells()], [true, start]);
  });

  test(`${kind}: a refused move changes nothing`, () => {
    const game = new Game(puzzle);
    assert.throws(() => game.enter(first.cell, 10), { name: "SudokuError", code: "move" });
    assert.throws(() => game.enter([first.cell, "nowhere"], 1), RangeError);
    assert.deepEqual([game.cells(), game.canUndo], [start, false]);
  });

  test(`${kind}: a save keeps the history`, () => {
    const game = new Game(puzzle);
    game.enter(first.cell, right);
    const loaded = Game.load(game.save());
    assert.deepEqual([loaded.cells(), String(loaded.puzzle)], [game.cells(), String(puzzle)]);
    assert.equal(String(Game.load(JSON.parse(JSON.stringify(game)))), String(game));
    assert.deepEqual([loaded.undo(), loaded.cells()], [true, start]);
    assert.throws(() => Game.load(game.save().slice(0, 40)), { code: "read" });
  });

  test(`${kind}: hints come in stages, and solve it`, () => {
    const game = new Game(puzzle);
    const { stages } = game.hint();
    assert.deepEqual(
      stages.map((cue) => cue.stage),
      ["nudge", "focus", "answer"],
    );
    assert.deepEqual(
      stages.map((cue) => cue.placement !== null),
      [false, false, true],
    );
    assert.notEqual(game.svg({ stage: "answer" }), game.svg());
    while (game.applyHint());
    assert.deepEqual([game.isSolved(), String(game.board)], [true, String(puzzle.solution)]);
  });
}

test("a hint is walked cue by cue", () => {
  const puzzle = generate({ seed: 1, level: "hard", kind: "9x9 killer" });
  const game = new Game(puzzle);
  const { cues, steps } = game.hint();
  assert.deepEqual(
    cues.map((cue) => cue.text),
    steps.map((step) => step.text),
  );
  assert.equal(cues[0]?.marks?.length, 81);
  assert.match(game.svg({ cue: 0 }), /class="mark"/);
  assert.throws(() => game.svg({ cue: cues.length }), /cues/);
  assert.match(Language.ENGLISH.lesson("cage-combinations"), /cage/);
  assert.ok(puzzle.effort > generate({ seed: 1, level: "easy", kind: "9x9 killer" }).effort);
});

// A typed use of the package. It is checked, and not run.

import { Board, Game, generate, init, levels, read, SudokuError } from "sudokit";
import type { Clues, Cue, Level } from "sudokit";

const puzzle = generate({ seed: 42n, level: "hard", index: 0 });
const game = new Game(puzzle);

export const level: Level = puzzle.level;
export const menu: Level[] = levels({ kind: "6x6" });
export const answer: Cue = game.hint().stages[2];
export const placed: (number | undefined)[] = puzzle.steps().map((step) => step.placement?.digit);
export const sums: number[] = read("")
  .toJSON()
  .rules.map((rule) => (rule.rule === "cage" ? rule.sum : 0));
export const isLate = (error: unknown) => error instanceof SudokuError && error.code === "undecided";

export const clash: Clues | null = Board.empty().withRule({ rule: "anti_king" }).clash();
export const ordered = generate({ seed: 1, order: { clues: [null, 24], needs: "x-wing" } });
export const started: Promise<void> = init(fetch("sudokit.wasm"));

// @ts-expect-error: a cage has a sum
Board.empty().withRule({ rule: "cage", cells: ["r1c1"] });
// @ts-expect-error: there is no such level
generate({ seed: 1, level: "tough" });
// @ts-expect-error: a variant has no rating
export const rating: number = puzzle.rating;
// @ts-expect-error: a cell may be empty
export const digits: number[] = game.cells().map((cell) => cell.digit);
// @ts-expect-error: a game needs a puzzle
new Game(puzzle.givens);

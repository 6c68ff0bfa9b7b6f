import { Board } from "./board.js";
import type { KindOptions, SearchOptions } from "./board.js";
import * as check from "./check.js";
import type { Level, Symmetry, Technique } from "./data.js";
import { engine } from "./engine.js";
import { Puzzle } from "./puzzle.js";

/** One number, or the least and the greatest, of which either may be left open. */
export type NumberRange = number | readonly [least: number | null, most: number | null];

/** What is asked of a puzzle besides its kind, level and symmetry. Each order has its own puzzles. */
export interface Order {
  /** The number of givens. */
  clues?: NumberRange | undefined;
  /** That no given, line, dot or outside clue is spare at the puzzle's level. */
  minimal?: boolean | undefined;
  /** That thermometers and arrows follow the symmetry. */
  symmetricLines?: boolean | undefined;
  /** A technique that the solution needs, such as `"xy-wing"`. */
  needs?: Technique | undefined;
  /** The rating of a plain 9x9. */
  rating?: NumberRange | undefined;
  /** The hardest technique allowed in a plain 9x9. */
  hardest?: Technique | undefined;
  /** The solved plain 9x9 to dig from. */
  solution?: Board | string | undefined;
  /** How many tries the search gets. More never change a puzzle that fewer found. */
  attempts?: number | undefined;
}

/** Which puzzle to make. The same options give the same puzzle for ever, and on every platform. */
export interface GenerateOptions extends SearchOptions {
  /** From 0 to 2^64 - 1. A number must be a safe integer. */
  seed: bigint | number;
  /** Without it, a classic puzzle is of any level, and others are medium. */
  level?: Level | undefined;
  /** Which of the seed's puzzles, from 0. */
  index?: bigint | number | undefined;
  /** The size and rules, such as `"6x6"` or `"9x9 killer"`. Classic unless given. */
  kind?: string | undefined;
  /** In place of a kind, a board whose regions and rules the puzzle gets. */
  layout?: Board | string | undefined;
  symmetry?: Symmetry | undefined;
  order?: Order | undefined;
}

/** Makes a puzzle from a seed. */
export function generate(options: GenerateOptions): Puzzle {
  const { seed, index, kind, layout, level, symmetry, order, timeLimit } = check.options(options, {
    seed: check.uint64,
    level: check.string,
    index: check.uint64,
    kind: check.string,
    layout: Board.textOf,
    symmetry: check.string,
    order: orderAsJson,
    timeLimit: check.milliseconds,
  });
  if (seed === undefined) throw new TypeError("generate needs a seed, as in { seed: 42n }");
  const settings = [kind, layout, level, symmetry, order] as const;
  return new Puzzle(engine().generate(seed, index ?? 0n, ...settings, timeLimit));
}

/** The levels that `generate` is known to make for a kind, easiest first: the choices for a menu. */
export function levels(options?: KindOptions): Level[] {
  return engine().levels(check.kind(options)) as Level[];
}

/** The words that may follow the size in a kind, such as `"killer"` and `"samurai"`. */
export function variants(): string[] {
  return engine().variants();
}

function orderAsJson(order: unknown): string {
  const { symmetricLines, ...wishes } = check.options(order, {
    clues: check.range,
    minimal: check.boolean,
    symmetricLines: check.boolean,
    needs: check.string,
    rating: check.range,
    hardest: check.string,
    solution: Board.textOf,
    attempts: check.integer,
  });
  return JSON.stringify({ ...wishes, symmetric_lines: symmetricLines });
}

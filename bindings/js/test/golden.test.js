// The seed promise: these are the values of the crate's tests/golden.

import assert from "node:assert/strict";
import { test } from "node:test";

import { generate, Puzzle } from "sudokit";

/** @type {import("sudokit").Level[]} */
const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
/** @type {import("sudokit").Symmetry[]} */
const SYMMETRIES = [
  "none",
  "half-turn",
  "quarter-turn",
  "left-right",
  "top-bottom",
  "diagonal",
  "anti-diagonal",
  "both-axes",
  "both-diagonals",
  "eightfold",
];

/** FNV-1a. @param {Iterable<number>} bytes */
function hash(bytes) {
  let state = 0xcbf29ce484222325n;
  for (const byte of bytes) state = BigInt.asUintN(64, (state ^ BigInt(byte)) * 0x100000001b3n);
  return state;
}

test("single puzzles", () => {
  assert.equal(
    String(generate({ seed: 0 }).givens),
    ".5....8.....9.4..5...2.6.9.62....7..1.......9..3....1..3.52.....8..1..645..4...7.",
  );
  assert.equal(
    String(generate({ seed: 42n, level: "hard", symmetry: "half-turn", kind: "9x9" })),
    "2..19......4.72....173.......6.1.72...8...1...79.3.5.......893....92.6......53..2",
  );
  const last = 2n ** 64n - 1n;
  assert.equal(
    String(generate({ seed: last, level: "easy", index: last }).givens),
    "24..96......7.3.947....236.....2845....93.8.....46..214..6.95..869354...3.....6.9",
  );
});

test("every level and symmetry", () => {
  /** @param {Partial<import("sudokit").GenerateOptions>} options */
  const digest = (options) =>
    hash(
      SYMMETRIES.flatMap(
        (symmetry) => generate({ seed: 2026, symmetry, ...options }).givens.digits,
      ),
    );
  assert.equal(digest({ index: 1 }), 0x2ce90240b3ffc5b2n);
  assert.deepEqual(
    LEVELS.map((level) => digest({ level, index: 2 ** 40 })),
    [
      0x860e7bd3e5b65d95n,
      0x724cd64b1cd2ecf9n,
      0xcb451cfe9bcb6c66n,
      0xa13918e147e28e53n,
      0x2b454173b381e657n,
    ],
  );
});

/** @type {[kind: string, levels: import("sudokit").Level[], digest: bigint][]} */
const KINDS = [
  ["4x4", LEVELS.slice(0, 2), 0xbd29fc3a167fc03fn],
  ["6x6", LEVELS.slice(0, 4), 0xdd129abe6dcd92e3n],
  ["12x12", LEVELS, 0xfdf8a5eda5577860n],
  ["25x25", LEVELS.slice(0, 2), 0xd48bc50d04b2caf3n],
  ["7x7 jigsaw", LEVELS.slice(0, 3), 0x7f65f624b9919f37n],
  ["6x6 boxes-3x2 killer", LEVELS.slice(0, 3), 0x6958e96d3485fec6n],
  ["16x16 killer", LEVELS.slice(0, 2), 0x4df9380291ab0ac7n],
  ["9x9 diagonal", LEVELS, 0x5648ddb315c9b1a6n],
  ["9x9 windoku", LEVELS, 0xeb5ccc4f0856f271n],
  ["9x9 anti-knight", LEVELS, 0x1cd7741d4d1eedcen],
  ["9x9 jigsaw", LEVELS, 0xd98f36d67c5b6402n],
  ["9x9 killer", LEVELS, 0x8f36ecacec47ffe5n],
  ["9x9 thermo", LEVELS, 0x7e373022baca5f04n],
  ["9x9 arrow", LEVELS, 0x7b508d66ac52a69en],
  ["9x9 kropki", LEVELS.slice(0, 3), 0x7f815dd0e3a008f8n],
  ["9x9 diagonal jigsaw thermo arrow kropki", LEVELS.slice(1, 3), 0x2d2a108faf5ed217n],
];

for (const [kind, levels, digest] of KINDS) {
  test(kind, () => {
    const texts = levels.flatMap((level) =>
      SYMMETRIES.slice(0, 2).map((symmetry) =>
        generate({ seed: 2026, index: 2 ** 40, kind, level, symmetry }),
      ),
    );
    assert.equal(hash(Buffer.from(texts.join(""))), digest);
  });
}

test("ratings", () => {
  const rated = {
    "2..376.1..3..8......8..17.9.4.7......52.9..........586.231.4........89...........": "1.2",
    "9.2..6.4.65.........8....2739..2........5.4.....1....37.964..8..1.37.2...........": "3.6",
    "....86.7...4.....168..1.4...21.9......914...7.......5.....39.....7.....281..5....": "5.6",
    ".2.9..5..........978....13.23.19.......32.........5.....3..4.9567.....8...4...3.7": "7.1",
    "3.5.....7...2..8..6.1.5....4.....18..5...6.....6...3.....4.......49.3....3..7...2": "8.3",
    ".4..1..3...5.....1...7..4...2....3.....9.......46.12.527..4..5......6..3.8.1.....": "9.4",
    "1..9..8.......1.3...4.5...13....72...2......6..5....7.8....3..4.1..4......95...6.": "9.5+",
  };
  for (const [givens, expected] of Object.entries(rated)) {
    const { rating, ratingIsLowerBound } = new Puzzle(givens);
    assert.deepEqual([rating, ratingIsLowerBound], [parseFloat(expected), expected.endsWith("+")]);
  }
});

// How the WebAssembly starts, and how much memory it keeps. Each start takes a process of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Game, Language, Puzzle, generate } from "sudokit";

const WASM = `(await import("node:fs")).readFileSync(new URL(import.meta.resolve("sudokit/sudokit.wasm")))`;

/** @param {string} program */
function printed(program) {
  const options = { cwd: new URL(".", import.meta.url) };
  return String(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], options),
  ).trim();
}

test("init takes the WebAssembly in any form, and only the slim entry needs it", () => {
  for (const [entry, source] of [
    ["sudokit", ""],
    ["sudokit", WASM],
    ["sudokit/slim", `WebAssembly.compile(${WASM})`],
    ["sudokit/slim", `new Response(${WASM})`],
  ]) {
    const program = `import { generate, init } from "${entry}";
      await init(${source});
      const puzzle = generate({ seed: 1 });
      await init();
      console.log(String(puzzle));`;
    assert.equal(printed(program), String(generate({ seed: 1 })));
  }
});

test("a start that fails says why, and can be tried again", () => {
  const program = `import { init, levels } from "sudokit/slim";
    try { levels() } catch (error) { console.log(error.message) }
    await init(new Response("", { status: 404 })).catch((error) => console.log(error.message));
    await init(${WASM});
    console.log(levels().length);`;
  assert.match(printed(program), /await init\(source\) first\n.*status 404\n5$/);
});

test("memory stays level through a loop that never yields", () => {
  const program = `import { Game, generate } from "sudokit";
    let memory;
    const { Instance } = WebAssembly;
    WebAssembly.Instance = new Proxy(Instance, {
      construct(_, parts) {
        const instance = new Instance(...parts);
        memory = instance.exports.memory;
        return instance;
      },
    });
    for (const round of [0, 1, 2]) {
      for (let index = 0; index < 2000; index++) {
        new Game(generate({ seed: round, index, kind: index % 2 ? "9x9" : "4x4 thermo", level: "easy" }));
      }
      console.log(memory.buffer.byteLength);
    }`;
  const [first = 0, , last = Infinity] = printed(program).split("\n").map(Number);
  assert.ok(last <= first + 2 ** 17, `${first} bytes grew to ${last}`);
});

test("an object that has been idle for long is as it was", () => {
  const board = generate({ seed: 1 }).givens.withAbout({ title: "Kept" });
  const language = new Language("version = 1\nhouse.box = blok {number}");
  const puzzles = [new Puzzle(board), generate({ seed: 1, kind: "6x6 killer" })];
  const games = puzzles.map((puzzle) => new Game(puzzle));
  for (const game of games) assert.ok(game.applyHint() && game.applyHint() && game.undo());
  const state = () =>
    JSON.stringify([puzzles, games, games.map((game) => game.hint({ language }))]);
  const before = state();
  for (let index = 0; index < 1000; index++) generate({ seed: 2, index });
  assert.equal(state(), before);
  assert.deepEqual(puzzles[0]?.givens.about, { title: "Kept" });
  assert.equal(String(puzzles[0]).length, 81);
});

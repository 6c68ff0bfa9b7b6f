// Builds the programs of hosts/ with the packed package, and runs them. The argument is a copy of that
// folder in which both are installed.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import sirv from "sirv";
import { generate } from "sudokit";
import { startBrowser } from "./page/browser.js";

const root = process.argv[2] ?? assert.fail("name the folder");
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", NO_COLOR: "1" };
const expected = String(generate({ seed: 1 }));

const browser = await startBrowser();
const files = createServer(sirv(root, { dev: true })).listen(0, "localhost");
await once(files, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (files.address());
after(() => Promise.all([browser.close(), files.close()]));

/** @param {string} name */
const tool = (name) => join(root, "node_modules/.bin", name);

/** @type {(folder: string, program: string, ...args: string[]) => string} */
const run = (folder, program, ...args) =>
  String(execFileSync(program, args, { cwd: join(root, folder), env })).trim();

/** @param {string} address */
async function assertShowsThePuzzle(address) {
  const page = await browser.newPage();
  await page.goto(new URL(address, `http://localhost:${port}`).href);
  assert.equal(await page.textContent("output"), expected);
  await page.close();
}

test("a plain page", () => assertShowsThePuzzle("/plain/"));

test("esbuild, for a browser and for Node", async () => {
  run("esbuild", tool("esbuild"), "main.js", "--bundle", "--outfile=bundle.js");
  await assertShowsThePuzzle("/esbuild/");
  run("esbuild", tool("esbuild"), "main.js", "--bundle", "--platform=node", "--outfile=bundle.cjs");
  assert.equal(run("esbuild", process.execPath, "bundle.cjs"), expected);
});

test("a worker of Vite, which misses no message", async () => {
  run("vite", tool("vite"), "build", "--base=./");
  await assertShowsThePuzzle("/vite/dist/");
});

test("Next.js, on the server and in the browser", async (t) => {
  run("next", tool("next"), "build");
  const options = { cwd: join(root, "next"), env };
  const server = spawn(tool("next"), ["start", "--hostname=localhost", "--port=0"], options);
  t.after(() => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (!address) continue;
    await assertShowsThePuzzle(address);
    return assertShowsThePuzzle(`${address}/client`);
  }
  assert.fail("the server did not start");
});

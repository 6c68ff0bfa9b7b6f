// Builds dist/ from the Rust in src/ and the TypeScript in lib/.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";

/** @param {string} program @param {string[]} args */
function run(program, ...args) {
  execFileSync(program, args, { stdio: "inherit" });
}

const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]);
const built = join(
  JSON.parse(String(metadata)).target_directory,
  TARGET,
  "release/sudokit_js.wasm",
);

run("cargo", "build", "--locked", "--release", "--target", TARGET);
for (const folder of ["dist", "lib/wasm"]) rmSync(folder, { recursive: true, force: true });
run("cargo", "run", "--locked", "--package", "sudokit-bindgen", "--", built, "lib/wasm");
run(process.execPath, fileURLToPath(import.meta.resolve("typescript/lib/tsc.js")), "-p", "lib");
cpSync("lib/wasm", "dist/wasm", { recursive: true, filter: (path) => !path.endsWith(".d.ts") });

const packed = deflateRawSync(readFileSync("dist/wasm/sudokit_bg.wasm"), { level: 9 });
const notice = readFileSync("node_modules/fflate/LICENSE");
buildSync({
  entryPoints: ["lib/packed.ts"],
  outfile: "dist/packed.js",
  bundle: true,
  format: "esm",
  define: { PACKED: JSON.stringify(packed.toString("base64")) },
  banner: { js: `/*! This file holds the inflater of fflate.\n\n${notice}*/` },
});
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${licence}`, licence);

// The entry for Node, which cannot fetch a file. It awaits nothing, so `require` can load it too.

import { readFileSync } from "node:fs";

import { initSync } from "./wasm/sudokit.js";

export * from "./api.js";

initSync({ module: readFileSync(new URL("./wasm/sudokit_bg.wasm", import.meta.url)) });

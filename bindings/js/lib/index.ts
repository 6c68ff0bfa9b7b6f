// The entry for a page without a bundler, which fetches the WebAssembly beside it.

import { init } from "./engine.js";

export * from "./api.js";

await init(new URL("./wasm/sudokit_bg.wasm", import.meta.url));

// The entry for browsers and bundlers.

import load from "./wasm/sudokit.js";

export * from "./api.js";

await load({ module_or_path: new URL("./wasm/sudokit_bg.wasm", import.meta.url) });

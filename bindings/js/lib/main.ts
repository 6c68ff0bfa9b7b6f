// The entry for Node and for bundlers. No two of those find a file in the same way, and some cannot
// await at the top of a module, so it carries the WebAssembly in itself.

import { provide } from "./engine.js";
import { unpack } from "./packed.js";

export * from "./api.js";

provide(unpack);

// The WebAssembly, which starts when it is first needed.

import * as wasm from "./wasm/sudokit.js";

/** The WebAssembly as bytes, a compiled module, an address or a response. */
export type WasmSource = BufferSource | WebAssembly.Module | URL | string | Response;

let builtIn: (() => BufferSource) | undefined;
let isRunning = false;

/** @internal Tells where the WebAssembly comes from unless `init` is given it. */
export function provide(bytes: () => BufferSource): void {
  builtIn = bytes;
}

function builtInBytes(): BufferSource {
  if (!builtIn)
    throw new Error("this entry has no WebAssembly of its own; await init(source) first");
  return builtIn();
}

/** @internal */
export function engine(): typeof wasm {
  if (!isRunning) wasm.initSync({ module: builtInBytes() });
  isRunning = true;
  return wasm;
}

/**
 * Starts the WebAssembly: the file `sudokit/sudokit.wasm` if that is given, or else the copy that is
 * built in. Only `sudokit/slim` needs this call. Once it runs, nothing more happens.
 */
export async function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  const given = await source;
  if (isRunning) return;
  const module = await compiled(given ?? builtInBytes());
  // This starts nothing if a call has done so meanwhile, whose objects live on.
  wasm.initSync({ module });
  isRunning = true;
}

async function compiled(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compiled(await fetch(source));
  if (!("ok" in source)) return WebAssembly.compile(source);
  if (!source.ok) throw new Error(`${source.url} could not be fetched: status ${source.status}`);
  return WebAssembly.compile(await source.arrayBuffer());
}

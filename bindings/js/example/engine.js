// Starts the library, and has a worker do what can take long.

import { init } from "../dist/api.js";

/** @typedef {import("./worker.js").Jobs} Jobs */

/** @type {WebAssembly.Module | undefined} */
let module;

export async function startEngine() {
  const response = await fetch(new URL("../dist/wasm/sudokit_bg.wasm", import.meta.url));
  module = await WebAssembly.compile(await response.arrayBuffer());
  await init(module);
}

/**
 * @template {keyof Jobs} Name
 * @param {Name} job
 * @param {Parameters<Jobs[Name]>[0]} input
 * @param {AbortSignal} signal stops the work
 * @returns {Promise<ReturnType<Jobs[Name]>>}
 */
export async function inWorker(job, input, signal) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        "result" in data ? resolve(data.result) : reject(new Error(data.cause));
      worker.onerror = () => reject(new Error("a part of the page could not be loaded"));
      signal.onabort = () => reject(new Error("stopped"));
      worker.postMessage({ module, job, input });
    });
  } finally {
    worker.terminate();
  }
}

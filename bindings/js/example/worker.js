// Answers the options of `generate` with the save of a new game, or with an error.

/** @typedef {Parameters<typeof import("../dist/index.js").generate>[0]} Options */

onmessage = async (/** @type {MessageEvent<Options>} */ { data }) => {
  try {
    // An import at the top would wait for the WebAssembly, and a message sent meanwhile be lost.
    const { Game, generate } = await import("../dist/index.js");
    postMessage(new Game(generate(data)).save());
  } catch (error) {
    postMessage(error);
  }
};

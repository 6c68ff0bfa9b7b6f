// All of the package but the WebAssembly. As an entry, this is `sudokit/slim`.

export { Board, read, readAll } from "./board.js";
export type { About, KindOptions, SearchOptions, SvgOptions } from "./board.js";
export type * from "./data.js";
export { init, type WasmSource } from "./engine.js";
export { SudokuError, type SudokuErrorCode } from "./errors.js";
export { type Cells, Game } from "./game.js";
export { generate, levels, variants } from "./generate.js";
export type { GenerateOptions, Order, NumberRange } from "./generate.js";
export { type HintOptions, Language, type LanguageOptions } from "./language.js";
export { Puzzle } from "./puzzle.js";

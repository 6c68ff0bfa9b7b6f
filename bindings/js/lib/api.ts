export { Board, read, readAll } from "./board.js";
export type { KindOptions, SearchOptions, SvgOptions } from "./board.js";
export type * from "./data.js";
export { SudokuError, type SudokuErrorCode } from "./errors.js";
export { type Cells, Game } from "./game.js";
export { Language, type LanguageOptions } from "./language.js";
export { generate, type GenerateOptions, levels, Puzzle } from "./puzzle.js";

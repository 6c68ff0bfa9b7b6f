/** Why a call with well-formed arguments failed. */
export type SudokuErrorCode =
  "read" | "no-solution" | "multiple-solutions" | "undecided" | "generate" | "move";

/** A text that cannot be read, a board without one solution, a search out of time, or a refused move. */
export class SudokuError extends Error {
  override readonly name = "SudokuError";
  readonly code: SudokuErrorCode;

  constructor(code: SudokuErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** @internal The WebAssembly makes its errors here. */
export function exception(code: SudokuErrorCode | "argument", message: string): Error {
  return code === "argument" ? new RangeError(message) : new SudokuError(code, message);
}

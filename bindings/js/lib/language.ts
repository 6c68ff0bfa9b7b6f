import * as check from "./check.js";
import * as wasm from "./wasm/sudokit.js";

/** The language to speak. It is English unless given. */
export interface LanguageOptions {
  language?: Language | undefined;
}

let english: wasm.Language | undefined;

/** The words of steps, hints and rules. */
export class Language {
  readonly #inner: wasm.Language;

  /** Reads a table of `key = template` lines. What it leaves out is said in English. */
  constructor(tableText: string) {
    this.#inner = new wasm.Language(check.string(tableText, "the table"));
  }

  /** The whole table. That of `new Language("version = 1")` is the English to translate. */
  toString(): string {
    return this.#inner.table();
  }

  /** @internal */
  static chosenIn(options: unknown): wasm.Language {
    const language = (value: unknown, name: string) => {
      if (value instanceof Object && #inner in value) return value.#inner;
      throw check.wrongType(name, "a Language", value);
    };
    return check.options(options, { language }).language ?? (english ??= wasm.Language.english());
  }
}

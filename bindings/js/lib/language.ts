import * as check from "./check.js";
import * as wasm from "./wasm/sudokit.js";

/** The language to speak. It is English unless given. */
export interface LanguageOptions {
  language?: Language | undefined;
}

let english: Language | undefined;

/** The words of steps, hints and rules. */
export class Language {
  readonly #inner: wasm.Language;

  /** Reads a table of `key = template` lines. What it leaves out is said in English. */
  constructor(tableText: string);
  /** @internal */
  constructor(builtIn: wasm.Language);
  constructor(from: string | wasm.Language) {
    this.#inner =
      from instanceof wasm.Language ? from : new wasm.Language(check.string(from, "the table"));
  }

  /** The built-in language. Its table is the one to translate. */
  static get ENGLISH(): Language {
    return (english ??= new Language(wasm.Language.english()));
  }

  /** What a technique is, in a sentence or two. For `"notation"`, how cells are named. */
  lesson(technique: string): string {
    return this.#inner.lesson(check.string(technique, "technique"));
  }

  /** The table. */
  toString(): string {
    return this.#inner.table();
  }

  /** @internal */
  static chosenIn(options: unknown): wasm.Language {
    const language = (value: unknown, name: string) => {
      if (value instanceof Object && #inner in value) return value.#inner;
      throw check.wrongType(name, "a Language", value);
    };
    return check.options(options, { language }).language ?? Language.ENGLISH.#inner;
  }
}

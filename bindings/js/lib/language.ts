import * as check from "./check.js";
import { engine } from "./engine.js";
import { Handle } from "./handle.js";
import type * as wasm from "./wasm/sudokit.js";

/** The language to speak. It is English unless given. */
export interface LanguageOptions {
  language?: Language | undefined;
}

/** The language of steps, and a bound on the search for them. */
export interface HintOptions extends LanguageOptions {
  /** After so many milliseconds, the search throws a `SudokuError` with the code `"undecided"`. */
  timeLimit?: number | undefined;
}

const BUILT_IN = Symbol();
let english: Language | undefined;

/** The words of steps, hints and rules. */
export class Language {
  readonly #handle: Handle<wasm.Language>;

  /** Reads a table of `key = template` lines. What it leaves out is said in English. */
  constructor(tableText: string);
  /** @internal */
  constructor(builtIn: typeof BUILT_IN);
  constructor(from: string | typeof BUILT_IN) {
    const { Language } = engine();
    const load = () =>
      from === BUILT_IN ? Language.english() : Language.load(check.string(from, "the table"));
    this.#handle = new Handle(load(), load);
  }

  /** The built-in language. Its table is the one to translate. */
  static get ENGLISH(): Language {
    return (english ??= new Language(BUILT_IN));
  }

  /** How cells and houses are named, in a sentence or two. */
  notation(): string {
    return this.#handle.inner.notation();
  }

  /** What a technique is, in a sentence or two. */
  lesson(technique: string): string {
    return this.#handle.inner.lesson(check.string(technique, "technique"));
  }

  /** The table. */
  toString(): string {
    return this.#handle.inner.save();
  }

  /** @internal */
  static chosenIn(options: unknown): wasm.Language {
    const { language } = check.options(options, { language: Language.#check });
    return (language ?? Language.ENGLISH).#handle.inner;
  }

  /** @internal */
  static withTimeLimit(options: unknown): [wasm.Language, number | undefined] {
    const checks = { language: Language.#check, timeLimit: check.milliseconds };
    const { language, timeLimit } = check.options(options, checks);
    return [Language.chosenIn({ language }), timeLimit];
  }

  static #check(this: void, value: unknown, name: string): Language {
    if (value instanceof Object && #handle in value) return value;
    throw check.wrongType(name, "a Language", value);
  }
}

// A collector frees WebAssembly's memory only between tasks, which a long loop never reaches. So only
// the objects that were used last live there, and the others wait as their saves.

const MOST_LIVING = 256;

interface Savable {
  save(): string;
  free(): void;
}

/** From the one that was used first to the one that was used last. */
const living = new Set<{ retire(): void }>();

export class Handle<T extends Savable> {
  #state: T | string;
  readonly #load: (save: string) => T;

  constructor(inner: T, load: (save: string) => T) {
    this.#state = inner;
    this.#load = load;
    this.#touch();
  }

  /** The object, for one call. */
  get inner(): T {
    if (typeof this.#state === "string") this.#state = this.#load(this.#state);
    this.#touch();
    return this.#state;
  }

  retire(): void {
    const inner = this.#state;
    living.delete(this);
    if (typeof inner === "string") return;
    this.#state = inner.save();
    inner.free();
  }

  #touch(): void {
    living.delete(this);
    living.add(this);
    if (living.size > MOST_LIVING) living.values().next().value?.retire();
  }
}

// WebAssembly would wrap, round or misread a bad argument, so each is checked before it crosses.

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  const found = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  return new TypeError(`${name} must be ${expected}, not ${found}`);
}

export function string(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function boolean(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "a boolean", value);
  return value;
}

/** Whether the grid has this digit is the library's to say. */
export function digit(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!Number.isInteger(value) || value < 0 || value > 25) {
    throw new RangeError(`${name} must be a whole number up to the size of the grid, not ${value}`);
  }
  return value;
}

export function digits(value: unknown, name: string): Uint8Array {
  const isTyped = ArrayBuffer.isView(value) && Symbol.iterator in value;
  if (!Array.isArray(value) && !isTyped) throw wrongType(name, "an array of numbers", value);
  return Uint8Array.from(value as Iterable<unknown>, (item, nth) => digit(item, `${name}[${nth}]`));
}

export function integer(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${name} must be whole, not ${value}`);
  return value;
}

/** The two ends of a range, with `null` for an open one. */
export function range(value: unknown, name: string): (number | null)[] {
  const ends: unknown[] = Array.isArray(value) && value.length === 2 ? value : [value, value];
  return ends.map((end) => {
    if (end === null && value !== null) return null;
    if (typeof end !== "number") throw wrongType(name, "a number, or an array of two", value);
    if (!Number.isFinite(end)) throw new RangeError(`${name} must be finite or null, not ${end}`);
    return end;
  });
}

export function json(value: unknown, name: string): string {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isObject) throw wrongType(name, "an object", value);
  return JSON.stringify(value);
}

export function uint64(value: unknown, name: string): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw wrongType(name, "a bigint or a safe integer", value);
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new RangeError(`${name} must be a bigint or a safe integer, not ${value}`);
  }
  if (value < 0 || value >= 2n ** 64n) {
    throw new RangeError(`${name} must be from 0 to 2^64 - 1, not ${value}`);
  }
  return BigInt(value);
}

export function cells(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (!Array.isArray(value)) throw wrongType("cells", "a name such as r1c2, or an array", value);
  return Array.from(value, (item, nth) => string(item, `cells[${nth}]`));
}

export function milliseconds(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number of milliseconds", value);
  if (!(value >= 0)) throw new RangeError(`${name} must be 0 or more milliseconds, not ${value}`);
  return value;
}

type Checks = Record<string, (value: unknown, name: string) => unknown>;
type Checked<C extends Checks> = { [Name in keyof C]?: ReturnType<C[Name]> };

/** The options that are set, each passed through its check. One without a check is a mistake. */
export function options<C extends Checks>(given: unknown, checks: C): Checked<C> {
  if (given === undefined) return {};
  const names = Object.keys(checks).join(", ");
  // A prototype of its own marks an array, or a Language passed where `{ language }` belongs.
  if (typeof given !== "object" || given === null || hasClass(given)) {
    throw new TypeError(`the options must be a plain object, such as { ${names} }`);
  }
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    const check = Object.hasOwn(checks, name) ? checks[name] : undefined;
    if (!check) throw new TypeError(`unknown option "${name}"; expected ${names}`);
    if (value !== undefined) checked[name] = check(value, name);
  }
  return checked as Checked<C>;
}

function hasClass(object: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(object);
  return prototype !== null && Object.getPrototypeOf(prototype) !== null;
}

export function timeLimit(given: unknown): number | undefined {
  return options(given, { timeLimit: milliseconds }).timeLimit;
}

export function kind(given: unknown): string | undefined {
  return options(given, { kind: string }).kind;
}

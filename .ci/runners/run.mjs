// Runs a WebAssembly runner. A panic is a trap, which makes Node.js fail.
import { readFileSync, writeSync } from "node:fs";

const host = { put: (byte) => writeSync(1, Uint8Array.of(byte)) };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
instance.exports.job();

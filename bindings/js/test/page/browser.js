// The page's server and a Chromium, which is CHROMIUM or else the one on PATH.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export async function startBrowser() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error("put chromium on PATH, or set CHROMIUM to the browser's file");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Starts what `npm start` does, on a free port. */
export async function startServer() {
  const server = spawn(
    process.execPath,
    [fileURLToPath(new URL("../../scripts/serve.js", import.meta.url))],
    {
      env: { ...process.env, PORT: "0" },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const closed = once(server, "close");
  const stop = () => server.kill() && closed;
  for await (const line of createInterface(server.stdout)) {
    const url = /^Play at (.*)/.exec(line)?.[1];
    if (url) return { url, stop };
  }
  throw new Error("the server did not start");
}

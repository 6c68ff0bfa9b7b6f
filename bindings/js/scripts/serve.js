// Serves the example page on localhost, at PORT or 8080, and builds the package first if it is missing.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const root = fileURLToPath(new URL("..", import.meta.url));
if (!existsSync(join(root, "dist/index.js")))
  execSync("npm run build", { cwd: root, stdio: "inherit" });

const files = sirv(root, { dev: true });
const server = createServer((request, response) => {
  if (/^\/(example|dist)\//.test(request.url ?? "")) files(request, response);
  else response.writeHead(302, { location: "/example/" }).end();
});
server.listen(Number(process.env.PORT ?? 8080), "localhost", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Play at http://localhost:${port}/example/`);
});

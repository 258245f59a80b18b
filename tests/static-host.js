// A plain static host, as the tests and the benchmark need it.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";

const TYPES = { ".css": "text/css", ".js": "text/javascript", ".txt": "text/plain", ".ftl": "text/plain", ".wasm": "application/wasm" };

/** Every file in a folder, under the path that it would have at `base`. */
export function filesOf(folder, base = "/") {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [base + relative(folder, path).replaceAll("\\", "/"), readFileSync(path)]));
}

/** Serves `files` (path to content) on a loopback origin of its own, with no CORS headers unless they are given. */
export async function host(files, headers = {}) {
  const sent = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const content = files[pathname];
    sent.push({ path: pathname, bytes: content?.length ?? 0 });
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(pathname)] ?? "text/html", ...headers }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, sent, close: () => server.close().closeAllConnections() };
}

// Serves the packed page, and builds it again whenever its source changes.

import { spawnSync } from "node:child_process";
import { readFileSync, watch } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import open from "open";

const WATCHED = ["index.html", "build", "locales", "solver/src", "src", "static"];
/** An editor may write several files at once. */
const SETTLING_MILLISECONDS = 300;

const { values } = parseArgs({
  options: { port: { type: "string", short: "p", default: "8080" }, address: { type: "string", short: "a", default: "127.0.0.1" } },
  strict: false,
});

/** @type {Record<string, string>} */
const FILES = { "/": "dist/index.html", "/index.html": "dist/index.html", "/post.html": "static/post.html" };

createServer((request, response) => {
  const file = FILES[String(request.url).split("?")[0]];
  response.writeHead(file ? 200 : 404, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  response.end(file && readFileSync(file));
}).listen(Number(values.port), String(values.address), () => {
  const address = `http://${values.address}:${values.port}/`;
  console.log(`Serving ${address}`);
  open(address).catch(() => {});
});

/** @type {NodeJS.Timeout | undefined} */
let waiting;
for (const path of WATCHED) {
  watch(path, { recursive: true }, () => {
    clearTimeout(waiting);
    // This holds up the server, so a reload waits for the new page.
    waiting = setTimeout(() => spawnSync("cargo", ["xtask", "build"], { stdio: "inherit" }), SETTLING_MILLISECONDS);
  });
}

// Packs the markup, styles, script and wasm into one dist/index.html, and weighs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { markup, stylesheets } from "./assets.js";
import { earlyMessages } from "./early-messages.js";
import { unpacked } from "./unpack.js";

/** Gzipped. Below this, no design is bent for size. */
const MOST_KILOBYTES = 600;

const sheets = stylesheets.map((file) => readFileSync(file, "utf8"));
const css = transformSync(sheets.join("\n"), { loader: "css", minify: true, charset: "utf8" }).code.trim();

/** @param {string} contents */
const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    format: "iife",
    define: { "import.meta.url": "undefined" },
  }).outputFiles[0].text.trim();

const { stored, ...layout } = JSON.parse(readFileSync("target/page/layout.json", "utf8"));
const lanes = readFileSync("target/page/lanes.bin.lzma", "base64");
if (!readFileSync("target/page/whole.wasm").equals(unpacked({ lanes, stored, ...layout }))) {
  throw new Error("The wasm does not come back as it was packed.");
}

const first = bundle(`import { drawFirstScreen } from "./xtask/js/first-screen.js"; drawFirstScreen(${JSON.stringify(earlyMessages(markup))});`);
const script = bundle(`import init from "./target/page/penney-page.js"; import { boot } from "./xtask/js/boot.js"; boot(init, ${JSON.stringify(layout)});`);
const data = `<script type="text/plain" id="wasm">${lanes}</script><script type="text/plain" id="stored">${stored}</script>`;

const page = markup
  .replace(/<!--.*?-->/gs, "")
  .replace(/\s+/g, " ")
  .replace("</head>", () => `<style>${css}</style></head>`)
  .replace("</body>", () => `<script>${first}</script>${data}<script>${script}</script></body>`);

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = `default-src 'none'; script-src ${hash(first)} ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(css)}; img-src data:`;

mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
writeFileSync("target/content-security-policy.txt", `${policy}\n`);

/** @param {string | Buffer} content */
const kilobytes = (content) => Math.round(gzipSync(content, { level: 9 }).length / 1000);
const size = kilobytes(page);
console.log(`dist/index.html: ${size} kB gzipped (script ${kilobytes(first + script)}, styles ${kilobytes(css)}, translations ${kilobytes(stored)}, the rest wasm)`);
if (size > MOST_KILOBYTES) throw new Error(`The page may weigh at most ${MOST_KILOBYTES} kB gzipped.`);

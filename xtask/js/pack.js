// Packs Trunk's output into one dist/index.html, and weighs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";

/** Gzipped. Below this, no design is bent for size. */
const MOST_KILOBYTES = 600;

const STYLE = /<style[^>]*>(.*?)<\/style>/gs;
const TRUNKS_LOADING = /<script type="module".*?<\/script>|<link rel="(module)?preload"[^>]*>/gs;

const trunk = readFileSync("target/trunk/index.html", "utf8");
const sheets = [...trunk.matchAll(STYLE)].map((match) => match[1]);
const css = transformSync(sheets.join("\n"), { loader: "css", minify: true, charset: "utf8" }).code.trim();

const script = buildSync({
  stdin: {
    contents: 'import init from "./target/trunk/penney-page.js"; import { boot } from "./xtask/js/boot.js"; boot(init);',
    resolveDir: ".",
  },
  bundle: true,
  minify: true,
  write: false,
  format: "iife",
  define: { "import.meta.url": "undefined" },
}).outputFiles[0].text.trim();

const packed = readFileSync("target/trunk/lanes.bin.xz", "base64");

const page = trunk
  .replace(STYLE, "")
  .replace(TRUNKS_LOADING, "")
  .replace(/\s+/g, " ")
  .replace("</head>", () => `<style>${css}</style></head>`)
  .replace("</body>", () => `<script type="text/plain" id="wasm">${packed}</script><script>${script}</script></body>`);

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(css)}; img-src data:`;

mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
writeFileSync("target/content-security-policy.txt", `${policy}\n`);

/** @param {string | Buffer} content */
const kilobytes = (content) => Math.round(gzipSync(content, { level: 9 }).length / 1000);
const size = kilobytes(page);
console.log(`dist/index.html: ${size} kB gzipped (script ${kilobytes(script)}, styles ${kilobytes(css)}, the rest wasm)`);
if (size > MOST_KILOBYTES) throw new Error(`The page may weigh at most ${MOST_KILOBYTES} kB gzipped.`);

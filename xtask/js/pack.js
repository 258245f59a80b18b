// Packs the markup, styles, script and wasm into one dist/index.html, and weighs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { markup, stylesheets } from "./assets.js";
import { earlyMessages } from "./early-messages.js";

/** Gzipped. Below this, no design is bent for size. */
const MOST_KILOBYTES = 600;

const sheets = stylesheets.map((file) => readFileSync(file, "utf8"));
const css = transformSync(sheets.join("\n"), { loader: "css", minify: true }).code.trim();

/** @param {string} contents */
const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    define: { "import.meta.url": "undefined" },
  }).outputFiles[0].text.trim();

const [unpacker, packed] = ["unpacker.wasm", "packed.bin"].map((file) => readFileSync(`target/page/${file}`, "base64"));

const first = bundle(`import { drawFirstScreen } from "./xtask/js/first-screen.js"; drawFirstScreen(${JSON.stringify(earlyMessages(markup))});`);
const script = bundle(`
  import startPage from "./target/page/penney-page.js";
  import { initSync as startUnpacker, unpack } from "./target/page/unpacker.js";
  import { boot } from "./xtask/js/boot.js";
  boot(startUnpacker, unpack, startPage);`);
// A browser scans an attribute faster than it does a script.
const data = Object.entries({ unpacker, packed }).map(([id, text]) => `<data id="${id}" value="${text}"></data>`).join("");

// All of the page is ASCII, which a browser decodes three times as fast.
const page = markup
  .replace(/<!--.*?-->/gs, "")
  .replace(/\s+/g, " ")
  .replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`)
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
console.log(`dist/index.html: ${size} kB gzipped (script ${kilobytes(first + script)}, styles ${kilobytes(css)}, unpacker ${kilobytes(unpacker)}, the rest wasm)`);
if (size > MOST_KILOBYTES) throw new Error(`The page may weigh at most ${MOST_KILOBYTES} kB gzipped.`);

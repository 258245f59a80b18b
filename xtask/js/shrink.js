// Optimises the wasm, and writes it in lanes, ready for LZMA.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { wasmOptArguments } from "./assets.js";
import { deal } from "./deal.js";

const [BUILT, OPTIMISED] = ["target/page/penney-page_bg.wasm", "target/page/optimised.wasm"];

// Through Node, since on Windows npm's own command is a batch file.
execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...wasmOptArguments, BUILT, "-o", OPTIMISED], { stdio: "inherit" });
const { dealt, gathered } = deal(readFileSync(OPTIMISED));
const [start, end] = densestStretch(gathered);
const stored = gathered.subarray(start, end);
// The data is last in both.
dealt.fill(0, start + dealt.length - gathered.length, end + dealt.length - gathered.length);
writeFileSync("target/page/lanes.bin", dealt);
writeFileSync("target/page/whole.wasm", gathered);
writeFileSync("target/page/layout.json", JSON.stringify({ length: dealt.length, storedAt: start, stored: stored.toString("base64") }));

/**
 * The longest stretch that cannot be compressed, which is where the translations are.
 * @param {Buffer} bytes
 */
function densestStretch(bytes) {
  const STEP = 1024;
  let [start, longest] = [0, [0, 0]];
  for (let end = STEP; end <= bytes.length; end += STEP) {
    if (deflateRawSync(bytes.subarray(end - STEP, end)).length < STEP) start = end;
    else if (end - start > longest[1] - longest[0]) longest = [start, end];
  }
  return longest;
}

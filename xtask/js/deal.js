// Writes Trunk's wasm in lanes, ready for xz.

import { readFileSync, writeFileSync } from "node:fs";
import { deal } from "./lanes.js";

writeFileSync("target/trunk/lanes.bin", Buffer.concat(deal(readFileSync("target/trunk/penney-page_bg.wasm"))));

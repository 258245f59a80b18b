// Runs wasm-opt on the page's wasm and on its unpacker's.

import { execFileSync } from "node:child_process";
import { wasmOptArguments } from "./assets.js";

for (const name of ["unpacker", "penney-page"]) {
  const files = [`target/page/${name}_bg.wasm`, "-o", `target/page/${name}.wasm`];
  // Through Node, since on Windows npm's own command is a batch file.
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...wasmOptArguments, ...files], { stdio: "inherit" });
}

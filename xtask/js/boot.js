// Starts the packed page. The wasm sits in it, and nothing is fetched.

import { unpacked } from "./unpack.js";

/**
 * After a trap nothing in the wasm can be trusted, so the page's static apology takes over.
 * @param {unknown} error
 */
function apologise(error) {
  if (error instanceof WebAssembly.RuntimeError) document.documentElement.dataset.broken = "";
}

/**
 * @param {(options: { module_or_path: Uint8Array }) => Promise<unknown>} init wasm-bindgen's entry
 * @param {{ length: number, storedAt: number }} layout
 */
export async function boot(init, layout) {
  addEventListener("error", ({ error }) => apologise(error));
  addEventListener("unhandledrejection", ({ reason }) => apologise(reason));
  // Unpacking holds up the page, so the first screen is painted first.
  const isUnpainted = document.querySelector(".to-come") && !document.hidden && self === top && !performance.getEntriesByType("paint").length;
  if (isUnpainted) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const [lanes, stored] = ["#wasm", "#stored"].map((id) => document.querySelector(id)?.textContent ?? "");
  try {
    await init({ module_or_path: unpacked({ lanes, stored, ...layout }) });
  } catch (error) {
    document.documentElement.dataset.unfit = "";
    throw error;
  }
}

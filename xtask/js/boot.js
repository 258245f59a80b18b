// Starts the packed page. The wasm sits in it as xz in base64, and nothing is fetched.

import { XzReadableStream } from "xz-decompress";
import { gather } from "./lanes.js";

/** @param {(options: { module_or_path: Uint8Array }) => Promise<unknown>} init wasm-bindgen's entry */
export async function boot(init) {
  const text = atob(document.querySelector("#wasm")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from with a callback takes ten times as long.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const dealt = await new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
  return init({ module_or_path: gather(dealt) });
}

// Starts the packed page. The wasm sits in it as xz in base64, and nothing is fetched.

import { XzReadableStream } from "xz-decompress";

/** @param {(options: { module_or_path: Response }) => Promise<unknown>} init wasm-bindgen's entry */
export function boot(init) {
  const text = atob(document.querySelector("#wasm")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from with a callback takes ten times as long.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const wasm = new XzReadableStream(new Blob([bytes]).stream());
  return init({ module_or_path: new Response(wasm, { headers: { "content-type": "application/wasm" } }) });
}

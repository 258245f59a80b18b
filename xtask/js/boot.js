// Starts the packed page. The wasm sits in it, and nothing is fetched.

/**
 * After a trap nothing in the wasm can be trusted, so the page's static apology takes over.
 * @param {unknown} error
 */
function apologise(error) {
  if (error instanceof WebAssembly.RuntimeError) document.documentElement.dataset.broken = "";
}

/** @param {string} id Of an element whose value is in base64. */
function bytesOf(id) {
  const text = atob(/** @type {HTMLDataElement} */ (document.getElementById(id)).value);
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from with a callback takes ten times as long.
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

/**
 * All three come from wasm-bindgen.
 * @param {(options: { module: Uint8Array }) => unknown} startUnpacker
 * @param {(packed: Uint8Array) => Uint8Array} unpack
 * @param {(options: { module_or_path: Uint8Array }) => Promise<unknown>} startPage
 */
export async function boot(startUnpacker, unpack, startPage) {
  addEventListener("error", ({ error }) => apologise(error));
  addEventListener("unhandledrejection", ({ reason }) => apologise(reason));
  // Unpacking holds up the page, so the first screen is painted first.
  const isUnpainted = document.querySelector(".to-come") && !document.hidden && self === top && !performance.getEntriesByType("paint").length;
  if (isUnpainted) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  try {
    startUnpacker({ module: bytesOf("unpacker") });
    await startPage({ module_or_path: unpack(bytesOf("packed")) });
  } catch (error) {
    document.documentElement.dataset.unfit = "";
    throw error;
  }
}

// The wasm, from the two texts that the page holds it in.

import { gather } from "./lanes.js";
import { unpack } from "./lzma.js";

/**
 * @typedef {object} Packed
 * @property {string} lanes In LZMA and then base64.
 * @property {number} length Of the lanes, unpacked.
 * @property {string} stored In base64. The translations are packed already, and LZMA would only be slow over them.
 * @property {number} storedAt Their place in the wasm, where the lanes have zeros.
 */

/** @param {Packed} packed */
export function unpacked({ lanes, length, stored, storedAt }) {
  const dealt = new Uint8Array(length);
  unpack(bytesOf(lanes), dealt);
  const wasm = gather(dealt.buffer);
  wasm.set(bytesOf(stored), storedAt);
  return wasm;
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from with a callback takes ten times as long.
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

// LZMA finds more repeats in wasm once the commonest operands are dealt into lanes of their own kind.
// deal.js does that when the page is built, and `gather` undoes it when the page starts.

/** The lanes, after a header with the length of each and then that of the wasm. */
export const LANE = { BEFORE_CODE: 0, MAIN: 1, LOCALS: 2, OFFSETS: 3, AFTER_CODE: 4 };
export const LANES = 5;

/** Opcodes that wasm does not use. */
export const MARK = {
  /** `i32.const` and then `i32.add`, whose constant is as a rule an offset too. */
  ADD_OFFSET: 0x1e,
  /** A count, and so many bytes to be copied as they are. */
  VERBATIM: 0x1d,
  /** A function's size is not stored. It is written back in three bytes, whatever it is. */
  FUNCTION_END: 0x27,
};
export const [I32_CONST, I32_ADD, SIMD] = [0x41, 0x6a, 0xfd];

/** What follows an opcode. Of the SIMD instructions, only loads and stores are not verbatim. */
export const OPERAND = { NONE: 0, NUMBER: 1, LOCAL: 2, MEMORY: 3, SIMD_MEMORY: 4, MARKED: 5 };
export const OPERANDS = new Uint8Array(256).fill(OPERAND.LOCAL, 0x20, 0x23).fill(OPERAND.MEMORY, 0x28, 0x3f);
for (const opcode of [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0x23, 0x24, I32_CONST, 0x42]) OPERANDS[opcode] = OPERAND.NUMBER;
for (const mark of Object.values(MARK)) OPERANDS[mark] = OPERAND.MARKED;
OPERANDS[SIMD] = OPERAND.SIMD_MEMORY;

/** @param {number} size */
export const inThreeBytes = (size) => [(size & 127) | 128, ((size >> 7) & 127) | 128, size >> 14];

/**
 * Every start of the page waits for this loop, so it is written out with no calls.
 * @param {ArrayBuffer} dealt
 */
export function gather(dealt) {
  const [header, lanes] = [new Uint32Array(dealt, 0, LANES + 1), new Uint8Array(dealt, 4 * (LANES + 1))];
  const start = (/** @type {number} */ lane) => header.subarray(0, lane).reduce((sum, length) => sum + length, 0);
  const wasm = new Uint8Array(header[LANES]);
  let [main, local, offset] = [start(LANE.MAIN), start(LANE.LOCALS), start(LANE.OFFSETS)];
  wasm.set(lanes.subarray(0, main));
  let body = main + 3;
  let out = body;
  for (const end = local; main < end; ) {
    const opcode = lanes[main++];
    const operand = OPERANDS[opcode];
    if (operand !== OPERAND.MARKED) {
      wasm[out++] = opcode;
      if (operand === OPERAND.LOCAL) while ((wasm[out++] = lanes[local++]) > 127);
      else if (operand === OPERAND.NUMBER) while ((wasm[out++] = lanes[main++]) > 127);
      else if (operand !== OPERAND.NONE) {
        if (operand === OPERAND.SIMD_MEMORY) wasm[out++] = lanes[main++];
        wasm[out++] = lanes[main++];
        while ((wasm[out++] = lanes[offset++]) > 127);
      }
    } else if (opcode === MARK.ADD_OFFSET) {
      wasm[out++] = I32_CONST;
      while ((wasm[out++] = lanes[offset++]) > 127);
      wasm[out++] = I32_ADD;
    } else if (opcode === MARK.VERBATIM) {
      for (let left = lanes[main++]; left > 0; left--) wasm[out++] = lanes[main++];
    } else {
      wasm.set(inThreeBytes(out - body), body - 3);
      body = out += 3;
    }
  }
  wasm.set(lanes.subarray(start(LANE.AFTER_CODE)), out - 3);
  return wasm;
}

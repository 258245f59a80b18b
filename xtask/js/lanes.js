// Deals the operands of wasm's commonest instructions into lanes of their own kind, where xz finds
// more repeats. It need not parse: a byte that only looks like an opcode is gathered back just the same.

const [MAIN, LOCAL, CONSTANT, OFFSET, DATA] = [0, 1, 2, 3, 4];
const LANES = 5;
const DATA_SECTION = 11;

/** By opcode, the lane of each LEB128 operand. @type {number[][]} */
const OPERANDS = Array.from({ length: 256 }, (_, opcode) => {
  if (opcode >= 0x20 && opcode <= 0x22) return [LOCAL];
  if (opcode >= 0x28 && opcode <= 0x3e) return [MAIN, OFFSET];
  return { 0x0c: [MAIN], 0x0d: [MAIN], 0x10: [MAIN], 0x41: [CONSTANT], 0xfc: [MAIN, MAIN, MAIN], 0xfd: [MAIN, MAIN, OFFSET] }[opcode] ?? [];
});

/**
 * Visits so many bytes of code in order.
 * @param {number} length
 * @param {(lane: number, place: number) => number} move Moves one byte between its place and its lane, and returns it.
 */
function walk(length, move) {
  for (let place = 0; place < length; ) {
    const operands = OPERANDS[move(MAIN, place++)];
    for (let operand = 0; operand < operands.length && place < length; ) {
      if (move(operands[operand], place++) < 128) operand++;
    }
  }
}

/** @param {Uint8Array} wasm */
function startOfData(wasm) {
  let place = 8;
  while (wasm[place] !== DATA_SECTION) {
    let [size, shift] = [0, 0];
    do size |= (wasm[++place] & 127) << (7 * shift++);
    while (wasm[place] >= 128);
    place += 1 + size;
  }
  return place;
}

/**
 * @param {Uint8Array} wasm
 * @returns {Uint8Array[]} The length of each lane, and then the lanes.
 */
export function deal(wasm) {
  /** @type {number[][]} */
  const lanes = Array.from({ length: DATA }, () => []);
  const codeLength = startOfData(wasm);
  walk(codeLength, (lane, place) => {
    lanes[lane].push(wasm[place]);
    return wasm[place];
  });
  const all = [...lanes.map((lane) => Uint8Array.from(lane)), wasm.subarray(codeLength)];
  return [new Uint8Array(Uint32Array.from(all, (lane) => lane.length).buffer), ...all];
}

/** @param {ArrayBuffer} dealt */
export function gather(dealt) {
  const [lengths, lanes] = [new Uint32Array(dealt, 0, LANES), new Uint8Array(dealt, 4 * LANES)];
  const next = lengths.map((_, lane) => lengths.subarray(0, lane).reduce((sum, length) => sum + length, 0));
  // The data is already in its place.
  const wasm = lanes.slice();
  walk(next[DATA], (lane, place) => (wasm[place] = lanes[next[lane]++]));
  return wasm;
}

// Deals a wasm module into the lanes that lanes.js describes.

import { I32_ADD, I32_CONST, LANE, LANES, MARK, OPERAND, OPERANDS, SIMD, inThreeBytes } from "./lanes.js";

const CODE_SECTION = 10;
const [SIMD_LOAD, SIMD_STORE] = [0, 11];
const LONGEST_VERBATIM = 255;

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.place = 0;
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.place++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** @param {number} count */
  skipNumbers(count) {
    while (count-- > 0) this.number();
  }

  /**
   * The bytes that `read` passes over.
   * @param {() => unknown} read
   */
  span(read) {
    const start = this.place;
    read();
    return this.bytes.subarray(start, this.place);
  }

  /** Passes an instruction that has no lanes. The WebAssembly specification lists their operands. */
  skipRareInstruction() {
    const opcode = this.bytes[this.place++];
    if (opcode === 0x0e) this.skipNumbers(this.number() + 1);
    else if (opcode === 0x11 || opcode === 0x1c) this.skipNumbers(2);
    else if (opcode === 0x43 || opcode === 0x44) this.place += opcode === 0x43 ? 4 : 8;
    else if (opcode === 0xfc) this.skipNumbers({ 10: 2, 11: 1, 15: 1, 16: 1, 17: 1 }[this.number()] ?? 0);
    else if (opcode === SIMD) this.skipSimdOperands(this.number());
    else this.number();
  }

  /** @param {number} code */
  skipSimdOperands(code) {
    if (code <= 11 || (code >= 84 && code <= 93)) this.skipNumbers(2);
    if (code === 12 || code === 13) this.place += 16;
    if ((code >= 21 && code <= 34) || (code >= 84 && code <= 91)) this.place++;
  }
}

const RARE = new Set([0x0e, 0x11, 0x1c, 0x25, 0x26, 0x3f, 0x40, 0x43, 0x44, 0xd0, 0xd2, 0xfc]);

/**
 * @param {Uint8Array} body
 * @param {number[][]} lanes
 */
function dealFunction(body, lanes) {
  const [reader, main] = [new Reader(body), lanes[LANE.MAIN]];
  const number = () => reader.span(() => reader.number());
  const verbatim = (/** @type {Uint8Array} */ bytes) => {
    for (let from = 0; from < bytes.length; from += LONGEST_VERBATIM) {
      const piece = bytes.subarray(from, from + LONGEST_VERBATIM);
      main.push(MARK.VERBATIM, piece.length, ...piece);
    }
  };
  verbatim(reader.span(() => reader.skipNumbers(2 * reader.number())));
  while (reader.place < body.length) {
    const [opcode, next] = body.subarray(reader.place);
    if (RARE.has(opcode) || (opcode === SIMD && next !== SIMD_LOAD && next !== SIMD_STORE)) {
      verbatim(reader.span(() => reader.skipRareInstruction()));
      continue;
    }
    reader.place++;
    const kind = OPERANDS[opcode];
    const first = kind === OPERAND.NONE ? [] : number();
    if (opcode === I32_CONST && body[reader.place] === I32_ADD) {
      reader.place++;
      main.push(MARK.ADD_OFFSET);
      lanes[LANE.OFFSETS].push(...first);
      continue;
    }
    main.push(opcode);
    lanes[kind === OPERAND.LOCAL ? LANE.LOCALS : LANE.MAIN].push(...first);
    if (kind === OPERAND.SIMD_MEMORY) main.push(...number());
    if (kind === OPERAND.MEMORY || kind === OPERAND.SIMD_MEMORY) lanes[LANE.OFFSETS].push(...number());
  }
  main.push(MARK.FUNCTION_END);
}

/**
 * @param {Uint8Array} wasm
 * @returns {{ dealt: Buffer, gathered: Buffer }} The second is what the first must come back as.
 */
export function deal(wasm) {
  const reader = new Reader(wasm);
  reader.place = 8;
  while (wasm[reader.place++] !== CODE_SECTION) {
    const size = reader.number();
    reader.place += size;
  }
  const head = wasm.subarray(0, reader.place);
  reader.number();
  let functions = 0;
  const count = reader.span(() => (functions = reader.number()));
  const bodies = Array.from({ length: functions }, () => {
    const size = reader.number();
    return reader.span(() => (reader.place += size));
  });
  const code = Buffer.concat(bodies.flatMap((body) => [Uint8Array.from(inThreeBytes(body.length)), body]));
  const before = Buffer.concat([head, Uint8Array.from(inThreeBytes(count.length + code.length)), count]);
  const after = wasm.subarray(reader.place);

  /** @type {number[][]} */
  const lanes = Array.from({ length: LANES }, () => []);
  for (const body of bodies) dealFunction(body, lanes);
  const all = [before, ...lanes.slice(LANE.MAIN, LANE.AFTER_CODE).map((lane) => Uint8Array.from(lane)), after];
  const gathered = Buffer.concat([before, code, after]);
  const header = Uint32Array.from([...all, gathered], (bytes) => bytes.length);
  return { dealt: Buffer.concat([new Uint8Array(header.buffer), ...all]), gathered };
}

// Unpacks raw LZMA, as Igor Pavlov's specification gives it, with lc = 4 and lp = pb = 0.
//
// The decoders on npm weigh ten times as much and are slower, and every start of the page waits for this.

// Where each table of probabilities begins.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_NOT_LAST = 24;
const IS_NOT_SECOND = 36;
const IS_NOT_THIRD = 48;
const IS_LONG = 60;
const SLOTS = 72;
const NEAR_BITS = 328;
const LOW_BITS = 456;
const MATCH_LENGTHS = 472;
const REPEAT_LENGTHS = 746;
const LITERALS = 1020;
/** From this state on, the last thing decoded was a match. */
const AFTER_MATCH = 7;
/** With it flipped, a signed comparison is an unsigned one. */
const SIGN = -0x80000000;

class RangeDecoder {
  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.probabilities = new Uint16Array(LITERALS + 16 * 0x300).fill(1024);
    /** The range, the code, and the place in the input. As properties they would be boxed. */
    this.state = Int32Array.of(-1, (input[1] << 24) | (input[2] << 16) | (input[3] << 8) | input[4], 5);
  }

  /**
   * A number of so many bits, highest first, each judged by those before it.
   * @param {number} table
   * @param {number} bits
   * @param {number} expected A byte that it is likely to begin as, plus 256. Otherwise 0.
   */
  tree(table, bits, expected) {
    const { input, probabilities, state } = this;
    let range = state[0];
    let code = state[1];
    let node = 1;
    // It is 256 for as long as the bits are those expected. There is no branch on a bit, which none could predict.
    let alike = expected & 256;
    do {
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | input[state[2]++];
      }
      expected <<= 1;
      const context = table + node + alike + (expected & alike);
      const probability = probabilities[context];
      const bound = Math.imul(range >>> 11, probability);
      const ones = -((code ^ SIGN) >= (bound ^ SIGN)) | 0;
      range = (bound + ((range - bound - bound) & ones)) | 0;
      code = (code - (bound & ones)) | 0;
      probabilities[context] = probability + (((2048 - probability) >> 5) & ~ones) - ((probability >> 5) & ones);
      node = 2 * node - ones;
      alike &= ~(expected ^ ones);
    } while (node >> bits === 0);
    state[0] = range;
    state[1] = code;
    return node - (1 << bits);
  }

  /** @param {number} context */
  bit(context) {
    return this.tree(context - 1, 1, 0);
  }

  /**
   * So many bits that are as likely to be 0 as 1.
   * @param {number} bits
   */
  even(bits) {
    const { input, state } = this;
    let value = 0;
    for (; bits > 0; bits--) {
      if (state[0] >>> 24 === 0) {
        state[0] <<= 8;
        state[1] = (state[1] << 8) | input[state[2]++];
      }
      state[0] >>>= 1;
      const ones = ~((state[1] - state[0]) >> 31);
      state[1] -= state[0] & ones;
      value = 2 * value - ones;
    }
    return value;
  }

  /**
   * As `tree`, but lowest first.
   * @param {number} table
   * @param {number} bits
   */
  reversedTree(table, bits) {
    let value = 0;
    for (let read = this.tree(table, bits, 0); bits > 0; bits--, read >>= 1) value = 2 * value + (read & 1);
    return value;
  }

  /** @param {number} table */
  length(table) {
    if (!this.bit(table)) return 2 + this.tree(table + 2, 3, 0);
    return this.bit(table + 1) ? 18 + this.tree(table + 18, 8, 0) : 10 + this.tree(table + 10, 3, 0);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.tree(SLOTS + 64 * Math.min(length - 2, 3), 6, 0);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << bits;
    return 1 + least + (slot < 14 ? this.reversedTree(NEAR_BITS + least - slot, bits) : (this.even(bits - 4) << 4) + this.reversedTree(LOW_BITS, 4));
  }
}

/**
 * @param {Uint8Array} packed
 * @param {Uint8Array} out It is filled to its end.
 */
export function unpack(packed, out) {
  const decoder = new RangeDecoder(packed);
  // The distances of the last four matches.
  let [last, second, third, fourth] = [1, 1, 1, 1];
  for (let place = 0, state = 0; place < out.length; ) {
    if (!decoder.bit(IS_MATCH + state)) {
      const table = LITERALS + 0x300 * (place && out[place - 1] >> 4);
      out[place] = decoder.tree(table, 8, state < AFTER_MATCH ? 0 : 256 + out[place - last]);
      place++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!decoder.bit(IS_REPEAT + state)) {
      length = decoder.length(MATCH_LENGTHS);
      fourth = third;
      third = second;
      second = last;
      last = decoder.distance(length);
      state = state < AFTER_MATCH ? 7 : 10;
    } else {
      const isOlder = decoder.bit(IS_NOT_LAST + state);
      if (isOlder) {
        let distance = second;
        if (decoder.bit(IS_NOT_SECOND + state)) {
          distance = third;
          if (decoder.bit(IS_NOT_THIRD + state)) {
            distance = fourth;
            fourth = third;
          }
          third = second;
        }
        second = last;
        last = distance;
      }
      const isLong = isOlder || decoder.bit(IS_LONG + state);
      if (isLong) length = decoder.length(REPEAT_LENGTHS);
      state = state >= AFTER_MATCH ? 11 : isLong ? 8 : 9;
    }
    for (const end = place + length; place < end; place++) out[place] = out[place - last];
  }
}

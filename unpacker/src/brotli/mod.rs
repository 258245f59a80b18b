//! As much of Brotli (RFC 7932) as the page is packed with: no dictionary, and one kind of context.
//!
//! Chromium's `DecompressionStream` has no Brotli, and a whole decoder has a dictionary of 122 kB.

mod bits;
mod choice;
mod code;

pub use bits::{Bits, SLACK};

use bits::Ranges;
use choice::{Blocks, read_map};
use code::Code;
use std::ops::Range;

static INSERTS: Ranges<24> =
    Ranges::new(0, [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 14, 24]);
static COPIES: Ranges<24> =
    Ranges::new(2, [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 24]);
/// For each 64 commands, the first of their eight inserts and of their eight copies.
static CELLS: [[u8; 2]; 11] =
    [[0, 0], [0, 8], [0, 0], [0, 8], [8, 0], [8, 8], [0, 16], [16, 0], [8, 16], [16, 8], [16, 16]];
/// The commands below this one copy from the last distance.
const FIRST_WITH_DISTANCE: usize = 128;
/// So many distances are told by the recent ones.
const FROM_RECENT: usize = 16;

/// A literal's context is the top six bits of the byte before, and a distance's the copy's length.
const LITERAL_CONTEXTS: usize = 64;
const DISTANCE_CONTEXTS: usize = 4;

/// Reads one stream, and leaves `bits` at the next.
#[inline(never)]
pub fn decode(bits: &mut Bits) -> Vec<u8> {
    // The size of the window, which is of no use where all is kept.
    if bits.flag() && bits.number(3) == 0 {
        bits.skip(3);
    }
    let mut out = Output { bytes: Vec::new(), place: 0, recent: [4, 11, 15, 16] };
    let mut is_last = false;
    while !is_last {
        is_last = bits.flag();
        if is_last && bits.flag() {
            break;
        }
        let width = 16 + 4 * bits.number(2);
        let end = out.place + 1 + bits.number(width);
        out.bytes.resize(end, 0);
        if !is_last && bits.flag() {
            out.bytes[out.place..].copy_from_slice(bits.bytes(end - out.place));
            out.place = end;
        } else {
            let mut codes = Codes::read(bits);
            while out.place < end {
                codes.run_commands(bits, &mut out);
            }
        }
    }
    bits.bytes(0);
    out.bytes
}

struct Output {
    /// As far as the end of this meta-block.
    bytes: Vec<u8>,
    place: usize,
    /// The distances of the last four copies, latest first.
    recent: [usize; 4],
}

/// What a meta-block's header says.
struct Codes {
    literals: Symbols,
    commands: Symbols,
    distances: Symbols,
    /// How many low bits of a distance are in its symbol.
    low_bits: usize,
    /// How many short distances have a symbol each.
    direct: usize,
}

struct Symbols {
    blocks: Blocks,
    /// For each type of block and each context, the number of a code.
    map: Vec<u8>,
    codes: Vec<Code>,
}

impl Symbols {
    #[inline(never)]
    fn read(bits: &mut Bits, blocks: Blocks, (map, count): (Vec<u8>, usize), size: usize) -> Self {
        Self { blocks, map, codes: (0..count).map(|_| Code::read(bits, size)).collect() }
    }

    #[inline(always)]
    fn next(&mut self, bits: &mut Bits, contexts: usize, context: usize) -> usize {
        let number = self.map[contexts * self.blocks.step(bits) + context];
        self.codes[usize::from(number)].symbol(bits)
    }
}

impl Codes {
    fn read(bits: &mut Bits) -> Self {
        let [literals, commands, distances] = std::array::from_fn(|_| Blocks::read(bits));
        let low_bits = bits.number(2);
        let direct = bits.number(4) << low_bits;
        // Each type of block says which kind of context it has.
        bits.skip(2 * literals.types);
        let literal_map = read_map(bits, LITERAL_CONTEXTS * literals.types);
        let command_map = ((0..commands.types).map(|it| it as u8).collect(), commands.types);
        let distance_map = read_map(bits, DISTANCE_CONTEXTS * distances.types);
        let distance_symbols = FROM_RECENT + direct + (48 << low_bits);
        Self {
            literals: Symbols::read(bits, literals, literal_map, 256),
            commands: Symbols::read(bits, commands, command_map, 64 * CELLS.len()),
            distances: Symbols::read(bits, distances, distance_map, distance_symbols),
            low_bits,
            direct,
        }
    }

    /// Runs a few thousand bytes' worth, since a browser speeds up a busy function only between calls.
    #[inline(never)]
    fn run_commands(&mut self, bits: &mut Bits, out: &mut Output) {
        let end = out.bytes.len().min(out.place + 4096);
        while out.place < end {
            self.run_command(bits, out);
        }
    }

    /// Some literals, and then a copy.
    fn run_command(&mut self, bits: &mut Bits, Output { bytes, place, recent }: &mut Output) {
        let command = self.commands.next(bits, 1, 0);
        let [inserts, copies] = CELLS[command / 64];
        let start = *place + bits.within(&INSERTS, usize::from(inserts) + command / 8 % 8);
        let length = bits.within(&COPIES, usize::from(copies) + command % 8);
        let mut before = bytes[place.saturating_sub(1)];
        for byte in &mut bytes[*place..start] {
            before = self.literals.next(bits, LITERAL_CONTEXTS, usize::from(before >> 2)) as u8;
            *byte = before;
        }
        *place = bytes.len().min(start + length);
        if command >= FIRST_WITH_DISTANCE && start < *place {
            let symbol = self.distances.next(bits, DISTANCE_CONTEXTS, (length - 2).min(3));
            if symbol > 0 {
                *recent = [self.distance(symbol, bits, recent), recent[0], recent[1], recent[2]];
            }
        }
        repeat(bytes, start..*place, recent[0]);
    }

    fn distance(&self, symbol: usize, bits: &mut Bits, recent: &[usize; 4]) -> usize {
        match symbol {
            ..4 => recent[symbol],
            4..FROM_RECENT => {
                let (near, step) = (recent[(symbol - 4) / 6], 1 + (symbol - 4) % 6 / 2);
                if symbol % 2 == 1 { near + step } else { near - step }
            }
            _ if symbol < FROM_RECENT + self.direct => 1 + symbol - FROM_RECENT,
            _ => {
                let rest = symbol - FROM_RECENT - self.direct;
                let (high, low) = (rest >> self.low_bits, rest & ((1 << self.low_bits) - 1));
                let width = 1 + high / 2;
                let middle = ((2 + high % 2) << width) - 4 + bits.number(width);
                1 + self.direct + (middle << self.low_bits) + low
            }
        }
    }
}

/// Fills a range with what stands so far before it. What comes after the range may be spoilt.
fn repeat(bytes: &mut [u8], Range { start, end }: Range<usize>, distance: usize) {
    let mut place = start;
    while place < end {
        let (done, rest) = bytes.split_at_mut(place);
        let source = &done[place - distance..];
        place += match (rest.first_chunk_mut::<16>(), source.first_chunk()) {
            (Some(many), Some(&source)) => {
                *many = source;
                16
            }
            _ => {
                rest[0] = source[0];
                1
            }
        };
    }
}

//! Prefix codes: section 3 of the RFC.

use super::bits::Bits;

const LONGEST: usize = 15;
/// A word of up to so many bits is found in one step.
const QUICK: usize = 10;
const TOO_LONG: u16 = u16::MAX;

pub struct Code {
    /// For each run of [`QUICK`] bits, the symbol that it begins with, times 16, plus its length.
    quick: [u16; 1 << QUICK],
    /// How many words there are of each length.
    counts: [u16; LONGEST + 1],
    /// In the order of their words.
    symbols: Vec<u16>,
}

impl Code {
    pub fn read(bits: &mut Bits, alphabet: usize) -> Self {
        let mut lengths = vec![0; alphabet];
        match bits.number(2) {
            1 => read_few(bits, &mut lengths),
            skipped => read_lengths(&code_of_lengths(bits, skipped), bits, &mut lengths),
        }
        Self::new(&lengths)
    }

    /// From the length of each symbol's word, which is 0 if it has none.
    fn new(lengths: &[u8]) -> Self {
        let used = || lengths.iter().map(|&it| usize::from(it)).enumerate().filter(|it| it.1 > 0);
        let mut counts = [0; LONGEST + 1];
        used().for_each(|(_, length)| counts[length] += 1);
        // For each length, its next word and that word's place among all.
        let mut next = [(0u16, 0); LONGEST + 2];
        for length in 1..=LONGEST {
            let ((word, place), count) = (next[length], counts[length]);
            next[length + 1] = ((word + count) << 1, place + usize::from(count));
        }
        let symbols = vec![0; next[LONGEST + 1].1];
        let mut code = Self { quick: [TOO_LONG; 1 << QUICK], counts, symbols };
        for (symbol, length) in used() {
            let (word, place) = next[length];
            next[length] = (word + 1, place + 1);
            code.symbols[place] = symbol as u16;
            // Words come highest bit first.
            let mut run = usize::from(word.reverse_bits() >> (16 - length));
            while length <= QUICK && run < 1 << QUICK {
                code.quick[run] = (16 * symbol + length) as u16;
                run += 1 << length;
            }
        }
        // A lone symbol takes no bits.
        if let [symbol] = code.symbols[..] {
            code.quick.fill(16 * symbol);
        }
        code
    }

    #[inline(always)]
    pub fn symbol(&self, bits: &mut Bits) -> usize {
        let found = match self.quick[bits.peek() % (1 << QUICK)] {
            TOO_LONG => self.find_long(bits.peek()),
            found => found,
        };
        bits.skip(usize::from(found % 16));
        usize::from(found / 16)
    }

    /// As an entry of [`Self::quick`].
    #[cold]
    fn find_long(&self, run: usize) -> u16 {
        // The rank is the word's among those of its length.
        let (mut rank, mut shorter, mut length) = (0, 0, 0);
        loop {
            (rank, length) = (2 * rank + (run >> length) % 2, length + 1);
            let count = usize::from(self.counts[length]);
            if rank < count {
                return 16 * self.symbols[shorter + rank] + length as u16;
            }
            (rank, shorter) = (rank - count, shorter + count);
        }
    }
}

/// Up to four symbols are simply listed.
fn read_few(bits: &mut Bits, lengths: &mut [u8]) {
    let (count, width) = (1 + bits.number(2), 1 + (lengths.len() - 1).ilog2() as usize);
    let mut symbols = [0; 4];
    symbols[..count].fill_with(|| bits.number(width));
    let shape = match count {
        1 | 2 => [1; 4],
        3 => [1, 2, 2, 0],
        _ if bits.flag() => [1, 2, 3, 3],
        _ => [2; 4],
    };
    for place in 0..count {
        lengths[symbols[place]] = shape[place];
    }
}

/// Otherwise the lengths come in a code of their own, whose lengths come in a fixed one.
fn code_of_lengths(bits: &mut Bits, skipped: usize) -> Code {
    const ORDER: [u8; 18] = [1, 2, 3, 4, 0, 5, 17, 6, 16, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    let fixed = Code::new(&[2, 4, 3, 2, 2, 4]);
    let (mut lengths, mut room) = ([0; 18], 1 << LONGEST);
    for &symbol in &ORDER[skipped..] {
        let length = fixed.symbol(bits) as u8;
        lengths[usize::from(symbol)] = length;
        room -= room_taken(length);
        if room == 0 {
            break;
        }
    }
    Code::new(&lengths)
}

fn read_lengths(code: &Code, bits: &mut Bits, lengths: &mut [u8]) {
    const REPEAT_LAST: usize = 16;
    const REPEAT_ZERO: usize = 17;
    let (mut place, mut room, mut last_used) = (0, 1 << LONGEST, 8);
    // A repeat straight after one of its kind lengthens the same run.
    let (mut before, mut run) = (0, 0);
    while room > 0 {
        let symbol = code.symbol(bits);
        let (length, count) = match symbol {
            REPEAT_LAST | REPEAT_ZERO => {
                let (length, width) = if symbol == REPEAT_LAST { (last_used, 2) } else { (0, 3) };
                let (so_far, high) = if symbol == before { (run, run - 2) } else { (0, 0) };
                run = 3 + (high << width) + bits.number(width);
                (length, run - so_far)
            }
            _ => (symbol as u8, 1),
        };
        lengths[place..place + count].fill(length);
        (place, room, before) = (place + count, room - count * room_taken(length), symbol);
        if length > 0 {
            last_used = length;
        }
    }
}

/// A code is whole when its words leave no room.
fn room_taken(length: u8) -> usize {
    if length == 0 { 0 } else { 1 << (LONGEST - usize::from(length)) }
}

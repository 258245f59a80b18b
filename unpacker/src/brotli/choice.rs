//! Which code the next symbol is in: sections 6 and 7 of the RFC.

use super::bits::{Bits, Ranges};
use super::code::Code;

static BLOCK_LENGTHS: Ranges<26> = Ranges::new(
    1,
    [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 24],
);

/// Literals, commands and distances each come in blocks, and every block has a type.
pub struct Blocks {
    pub types: usize,
    /// The codes of a block's type and of its length, if there is more than one type.
    codes: Vec<Code>,
    current: usize,
    previous: usize,
    left: usize,
}

impl Blocks {
    pub fn read(bits: &mut Bits) -> Self {
        let types = bits.count();
        let mut blocks = Self { types, codes: vec![], current: 0, previous: 1, left: usize::MAX };
        if types > 1 {
            blocks.codes.push(Code::read(bits, types + 2));
            blocks.codes.push(Code::read(bits, 26));
            blocks.read_length(bits);
        }
        blocks
    }

    /// The type of the block that the next symbol is in.
    #[inline(always)]
    pub fn step(&mut self, bits: &mut Bits) -> usize {
        if self.left == 0 {
            self.switch(bits);
        }
        self.left -= 1;
        self.current
    }

    #[cold]
    fn switch(&mut self, bits: &mut Bits) {
        let next = match self.codes[0].symbol(bits) {
            0 => self.previous,
            1 => (self.current + 1) % self.types,
            symbol => symbol - 2,
        };
        (self.previous, self.current) = (self.current, next);
        self.read_length(bits);
    }

    fn read_length(&mut self, bits: &mut Bits) {
        let symbol = self.codes[1].symbol(bits);
        self.left = bits.within(&BLOCK_LENGTHS, symbol);
    }
}

/// For each of so many contexts the number of its code, and then how many codes there are.
pub fn read_map(bits: &mut Bits, contexts: usize) -> (Vec<u8>, usize) {
    let (mut map, codes) = (vec![0; contexts], bits.count());
    if codes == 1 {
        return (map, codes);
    }
    // The symbols up to this one stand for runs of zeros.
    let last_run = if bits.flag() { 1 + bits.number(4) } else { 0 };
    let code = Code::read(bits, codes + last_run);
    let mut place = 0;
    while place < contexts {
        let symbol = code.symbol(bits);
        map[place] = symbol.saturating_sub(last_run) as u8;
        place += if symbol > last_run { 1 } else { (1 << symbol) + bits.number(symbol) };
    }
    if bits.flag() {
        undo_move_to_front(&mut map);
    }
    (map, codes)
}

fn undo_move_to_front(map: &mut [u8]) {
    let mut latest: [u8; 256] = std::array::from_fn(|place| place as u8);
    for entry in map {
        let age = usize::from(*entry);
        *entry = latest[age];
        latest.copy_within(..age, 1);
        latest[0] = *entry;
    }
}

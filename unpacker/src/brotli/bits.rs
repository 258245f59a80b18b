//! The stream, as numbers of any width.

pub struct Bits<'a> {
    /// With [`SLACK`] bytes after the last one that matters.
    bytes: &'a [u8],
    place: usize,
}

/// Bits are read a word at a time.
pub const SLACK: usize = size_of::<u32>();

/// Symbols that each stand for a range of numbers, and the extra bits that choose within it.
pub struct Ranges<const COUNT: usize>([(usize, usize); COUNT]);

impl<const COUNT: usize> Ranges<COUNT> {
    /// Each range begins where the one before it ends.
    pub const fn new(mut least: usize, widths: [usize; COUNT]) -> Self {
        let (mut ranges, mut symbol) = ([(0, 0); COUNT], 0);
        while symbol < COUNT {
            ranges[symbol] = (least, widths[symbol]);
            least += 1 << widths[symbol];
            symbol += 1;
        }
        Self(ranges)
    }
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, place: 0 }
    }

    /// At least 25 bits, with the next one lowest.
    #[inline(always)]
    pub fn peek(&self) -> usize {
        let word = self.bytes[self.place / 8..].first_chunk().expect("there is slack");
        (u32::from_le_bytes(*word) >> (self.place % 8)) as usize
    }

    #[inline(always)]
    pub fn skip(&mut self, width: usize) {
        self.place += width;
    }

    pub fn number(&mut self, width: usize) -> usize {
        let number = self.peek() & ((1 << width) - 1);
        self.skip(width);
        number
    }

    pub fn flag(&mut self) -> bool {
        self.number(1) == 1
    }

    /// From 1 to 256.
    pub fn count(&mut self) -> usize {
        if !self.flag() {
            return 1;
        }
        let width = self.number(3);
        1 + (1 << width) + self.number(width)
    }

    pub fn within<const COUNT: usize>(&mut self, ranges: &Ranges<COUNT>, symbol: usize) -> usize {
        let (least, width) = ranges.0[symbol];
        least + self.number(width)
    }

    /// Passes what is left of this byte, and takes so many more.
    pub fn bytes(&mut self, count: usize) -> &'a [u8] {
        let start = self.place.div_ceil(8);
        self.place = 8 * (start + count);
        &self.bytes[start..start + count]
    }
}

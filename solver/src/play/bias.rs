//! Tossing 64 biased coins at once, exactly.

use crate::numbers::stream::Stream;
use num_bigint::BigInt;

/// Each coin reads a random binary fraction digit by digit until it differs from the chance, which
/// takes about seven words for all of them.
#[derive(Clone)]
pub(crate) struct Bias {
    /// The first binary digits of the chance, each as a word of all ones or all zeros.
    digits: Vec<u64>,
    /// What is left of the chance after those digits, over `total`.
    rest: BigInt,
    total: BigInt,
}

impl Bias {
    pub fn new(weight: &BigInt, total: &BigInt) -> Self {
        let mut rest = weight.clone();
        let digit = |_| {
            rest <<= 1;
            let one = rest >= *total;
            rest -= total * u8::from(one);
            if one { u64::MAX } else { 0 }
        };
        Self { digits: (0..20).map(digit).collect(), rest, total: total.clone() }
    }

    #[inline(always)]
    pub fn word(&self, stream: &mut Stream) -> u64 {
        let mut ones = 0;
        let mut open = u64::MAX;
        // Four digits at a time, since a mispredicted exit costs more than a few spare words.
        for digits in self.digits.chunks_exact(4) {
            for digit in digits {
                let differs = stream.word() & open;
                ones |= differs & digit;
                open ^= differs;
            }
            if open == 0 {
                return ones;
            }
        }
        ones | self.settle(open, &mut Stream::new(stream.word()))
    }

    /// Decides the coins that are still open after all the digits, about one in a million.
    #[cold]
    fn settle(&self, open: u64, stream: &mut Stream) -> u64 {
        let coins = (0..64).map(|bit| 1 << bit).filter(|coin| open & coin != 0);
        coins.filter(|_| stream.below_big(&self.total) < self.rest).sum()
    }
}

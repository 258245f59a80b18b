//! Wasm packs a tenth smaller once the commonest operands are dealt into lanes of their own kind.

/// In the order in which they are packed.
#[derive(Clone, Copy)]
pub enum Lane {
    /// All that stands before the first function.
    Before,
    /// A mark for each instruction, and any operand that has no other lane.
    Main,
    Locals,
    Offsets,
    Depths,
    LargeConstants,
    /// All that stands after the last function.
    After,
}

pub const LANES: usize = Lane::After as usize + 1;

/// As a rule an instruction's mark is its opcode. These are opcodes that wasm does not use.
pub mod mark {
    pub const SIMD_LOAD: u8 = 0x16;
    pub const SIMD_STORE: u8 = 0x17;
    /// An `i32.const` of three bytes or more, which is as a rule an address.
    pub const LARGE_CONST: u8 = 0x1c;
    /// A count, and so many bytes to be copied as they are.
    pub const VERBATIM: u8 = 0x1d;
    /// An `i32.const` and then `i32.add`. The constant is as a rule an offset.
    pub const ADD_OFFSET: u8 = 0x1e;
    /// A function's size is not stored. It is written back in three bytes, whatever it is.
    pub const FUNCTION_END: u8 = 0x27;
}

pub const I32_CONST: u8 = 0x41;
pub const I32_ADD: u8 = 0x6a;
pub const SIMD: u8 = 0xfd;
/// An alignment is only a hint, and is not stored. This one is true of any address.
const UNALIGNED: u8 = 0;

/// Bytes are moved a word at a time. So an operand has at most this many, and each lane as many to spare.
pub const WORD: usize = 4;

/// What a mark stands for: some fixed bytes, perhaps a number from a lane, and perhaps `i32.add`.
#[derive(Clone, Copy)]
pub struct Shape {
    head: [u8; WORD],
    head_length: usize,
    pub lane: Lane,
    pub has_number: bool,
    adds: bool,
}

impl Shape {
    pub fn of(mark: u8) -> Self {
        let (head, head_length, lane) = match mark {
            0x02..=0x04 | 0x10 | 0x23 | 0x24 | I32_CONST | 0x42 => {
                ([mark, 0, 0, 0], 1, Some(Lane::Main))
            }
            0x0c | 0x0d => ([mark, 0, 0, 0], 1, Some(Lane::Depths)),
            0x20..=0x22 => ([mark, 0, 0, 0], 1, Some(Lane::Locals)),
            0x28..=0x3e => ([mark, UNALIGNED, 0, 0], 2, Some(Lane::Offsets)),
            mark::SIMD_LOAD => ([SIMD, 0, UNALIGNED, 0], 3, Some(Lane::Offsets)),
            mark::SIMD_STORE => ([SIMD, 11, UNALIGNED, 0], 3, Some(Lane::Offsets)),
            mark::LARGE_CONST => ([I32_CONST, 0, 0, 0], 1, Some(Lane::LargeConstants)),
            mark::ADD_OFFSET => ([I32_CONST, 0, 0, 0], 1, Some(Lane::Offsets)),
            _ => ([mark, 0, 0, 0], 1, None),
        };
        let (has_number, adds) = (lane.is_some(), mark == mark::ADD_OFFSET);
        Self { head, head_length, lane: lane.unwrap_or(Lane::Main), has_number, adds }
    }

    pub fn head(&self) -> &[u8] {
        &self.head[..self.head_length]
    }
}

/// As LEB128, padded.
pub fn in_three_bytes(size: usize) -> [u8; 3] {
    [size as u8 | 128, (size >> 7) as u8 | 128, (size >> 14) as u8]
}

/// The wasm, which has so many bytes. Its data gives the last function a word to spare.
pub fn gather(mut lanes: [&[u8]; LANES], length: usize) -> Vec<u8> {
    let shapes = std::array::from_fn(|mark| Shape::of(mark as u8));
    let [before, after] = [Lane::Before, Lane::After].map(|lane| lanes[lane as usize]);
    let [before, after] = [before, after].map(|lane| &lane[..lane.len() - WORD]);
    let mut wasm = vec![0; length];
    wasm[..before.len()].copy_from_slice(before);
    let mut place = before.len();
    while place + after.len() < length {
        let size = gather_function(&mut lanes, &shapes, &mut wasm[place + 3..]);
        wasm[place..place + 3].copy_from_slice(&in_three_bytes(size));
        place += 3 + size;
    }
    wasm[place..].copy_from_slice(after);
    wasm
}

/// Returns its size. A browser speeds up a busy function only between calls, hence no inlining.
#[inline(never)]
fn gather_function(lanes: &mut [&[u8]; LANES], shapes: &[Shape; 256], body: &mut [u8]) -> usize {
    let mut size = 0;
    loop {
        let main = &mut lanes[Lane::Main as usize];
        match next(main) {
            mark::FUNCTION_END => return size,
            mark::VERBATIM => {
                for _ in 0..next(main) {
                    body[size] = next(main);
                    size += 1;
                }
            }
            // Every part is written, and is kept if it has a length: no branch here could be predicted.
            mark => {
                let shape = &shapes[usize::from(mark)];
                let lane = &mut lanes[shape.lane as usize];
                let number: [u8; WORD] = *lane.first_chunk().expect("it has a word to spare");
                let last_bytes = !u32::from_le_bytes(number) & 0x8080_8080;
                let length =
                    (1 + last_bytes.trailing_zeros() as usize / 8) * usize::from(shape.has_number);
                *lane = &lane[length..];
                body[size..size + WORD].copy_from_slice(&shape.head);
                size += shape.head_length;
                body[size..size + WORD].copy_from_slice(&number);
                size += length;
                body[size] = I32_ADD;
                size += usize::from(shape.adds);
            }
        }
    }
}

fn next(lane: &mut &[u8]) -> u8 {
    *lane.split_off_first().expect("no lane ends within a function")
}

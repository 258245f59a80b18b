//! The page's wasm, in the form that `unpacker/` opens.

use crate::run::Outcome;
use brotli::enc::backward_references::{BrotliEncoderMode, BrotliEncoderParams};
use std::io::Read;
use unpacker::lanes::{I32_ADD, I32_CONST, LANES, Lane, SIMD, Shape, WORD, in_three_bytes, mark};
use wasmparser::{FunctionBody, Parser, Payload};

pub fn pack(wasm: &[u8]) -> Outcome<Vec<u8>> {
    let (lanes, expected) = deal(wasm)?;
    let packed = [&(expected.len() as u32).to_le_bytes()[..], &compressed(&lanes)?].concat();
    if unpacker::unpack(&packed) != expected {
        Err("The wasm does not come back as it was packed.")?;
    }
    Ok(packed)
}

/// One stream of Brotli for each, with none of the features that the unpacker lacks.
fn compressed(lanes: &[Vec<u8>]) -> Outcome<Vec<u8>> {
    let options = BrotliEncoderParams {
        use_dictionary: false,
        mode: BrotliEncoderMode::BROTLI_FORCE_MSB_PRIOR,
        ..Default::default()
    };
    let mut packed = Vec::new();
    for lane in lanes {
        brotli::BrotliCompress(&mut lane.chain(&[0; WORD][..]), &mut packed, &options)?;
    }
    packed.extend([0; unpacker::brotli::SLACK]);
    Ok(packed)
}

/// The lanes, and the wasm that they stand for: the same, but for padded sizes and no alignments.
fn deal(wasm: &[u8]) -> Outcome<([Vec<u8>; LANES], Vec<u8>)> {
    let (mut section, mut first_function, mut end_of_last) = (0..0, 0, 0);
    let mut dealer = Dealer::default();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CodeSectionStart { range, size, .. } => {
                first_function = range.end - size as usize;
                section = range;
            }
            Payload::CodeSectionEntry(body) => dealer.deal_function(&body)?,
            other if section.is_empty() => {
                end_of_last = other.as_section().map_or(0, |(_, range)| range.end);
            }
            _ => {}
        }
    }
    let count = &wasm[section.start..first_function];
    let size = in_three_bytes(count.len() + dealer.functions.len());
    // The code section's id is the one byte between the section before it and its size.
    let (before, after) = ([&wasm[..=end_of_last], &size, count].concat(), &wasm[section.end..]);
    dealer.put(Lane::Before, &before);
    dealer.put(Lane::After, after);
    Ok((dealer.lanes, [&before, &dealer.functions, after].concat()))
}

#[derive(Default)]
struct Dealer {
    lanes: [Vec<u8>; LANES],
    /// As they must come back.
    functions: Vec<u8>,
}

impl Dealer {
    fn deal_function(&mut self, body: &FunctionBody) -> Outcome {
        let (bytes, mut starts) = (body.as_bytes(), Vec::new());
        for operator in body.get_operators_reader()?.into_iter_with_offsets() {
            starts.push(operator?.1 - body.range().start);
        }
        starts.push(bytes.len());
        let mut expected = self.deal_verbatim(&bytes[..starts[0]]);
        let mut instructions = starts.windows(2).map(|ends| &bytes[ends[0]..ends[1]]).peekable();
        while let Some(instruction) = instructions.next() {
            let mark = match instruction {
                [I32_CONST, number @ ..] if number.len() > WORD => I32_CONST,
                [I32_CONST, ..] if instructions.next_if_eq(&&[I32_ADD][..]).is_some() => {
                    mark::ADD_OFFSET
                }
                [I32_CONST, _, _, _, ..] => mark::LARGE_CONST,
                [SIMD, 0, ..] => mark::SIMD_LOAD,
                [SIMD, 11, ..] => mark::SIMD_STORE,
                _ => instruction[0],
            };
            expected.extend(self.deal_instruction(mark, instruction));
            expected.extend((mark == mark::ADD_OFFSET).then_some(I32_ADD));
        }
        self.put(Lane::Main, &[mark::FUNCTION_END]);
        self.functions.extend(in_three_bytes(expected.len()).into_iter().chain(expected));
        Ok(())
    }

    /// This and the next return what they will come back as.
    fn deal_instruction(&mut self, mark: u8, instruction: &[u8]) -> Vec<u8> {
        let shape = Shape::of(mark);
        let number = &instruction[shape.head().len().min(instruction.len())..];
        let fits = shape.head()[0] == instruction[0]
            && number.len() <= if shape.has_number { WORD } else { 0 };
        if !fits {
            return self.deal_verbatim(instruction);
        }
        self.put(Lane::Main, &[mark]);
        self.put(shape.lane, number);
        [shape.head(), number].concat()
    }

    fn deal_verbatim(&mut self, bytes: &[u8]) -> Vec<u8> {
        for piece in bytes.chunks(u8::MAX.into()) {
            self.put(Lane::Main, &[mark::VERBATIM, piece.len() as u8]);
            self.put(Lane::Main, piece);
        }
        bytes.to_vec()
    }

    fn put(&mut self, lane: Lane, bytes: &[u8]) {
        self.lanes[lane as usize].extend(bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;
    use unpacker::brotli::{Bits, decode};
    use walrus::ir::{LoadKind, MemArg};
    use walrus::{FunctionBuilder, Module};

    /// Stretches of noise, of few values, of one value, and of what came before.
    fn patchwork(seed: u64) -> Vec<u8> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut bytes = vec![0];
        for _ in 0..seed * seed {
            let (length, values) = (1 << random.random_range(0..10), random.random_range(0..=8));
            let distance = random.random_range(1..=bytes.len());
            let is_copy = random.random_bool(0.4);
            for _ in 0..length {
                let fresh = (random.random::<u16>() % (1 << values)) as u8;
                bytes.push(if is_copy { bytes[bytes.len() - distance] } else { fresh });
            }
        }
        bytes
    }

    #[test]
    fn the_unpacker_reads_what_the_brotli_crate_writes() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let noise = (0..70_000).map(|_| random.random()).collect();
        let mut lanes = vec![Vec::new(), vec![7; 100_000], noise];
        lanes.extend((0..30).map(patchwork));
        let packed = compressed(&lanes).unwrap();
        let mut bits = Bits::new(&packed);
        for lane in lanes {
            assert_eq!(decode(&mut bits), [lane, vec![0; WORD]].concat());
        }
    }

    fn module_with_alignment(align: u32) -> Vec<u8> {
        let mut module = Module::default();
        let memory = module.memories.add_local(false, false, 1, None, None);
        let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
        let mut body = function.func_body();
        for number in [0, -1, 64, 1 << 20, i32::MAX, i32::MIN] {
            body.i32_const(number).i32_const(number).binop(walrus::ir::BinaryOp::I32Add);
            let place = MemArg { align, offset: number.unsigned_abs().into() };
            body.load(memory, LoadKind::V128, MemArg { offset: place.offset >> 4, ..place }).drop();
            body.i32_const(0).load(memory, LoadKind::F64, MemArg { align: 1, ..place }).drop();
            body.i64_const(i64::from(number) << 30).drop().f64_const(number.into()).drop();
        }
        let function = function.finish(Vec::new(), &mut module.funcs);
        module.exports.add("all", function);
        module.data.add(walrus::DataKind::Passive, b"some data".into());
        module.emit_wasm()
    }

    #[test]
    fn a_module_comes_back_the_same_but_for_its_alignments() {
        let unpacked = unpacker::unpack(&pack(&module_with_alignment(16)).unwrap());
        let rewritten = |wasm: &[u8]| Module::from_buffer(wasm).unwrap().emit_wasm();
        assert_eq!(rewritten(&unpacked), rewritten(&module_with_alignment(1)));
    }
}

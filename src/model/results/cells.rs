//! Pasted text, cut into rows of cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub struct Record {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

pub struct Records<'a> {
    reader: Reader,
    rest: &'a [u8],
    line: usize,
    cell: Vec<u8>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Self {
        // The mark that is in most lines separates the cells. Among equals, the least likely in a name.
        let sample: Vec<_> =
            text.as_bytes().split(|byte| matches!(byte, b'\n' | b'\r')).take(500).collect();
        let lines_with = |mark: &u8| sample.iter().filter(|line| line.contains(mark)).count();
        let delimiter =
            [b'|', b',', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',');
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, rest: text.as_bytes(), line: 1, cell: vec![0; text.len() + 1] }
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn skip(&mut self, bytes: usize) {
        let ends_line = |at: &usize| match self.rest[*at] {
            b'\r' => self.rest.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (0..bytes).filter(ends_line).count();
        self.rest = &self.rest[bytes..];
    }
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.skip(self.rest.iter().take_while(|byte| b"\r\n".contains(byte)).count());
        let mut record = Record { line: self.line, cells: Vec::new() };
        let mut filled = 0;
        loop {
            let (result, read, written) =
                self.reader.read_field(self.rest, &mut self.cell[filled..]);
            self.skip(read);
            filled += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end } => {
                    let cell = String::from_utf8_lossy(&self.cell[..std::mem::take(&mut filled)]);
                    let is_padding = |letter: char| {
                        letter.is_whitespace() || "\"\u{feff}\u{200b}".contains(letter)
                    };
                    record.cells.push(cell.trim_matches(is_padding).into());
                    if record_end {
                        return Some(record);
                    }
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return None,
            }
        }
    }
}

/// Enough of a cell to tell what it holds, since one cell may be a megabyte of tosses.
pub fn start(cell: &str) -> &str {
    let start = &cell[..cell.floor_char_boundary(4000)];
    let last_gap = start.rfind([' ', ',']).filter(|_| start.len() < cell.len());
    &start[..last_gap.filter(|&gap| gap > 3900).unwrap_or(start.len())]
}

/// Reads `7`, `7.0`, `7 wins` or `1,200`.
pub fn count(cell: &str) -> Option<u64> {
    let whole = [".0", ".00", ",0", ",00", " wins", " win"]
        .iter()
        .find_map(|ending| cell.strip_suffix(ending))
        .unwrap_or(cell);
    let groups: Vec<_> = start(whole).split([',', '\u{a0}', '\u{202f}']).collect();
    let is_sound = groups[1..].iter().all(|group| group.len() == 3) && whole.len() < 16;
    groups.concat().parse().ok().filter(|_| is_sound)
}

pub fn counts(cells: &[&str]) -> Option<Vec<u64>> {
    cells.iter().map(|cell| count(cell)).collect()
}

//! Pasted text, cut into rows of cells.

use crate::language::vocabulary::SHEET_UNITS;
use crate::model::link::narrow;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use penney::number::ungrouped;

/// Later columns are never given a role of their own.
pub const WIDEST: usize = 40;

pub struct Record {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// How many of its cells are meant for numbers.
    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| is_numeric(cell)).count()
    }

    pub fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }
}

/// The mark that is in most lines separates the cells. Among equals, the least likely in a name.
pub fn delimiter(text: &str) -> char {
    let sample = Vec::from_iter(text.split(['\n', '\r']).take(500));
    let has =
        |line: &str, mark: char| line.split('"').step_by(2).any(|unquoted| unquoted.contains(mark));
    let lines_with = |mark: &char| sample.iter().filter(|line| has(line, *mark)).count();
    let marks = ['|', ',', ';', '\t'].into_iter().filter(|mark| lines_with(mark) > 0);
    marks.max_by_key(lines_with).unwrap_or(',')
}

pub struct Records<'a> {
    reader: Reader,
    rest: &'a [u8],
    line: usize,
    cell: Vec<u8>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter(text) as u8).build();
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
                    record.cells.push(cleaned(&cell));
                    if record_end {
                        return Some(record);
                    }
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return None,
            }
        }
    }
}

/// Without padding, a Markdown rule or fence, or what our own export adds to keep text from a spreadsheet.
fn cleaned(cell: &str) -> String {
    let is_padding = |letter: char| letter.is_whitespace() || "\"\u{feff}\u{200b}".contains(letter);
    let cell = cell.trim_matches(is_padding);
    if cell.starts_with("```") || cell.chars().all(|letter| ":-".contains(letter)) {
        return String::new();
    }
    let bare = cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell);
    bare.replace('⁄', "/").replace('∶', ":")
}

/// Whether a spreadsheet could take this text for a formula, a number or a date. Such text is exported
/// after an apostrophe, and so is text that would otherwise lose an apostrophe of its own.
pub fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim_start();
    text.starts_with(|first: char| "=+-@＝＋－＠".contains(first) || first.is_ascii_digit())
}

/// Enough of a cell to tell what it holds, since one cell may be a megabyte of tosses.
pub fn start(cell: &str) -> &str {
    let start = &cell[..cell.floor_char_boundary(4000)];
    let last_gap = start.rfind([' ', ',']).filter(|_| start.len() < cell.len());
    &start[..last_gap.filter(|&gap| gap > 3900).unwrap_or(start.len())]
}

/// Reads `7`, `7.0`, `7 wins`, `1,200` or `1.200`.
pub fn count(cell: &str) -> Option<u64> {
    if cell.len() > 40 || !cell.starts_with(|first: char| first.is_numeric() || first == '+') {
        return None;
    }
    let figures = cell.trim_end_matches(char::is_alphabetic);
    let unit = cell[figures.len()..].to_lowercase();
    if !unit.is_empty() && !SHEET_UNITS.has(&unit) {
        return None;
    }
    // A group may be called 7A or 1a, so a word stands apart from its number. A Chinese one need not.
    let figures = if unit.is_ascii() && !unit.is_empty() {
        figures.strip_suffix(' ')?
    } else {
        figures.trim_end()
    };
    let figures = String::from_iter(figures.chars().map(narrow));
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|ending| figures.strip_suffix(ending));
    let whole = whole.unwrap_or(&figures);
    let digits =
        ungrouped(whole.strip_prefix('+').unwrap_or(whole), &[',', '.', '\u{a0}', '\u{202f}']);
    digits.filter(|_| whole.len() < 16)?.parse().ok()
}

/// Whether a cell is meant for a number, even one that is no number of wins.
pub fn is_numeric(cell: &str) -> bool {
    let is_figures = cell.len() < 8 && cell.chars().all(|letter| "0123456789.,-−".contains(letter));
    !cell.is_empty() && is_figures || count(cell).is_some()
}

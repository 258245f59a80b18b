//! Pasted text, cut into rows of cells.

use crate::language::vocabulary::SHEET_UNITS;
use crate::model::read::whole;
use csv::{Reader, ReaderBuilder, StringRecord};
use penney::number::narrow;

/// Later columns are never given a role of their own.
pub const WIDEST: usize = 40;

const NEWLINES: [char; 2] = ['\r', '\n'];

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
    let sample: Vec<&str> = text.split(NEWLINES).take(500).collect();
    let has =
        |line: &str, mark: char| line.split('"').step_by(2).any(|unquoted| unquoted.contains(mark));
    let lines_with = |mark: &char| sample.iter().filter(|line| has(line, *mark)).count();
    let marks = ['|', ',', ';', '\t'].into_iter().filter(|mark| lines_with(mark) > 0);
    marks.max_by_key(lines_with).unwrap_or(',')
}

/// The rows of a text, with their line numbers. These are counted here, because `csv` gives a row
/// the line of any blank ones before it, and does not count a lone carriage return.
pub struct Records<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// The byte at which the latest row starts.
    row_start: usize,
    /// The line on which it starts.
    line: usize,
}

impl<'a> Records<'a> {
    pub fn new(sheet: &'a str) -> Self {
        // The reader skips a byte order mark only if nothing comes before it.
        let text = sheet.trim_start_matches(NEWLINES);
        let blank_lines = line_breaks(&sheet[..sheet.len() - text.len()]);
        let reader = ReaderBuilder::new()
            .delimiter(delimiter(sheet) as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        Self { text, reader, row_start: 0, line: 1 + blank_lines }
    }

    pub fn bytes_left(&self) -> usize {
        self.unread().len()
    }

    fn unread(&self) -> &'a str {
        &self.text[self.reader.position().byte() as usize..]
    }
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let row_start = self.text.len() - self.unread().trim_start_matches(NEWLINES).len();
        self.line += line_breaks(&self.text[self.row_start..row_start]);
        self.row_start = row_start;

        let mut row = StringRecord::new();
        // There can be no error: the text is valid UTF-8 in memory, and rows may differ in length.
        let has_row = self.reader.read_record(&mut row).ok()?;
        has_row.then(|| Record { line: self.line, cells: row.iter().map(cleaned).collect() })
    }
}

fn line_breaks(text: &str) -> usize {
    text.matches(NEWLINES).count() - text.matches("\r\n").count()
}

/// Without padding, a Markdown rule or fence, or the guards that our own export adds.
fn cleaned(cell: &str) -> String {
    let is_padding = |letter: char| letter.is_whitespace() || "\"\u{feff}\u{200b}".contains(letter);
    let cell = cell.trim_matches(is_padding);
    if cell.starts_with("```") || cell.chars().all(|letter| ":-".contains(letter)) {
        return String::new();
    }
    let bare = cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell);
    bare.replace('⁄', "/").replace('∶', ":")
}

/// Whether a spreadsheet could take this text for a formula, a number or a date. Such text is
/// exported after an apostrophe, and so is text that would otherwise lose an apostrophe of its own.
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
    // A group may be called 7A or 1a, so a word stands apart from its number. A Chinese one need
    // not.
    let figures = if unit.is_ascii() && !unit.is_empty() {
        figures.strip_suffix(' ')?
    } else {
        figures.trim_end()
    };
    // A group may be called 1E3 or 8/2, so a count has only digits and the marks between them.
    let figures: String = figures.chars().map(narrow).collect();
    let figures = figures.strip_prefix('+').unwrap_or(&figures);
    let is_plain = |letter: char| letter.is_ascii_digit() || ",.\u{a0}\u{202f}".contains(letter);
    let is_count = figures.chars().all(is_plain) && !figures.ends_with([',', '.']);
    whole(figures, 0..=10u64.pow(15)).ok().filter(|_| is_count)
}

/// Whether a cell is meant for a number, even one that is no number of wins.
pub fn is_numeric(cell: &str) -> bool {
    let is_figures = cell.len() < 8 && cell.chars().all(|letter| "0123456789.,-−".contains(letter));
    !cell.is_empty() && is_figures || count(cell).is_some()
}

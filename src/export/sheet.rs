//! A table as CSV, Markdown or LaTeX.

use super::latex;
use crate::model::results::needs_guard;
use crate::words::{self, say};
use penney::Fraction;

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// What the text stands for, where a spreadsheet could not tell.
    pub number: Option<Fraction>,
}

impl Cell {
    pub fn number(text: String, number: &Fraction) -> Self {
        Self { text, number: Some(number.clone()) }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, number: None }
    }
}

#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// The header first.
    pub rows: Vec<Vec<Cell>>,
    /// What goes under the table, if anything.
    pub note: String,
}

impl Sheet {
    pub fn new(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Self {
        Self::of_cells(header, rows.map(cells).collect())
    }

    pub fn of_cells(header: Vec<String>, mut rows: Vec<Vec<Cell>>) -> Self {
        rows.insert(0, cells(header));
        Self { rows, note: String::new() }
    }

    /// With the mark that tells a spreadsheet it is UTF-8. Each column of numbers is repeated on the
    /// right, in decimals.
    pub fn csv(&self) -> String {
        let has_numbers =
            |&column: &usize| self.rows.iter().any(|row| row[column].number.is_some());
        let repeated = Vec::from_iter((0..self.rows[0].len()).filter(has_numbers));
        // Where the comma is the decimal mark, Excel expects semicolons.
        let separator = if words::decimal_mark() == ',' { ";" } else { "," };
        let mut text = String::from('\u{feff}');
        for (place, row) in self.rows.iter().enumerate() {
            let decimal = |&column: &usize| match &row[column] {
                Cell { text, .. } if place == 0 => {
                    csv_cell(&say!(column_as_decimal, column = text))
                }
                Cell { number, .. } => number.as_ref().map_or(String::new(), words::plain_decimal),
            };
            let cells =
                row.iter().map(|cell| csv_cell(&cell.text)).chain(repeated.iter().map(decimal));
            text += &(Vec::from_iter(cells).join(separator) + "\r\n");
        }
        text + &self.noted("\r\n", csv_cell)
    }

    pub fn markdown(&self) -> String {
        let line = |row: &Vec<Cell>| {
            Vec::from_iter(row.iter().map(|it| markdown_text(&it.text))).join(" | ")
        };
        let mut lines = Vec::from_iter(self.rows.iter().map(line));
        lines.insert(1, vec!["---"; self.rows[0].len()].join(" | "));
        String::from_iter(lines.iter().map(|line| format!("| {line} |\n")))
            + &self.noted("\n", markdown_text)
    }

    pub fn latex(&self) -> String {
        latex::preamble() + &latex::tables(&self.rows) + &self.noted("\n", latex::text)
    }

    fn noted(&self, newline: &str, write: fn(&str) -> String) -> String {
        if self.note.is_empty() {
            String::new()
        } else {
            [newline, &write(&self.note), newline].concat()
        }
    }
}

fn cells(texts: Vec<String>) -> Vec<Cell> {
    texts.into_iter().map(Cell::from).collect()
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A spreadsheet reads 2/3 as a date, 7:1 as a time, 011 as eleven and =A1 as a formula. A fraction or
/// odds gets a look-alike sign that means nothing to it, and other risky text an apostrophe.
fn csv_cell(text: &str) -> String {
    let text = text.replace('−', "-");
    let mark = words::decimal_mark();
    let unsigned =
        text.strip_prefix('-').unwrap_or(&text).trim_end_matches(['%', '\u{a0}', '\u{202f}']);
    let is_pair =
        |sign| unsigned.split_once(sign).is_some_and(|(a, b)| is_digits(a) && is_digits(b));
    // No pattern has a point or a minus in it, but 1E5 could be one.
    let is_scientific = unsigned.split_once('E').is_some_and(|(digits, power)| {
        let is_plain =
            is_digits(&digits.replacen(mark, "", 1)) && is_digits(power.trim_start_matches('-'));
        is_plain && unsigned.contains([mark, '-'])
    });
    let is_number = is_pair(mark)
        || is_scientific
        || is_digits(unsigned)
            && unsigned.len() < 16
            && (unsigned == "0" || !unsigned.starts_with('0'));
    let safe = match () {
        () if is_number => return text.replace(char::is_whitespace, ""),
        () if is_pair('/') || is_pair(':') => {
            text.replace('/', "⁄").replace(':', "∶").replace('-', "−")
        }
        () if needs_guard(&text) => format!("'{text}"),
        () => text.clone(),
    };
    if safe.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", safe.replace('"', "\"\""))
    } else {
        safe
    }
}

pub(super) fn markdown_text(text: &str) -> String {
    let escape = |letter: char| match letter {
        _ if letter.is_control() => " ".into(),
        // GitHub looks for mathematics after it has read the escapes.
        '$' => "<span>\\$</span>".into(),
        _ if "\\`*_[]<>|&~#".contains(letter) => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_gets_no_date_time_or_formula() {
        let cases = [
            ("2/3", "2⁄3"),
            ("−1/3", "−1⁄3"),
            ("7:1", "7∶1"),
            ("011", "'011"),
            ("3-4", "'3-4"),
            (" =SUM(A1)", "' =SUM(A1)"),
            ("@x,\"y\"", "\"'@x,\"\"y\"\"\""),
            ("−0.25", "-0.25"),
            ("66.7%", "66.7%"),
            ("12", "12"),
            ("3E-40", "3E-40"),
            ("1E5", "'1E5"),
        ];
        for (text, expected) in cases {
            assert_eq!(csv_cell(text), expected);
        }
    }

    #[test]
    fn markup_in_a_name_stays_text() {
        let rows = [vec!["<b>|50%_".into(), "2/3".into()]];
        let sheet = Sheet::new(vec!["Group".into(), "Share".into()], rows.into_iter());
        assert_eq!(
            sheet.markdown(),
            "| Group | Share |\n| --- | --- |\n| \\<b\\>\\|50%\\_ | 2/3 |\n"
        );
        assert!(sheet.latex().contains("$<$b$>$$|$50\\%\\_ & $\\frac{2}{3}$\n"));
    }
}

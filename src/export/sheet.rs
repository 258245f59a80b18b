//! A table as CSV, Markdown or LaTeX.

use crate::model::results::needs_guard;

/// Rows of text, the header first.
#[derive(Clone, PartialEq)]
pub struct Sheet(pub Vec<Vec<String>>);

impl Sheet {
    pub fn new(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Self {
        Self([header].into_iter().chain(rows).collect())
    }

    /// With the mark that tells a spreadsheet it is UTF-8.
    pub fn csv(&self) -> String {
        format!("\u{feff}{}", self.lines(csv_cell, ",").join("\r\n") + "\r\n")
    }

    pub fn markdown(&self) -> String {
        let mut lines = self.lines(markdown_text, " | ");
        lines.insert(1, vec!["---"; self.0[0].len()].join(" | "));
        lines.iter().map(|line| format!("| {line} |\n")).collect()
    }

    pub fn latex(&self) -> String {
        let lines = self.lines(latex_cell, " & ");
        let (columns, body) = ("c".repeat(self.0[0].len() - 1), lines[1..].join(" \\\\\n"));
        format!(
            "\\begin{{tabular}}{{l|{columns}}}\n{} \\\\ \\hline\n{body}\n\\end{{tabular}}\n",
            lines[0]
        )
    }

    fn lines(&self, write: fn(&str) -> String, between: &str) -> Vec<String> {
        self.0
            .iter()
            .map(|row| row.iter().map(|cell| write(cell)).collect::<Vec<_>>().join(between))
            .collect()
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A spreadsheet reads 2/3 as a date, 7:1 as a time, 011 as eleven and =A1 as a formula. A fraction or
/// odds gets a look-alike sign that means nothing to it, and other risky text an apostrophe.
fn csv_cell(text: &str) -> String {
    let text = text.replace('−', "-");
    let unsigned = text.strip_prefix('-').unwrap_or(&text).trim_end_matches('%');
    let is_pair =
        |sign| unsigned.split_once(sign).is_some_and(|(a, b)| is_digits(a) && is_digits(b));
    let is_number = is_pair('.')
        || is_digits(unsigned)
            && unsigned.len() < 16
            && (unsigned == "0" || !unsigned.starts_with('0'));
    let safe = match () {
        () if is_number => text.clone(),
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
        '\r' | '\n' => " ".into(),
        _ if "\\`*_[]<>|$&~#".contains(letter) => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

fn latex_cell(text: &str) -> String {
    match text.split_once('/') {
        Some((top, bottom)) if is_digits(top) && is_digits(bottom) => {
            format!("$\\frac{{{top}}}{{{bottom}}}$")
        }
        // After a line break, a bracket or a star would be read as its argument.
        _ if text.starts_with(['[', '*']) => format!("{{}}{}", latex_text(text)),
        _ => latex_text(text),
    }
}

pub(super) fn latex_fraction(value: &penney::Fraction) -> String {
    if value.is_integer() {
        value.to_string()
    } else {
        format!("\\frac{{{}}}{{{}}}", value.numer(), value.denom())
    }
}

pub(super) fn latex_text(text: &str) -> String {
    let escape = |letter: char| match letter {
        '\\' => "\\textbackslash{}".into(),
        '^' | '~' => format!("\\{letter}{{}}"),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '<' | '>' | '|' => format!("${letter}$"),
        '−' => "$-$".into(),
        '\r' | '\n' => " ".into(),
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
        ];
        for (text, expected) in cases {
            assert_eq!(csv_cell(text), expected);
        }
    }

    #[test]
    fn markup_in_a_name_stays_text() {
        let sheet = Sheet(vec![
            vec!["Group".into(), "Share".into()],
            vec!["<b>|50%_".into(), "2/3".into()],
        ]);
        assert_eq!(
            sheet.markdown(),
            "| Group | Share |\n| --- | --- |\n| \\<b\\>\\|50%\\_ | 2/3 |\n"
        );
        assert!(sheet.latex().contains("$<$b$>$$|$50\\%\\_ & $\\frac{2}{3}$\n"));
    }
}

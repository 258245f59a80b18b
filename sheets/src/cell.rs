//! A workbook's cell as text.

use calamine::{Data, ExcelDateTime};

/// A formula's cell holds its value.
pub fn text(value: &Data) -> String {
    match value {
        Data::Float(number) => rounded(*number).to_string(),
        Data::DateTime(moment) => iso(moment),
        other => other.to_string(),
    }
}

/// To the 15 digits that a spreadsheet shows, so that 0.07 × 100 is 7.
fn rounded(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

fn iso(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let sign = if days < 0.0 { "-" } else { "" };
        let seconds = (days.abs() * 86_400.0).round() as u64;
        return format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    if days.fract() == 0.0 { date } else { format!("{date} {hour:02}:{minute:02}:{second:02}") }
}

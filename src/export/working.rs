//! The worked solution as Markdown with LaTeX.

use super::sheet::{latex_fraction, latex_text, markdown_text};
use crate::words::{self, Notation, Row, Symbol};

pub fn working(notation: Notation) -> String {
    let title = markdown_text(&words::matchup(notation.game));
    let mut text = format!("# {title}\n\n{}\n", markdown_text(&notation.meaning()));
    for lines in notation.working.steps() {
        text += &format!("\n{}\n", markdown_text(&notation.sentence(lines)));
        text.extend(lines.iter().flat_map(|line| notation.rows(line)).map(displayed));
    }
    text + &displayed(notation.conclusion())
}

fn displayed(row: Row) -> String {
    let upright = |text: &str| format!("\\text{{{}}}", latex_text(text).replace('$', ""));
    let set = |symbol: Symbol| match symbol {
        Symbol::Number(value) => latex_fraction(&value),
        Symbol::Text(text) => upright(&text),
        Symbol::At(function, node) => format!("{function}({})", upright(&node)),
        Symbol::Joint('×') => " \\times ".into(),
        Symbol::Joint(sign) => format!(" {sign} "),
        Symbol::Sign('…') => "\\dots".into(),
        Symbol::Sign(sign) => sign.into(),
    };
    format!("\n$${}$$\n", String::from_iter(row.into_iter().map(set)))
}

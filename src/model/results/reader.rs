//! What one row of pasted results means, given the rows above it.

use super::cells::{Record, Records, count, counts, start};
use super::{Group, Reading, RowFault, labels};
use crate::model::link::tosses;
use penney::page::{Face, Fault, Work};
use penney::{Game, Outcome, Play};

pub const MOST_WINS: u64 = 1_000_000;

enum Row {
    Wins(String, [u64; 2]),
    Tosses(String, Vec<Face>),
    Other(Reading),
}

pub struct Reader<'a> {
    game: &'a Game,
    play: Play,
    /// Where the header puts each player's wins.
    columns: Option<[usize; 2]>,
    /// Whether a group has been read, after which a row of words is a mistake and not a title.
    pub begun: bool,
    /// Whether three bare numbers are a group's number and its wins, and not wins and their total.
    numbered: bool,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, text: &str) -> Result<Self, Fault> {
        let triples =
            Records::new(text).take(200).filter_map(|line| counts(&filled(&line))?.try_into().ok());
        let triples: Vec<[u64; 3]> = triples.collect();
        let sums = triples.iter().filter(|[a, b, c]| a + b == *c).count();
        let counts_up =
            triples.len() > 1 && triples.iter().zip(1..).all(|(row, place)| row[0] == place);
        let numbered = counts_up || 2 * sums < triples.len();
        Ok(Self { game, play: Play::try_new(game, 0)?, columns: None, begun: false, numbered })
    }

    /// `None` for an empty row.
    pub async fn next(&mut self, line: &Record, work: &Work) -> Option<Reading> {
        filled(line).first()?;
        let reading = match self.read(line) {
            Ok(Row::Wins(name, wins)) => Reading::Group(Group { name, wins, ..Group::default() }),
            Ok(Row::Tosses(name, faces)) => self.play(name, &faces, work).await,
            Ok(Row::Other(reading)) => reading,
            Err(cause) => Reading::Fault(cause),
        };
        self.begun |= reading.is_group();
        Some(reading)
    }

    fn read(&mut self, line: &Record) -> Result<Row, RowFault> {
        let mut cells = filled(line);
        if cells.iter().any(|cell| cell.lines().count() > 2) {
            return Err(RowFault::OpenQuotation);
        }
        let typed = cells.join(", ");
        if cells.len() == 1 && !self.begun && labels::is_title(self.game, &typed) {
            return Ok(Row::Other(Reading::Title));
        }
        if cells.len() == 1 || cells.len() == 2 && cells[0].trim_end_matches(':').contains(':') {
            cells = self.split_by_hand(&typed);
            if cells.len() == 3
                && ["group", "team", "table", "pair"].contains(&&*cells[0].to_ascii_lowercase())
            {
                return Err(RowFault::LacksANumber(typed));
            }
        }
        if labels::is_total(cells[0]) {
            return Ok(Row::Other(Reading::Total(self.wins(line, &cells).ok().map(|row| row.1))));
        }
        if let Some(row) = self.winners(&cells) {
            return Ok(row);
        }
        if let Some(header) = self.header(line, &cells)? {
            return Ok(Row::Other(header));
        }
        if let Some(row) = self.raw_tosses(&cells)? {
            return Ok(row);
        }
        let is_numeric = |cell: &&str| {
            cell.chars().all(|letter| "0123456789.,-− ".contains(letter)) && cell.len() < 10
                || count(cell).is_some()
        };
        if !self.begun && self.columns.is_none() && !cells.iter().any(is_numeric) {
            self.numbered |= cells.len() == 3 && !cells[2].to_ascii_lowercase().contains("total");
            return Ok(Row::Other(Reading::Title));
        }
        self.wins(line, &cells).map(|(name, wins)| Row::Wins(name, wins))
    }

    /// A row typed with spaces or a stray separator: "Ann Lee 3 7", "Ann: H T T H".
    fn split_by_hand<'b>(&self, text: &'b str) -> Vec<&'b str> {
        let is_gap = |letter: char| letter.is_whitespace() || ",;:".contains(letter);
        let (mut name, mut cells) = (text, Vec::new());
        for _ in 0..2 {
            let (rest, last) = name.rsplit_once(is_gap).unwrap_or(("", name));
            if count(last).is_some() && !self.is_tosses(text) {
                cells.insert(0, last);
                name = rest.trim_end_matches(is_gap);
            }
        }
        if cells.len() < 2 {
            let mut starts = text.match_indices(is_gap).map(|gap| gap.0).take(6);
            let cut = starts.find(|&cut| !self.is_tosses(text) && self.is_tosses(&text[cut..]));
            (name, cells) = cut.map_or((text, vec![]), |cut| (&text[..cut], vec![&text[cut..]]));
        }
        [name].into_iter().filter(|name| !name.is_empty()).chain(cells).collect()
    }

    /// The first tosses in a cell, if that is what it holds.
    fn faces(&self, cell: &str) -> Vec<Face> {
        tosses(start(cell), &self.game.real_faces()).unwrap_or_default()
    }

    fn is_tosses(&self, cell: &str) -> bool {
        !self.faces(cell).is_empty()
    }

    /// A row that lists who won each game, as the worksheet does.
    fn winners(&self, cells: &[&str]) -> Option<Row> {
        let holder = |cell: &&str| labels::holder(self.game, cell).filter(|_| cell.len() > 1);
        let (name, games) = cells.split_at(usize::from(holder(&cells[0]).is_none()));
        let winners: Vec<_> = games.iter().map(holder).collect::<Option<_>>()?;
        let wins =
            [0, 1].map(|player| winners.iter().filter(|&&winner| winner == player).count() as u64);
        (winners.len() > 2).then(|| Row::Wins(name.concat(), wins))
    }

    fn header(&mut self, line: &Record, cells: &[&str]) -> Result<Option<Reading>, RowFault> {
        let is_run =
            cells.len() > 4 && cells.iter().rev().take(4).all(|cell| self.faces(cell).len() == 1);
        if !is_run && let Some([first, second]) = labels::columns(self.game, &line.cells)? {
            self.columns = Some([first, second]);
            return Ok(Some(Reading::Header { swapped: second < first }));
        }
        let tail = &cells[usize::from(count(cells[0]).is_none())..];
        let numbers_tosses = tail.len() > 3
            && counts(tail).is_some_and(|numbers| numbers.into_iter().eq(1..=tail.len() as u64));
        Ok((numbers_tosses && !self.begun).then_some(Reading::Header { swapped: false }))
    }

    /// Tosses in one cell or one to a cell, with or without a name before or after them.
    fn raw_tosses(&self, cells: &[&str]) -> Result<Option<Row>, RowFault> {
        let faces = self.game.real_faces();
        let singles = cells.iter().filter(|cell| self.faces(cell).len() == 1).count();
        let are_wins =
            cells.len() <= 3 && cells.len() > 1 && counts(&cells[cells.len() - 2..]).is_some();
        let mostly_faces = |cell: &str| {
            let letters = start(cell).chars().filter(|letter| letter.is_alphanumeric());
            let (all, faces) = (
                letters.clone().count(),
                letters.filter(|letter| faces.contains(&letter.to_ascii_uppercase())).count(),
            );
            all >= 4 && faces * 10 >= all * 7
        };
        let (length, last) = (cells.len(), cells[cells.len() - 1]);
        let is_run = |at: &usize| self.faces(cells[*at]).len() > 2 && count(cells[*at]).is_none();
        let run = match (0..length).filter(is_run).collect::<Vec<_>>()[..] {
            _ if are_wins || faces.is_empty() => return Ok(None),
            _ if singles >= 2 && singles * 2 >= length => {
                let is_named_last = last.chars().count() > 1 && !self.is_tosses(last);
                match self.faces(cells[0]).len() {
                    1 => 0..length - usize::from(is_named_last),
                    _ => 1..length,
                }
            }
            _ if length <= 2 && (self.is_tosses(last) || mostly_faces(last)) => length - 1..length,
            [] if !mostly_faces(cells[0]) || count(last).is_some() => return Ok(None),
            _ if length > 2 && count(last).is_some() => return Ok(None),
            [] => 0..1,
            [at] if singles == 0 => at..at + 1,
            _ => return Err(RowFault::SpreadTosses),
        };
        let mut read = Vec::new();
        for cell in &cells[run.clone()] {
            read.extend(tosses(cell, &faces).map_err(RowFault::Misspelt)?);
        }
        let name = (0..length).find(|at| !run.contains(at)).map_or("", |at| cells[at]);
        Ok(Some(Row::Tosses(name.into(), read)))
    }

    fn wins(&self, line: &Record, cells: &[&str]) -> Result<(String, [u64; 2]), RowFault> {
        let placed = self.columns.filter(|_| filled(line).len() == cells.len() && cells.len() > 1);
        let swapped = self.columns.is_some_and(|[first, second]| second < first);
        let (name, mut wins) = match (placed, cells) {
            // A header over the wins alone says only which way round they are.
            (Some(columns), _) if columns.iter().min() != Some(&0) || count(cells[0]).is_some() => {
                let cell = |at: usize| line.cells.get(at).map_or("", String::as_str);
                let name = (0..line.cells.len())
                    .filter(|at| !columns.contains(at))
                    .map(cell)
                    .find(|cell| !cell.is_empty());
                let mut wins = columns.map(cell);
                wins.rotate_left(usize::from(swapped));
                (name.unwrap_or(""), wins)
            }
            (_, &[a, b]) if count(a).is_some() => ("", [a, b]),
            (_, &[name, a, b]) if count(name).is_none() || self.numbered => (name, [a, b]),
            (_, &[name, a, b, total])
                if counts(&[a, b, total]).is_some_and(|n| n[0] + n[1] == n[2]) =>
            {
                (name, [a, b])
            }
            (_, [] | [_] | [_, _]) => return Err(RowFault::Incomplete(cells.join(", "))),
            _ => return Err(RowFault::UnclearWins),
        };
        wins.rotate_left(usize::from(swapped));
        let read = |cell: &str| match count(cell) {
            Some(wins) if wins <= MOST_WINS => Ok(wins),
            Some(_) => Err(RowFault::TooManyWins(cell.into())),
            None if cell.is_empty() => Err(RowFault::MissingWins),
            None => Err(RowFault::NotWins(cell.into())),
        };
        Ok((name.into(), [read(wins[0])?, read(wins[1])?]))
    }

    async fn play(&self, name: String, faces: &[Face], work: &Work) -> Reading {
        let mut play = self.play.clone();
        let mut group = Group { name, tosses: faces.len(), ..Group::default() };
        for &face in faces {
            work.spend(100).await;
            match play.enter(face).map(|toss| toss.outcome) {
                Ok(None) => group.left_over += 1,
                Ok(Some(outcome)) => {
                    group.left_over = 0;
                    if let Outcome::Win(player) = outcome {
                        group.wins[player] += 1;
                        group.winners.push(player as u8);
                    }
                }
                Err(refusal) => return Reading::Fault(RowFault::Impossible(refusal)),
            }
        }
        Reading::Group(group)
    }
}

/// The cells that hold something other than a Markdown rule or fence.
fn filled(line: &Record) -> Vec<&str> {
    line.cells
        .iter()
        .map(String::as_str)
        .filter(|cell| !cell.starts_with("```"))
        .filter(|cell| {
            !cell.trim_matches(':').trim_start_matches("--").trim_start_matches('-').is_empty()
        })
        .collect()
}

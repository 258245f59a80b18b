//! What each column holds. It is decided once for a sheet, and the teacher may overrule it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Name,
    Wins(usize),
    /// Tosses, or the winner of each game.
    Tosses,
    Ignore,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Name, Self::Wins(0), Self::Wins(1), Self::Tosses, Self::Ignore];
}

/// Why nothing can be pooled until the teacher has answered.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The header calls the likeliest columns of wins something else.
    Headings([String; 2]),
    TwoReadings,
    /// A column holds the patterns themselves, so the numbers beside it may follow those.
    PatternsDown,
    /// The roles that were chosen give neither both players' wins nor tosses.
    Incomplete,
}

/// The teacher's own roles, and the header that they were chosen under.
#[derive(Clone, Debug, PartialEq)]
pub struct Chosen {
    pub roles: Vec<Role>,
    pub heading: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    pub roles: Vec<Role>,
    pub doubt: Option<Doubt>,
    /// Whether the last role, of tosses, also holds for every column after it.
    pub runs_on: bool,
    /// How many columns a header over the wins alone must be moved to stand over them.
    pub header_shift: usize,
    /// A column that holds the sum of the wins in most rows.
    pub(super) total: Option<usize>,
    /// Whether two numbers alone are wins with no name, and not a name with a number missing.
    pub(super) takes_bare_pairs: bool,
    /// Whether a first cell is a name even where it could be a toss, as in groups lettered A to H.
    pub(super) is_always_named: bool,
    /// Whether a row holds one toss or winner, and so continues the row above.
    pub(super) is_one_at_a_time: bool,
    pub(super) heading: String,
}

impl Columns {
    pub fn role(&self, column: usize) -> Option<Role> {
        let running_on = self.roles.last().filter(|&&last| self.runs_on && last == Role::Tosses);
        self.roles.get(column).or(running_on).copied()
    }

    pub(super) fn place_of(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    /// Where each player's wins are, if both have a column.
    pub(super) fn wins(&self) -> Option<[usize; 2]> {
        Some([self.place_of(Role::Wins(0))?, self.place_of(Role::Wins(1))?])
    }

    /// The roles as they stand.
    pub fn confirmed(&self) -> Chosen {
        Chosen { roles: self.roles.clone(), heading: self.heading.clone() }
    }

    /// The same with one changed. A role that only one column can have is traded with that column.
    pub fn giving(&self, column: usize, role: Role) -> Chosen {
        let mut chosen = self.confirmed();
        match self.place_of(role).filter(|_| matches!(role, Role::Name | Role::Wins(_))) {
            Some(other) => chosen.roles.swap(column, other),
            None => chosen.roles[column] = role,
        }
        chosen
    }
}

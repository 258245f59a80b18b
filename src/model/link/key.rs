//! Every key of a link. docs/links.md says what each means.

use penney::page::Setting;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    Patterns,
    Pick,
    Reply,
    Rules,
    Faces,
    P,
    Weights,
    Next,
    Cycle,
    After,
    Limit,
    Score,
    Zeros,
    Green,
    Ties,
    Stop,
    #[strum(serialize = "group")]
    Relabelling,
    Seed,
    Seeded,
    Tosses,
    Played,
    Names,
    Lang,
    View,
    Embed,
    Height,
    Present,
    Hide,
    Theme,
    Format,
    Numbered,
    Slide,
    Votes,
    Lesson,
    Sheet,
    Channel,
    Background,
    Colours,
    Font,
    Caption,
    Results,
    Ask,
    Within,
    Sure,
    Turns,
    N,
    K,
    Overlap,
    Of,
    Step,
    Games,
    Stake,
    Match,
    Evening,
    Risk,
    Range,
    Numbers,
}

/// What a key is about, which decides when it is kept and when it is dropped.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    /// The game, apart from its chances and settings.
    Game,
    Chances,
    /// The settings of the game's rules.
    Settings,
    Tosses,
    Display,
    /// How an embed belongs to its post.
    Post,
    /// The lab's question.
    Question,
    /// What single figures are asked.
    Figure,
}

impl Group {
    pub fn keys(self) -> Vec<Key> {
        Key::VARIANTS.iter().copied().filter(|key| key.group() == self).collect()
    }
}

/// What a key's text is made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// Each language shows and takes its own letters for them.
    Faces,
    /// Someone's own words, which are kept just as they were typed.
    Prose,
    /// With the text that a blank field stands for.
    Value { usual: &'static str },
}

impl Key {
    pub fn group(self) -> Group {
        self.describe().0
    }

    pub fn holds(self) -> Holds {
        self.describe().1
    }

    /// The text that a blank field stands for.
    pub fn usual(self) -> &'static str {
        if let Holds::Value { usual } = self.holds() { usual } else { "" }
    }

    /// The one table of keys. A new key does not compile until it is here.
    fn describe(self) -> (Group, Holds) {
        use Key::*;
        let value = Holds::Value { usual: "" };
        let usually = |usual| Holds::Value { usual };
        match self {
            Patterns | Pick | After => (Group::Game, Holds::Faces),
            Faces => (Group::Game, Holds::Prose),
            Reply | Rules | Limit => (Group::Game, value),
            P => (Group::Chances, usually("1/2")),
            Weights | Next | Cycle => (Group::Chances, value),
            Score | Zeros | Green | Ties | Stop | Relabelling => (Group::Settings, value),
            Tosses => (Group::Tosses, Holds::Faces),
            Seed | Seeded | Played => (Group::Tosses, value),
            Names => (Group::Display, Holds::Prose),
            Lang | View | Embed | Height | Present | Hide | Theme | Format | Numbered | Slide
            | Votes | Lesson | Sheet => (Group::Display, value),
            Channel => (Group::Post, Holds::Prose),
            Background | Colours | Font | Caption | Results => (Group::Post, value),
            Of => (Group::Question, Holds::Faces),
            Within => (Group::Question, usually("20")),
            Sure => (Group::Question, usually("90%")),
            Turns => (Group::Question, usually("2")),
            N => (Group::Question, usually("100")),
            Ask | K | Overlap => (Group::Question, value),
            Stake => (Group::Figure, usually("1:1")),
            Match => (Group::Figure, usually("5")),
            Evening => (Group::Figure, usually("20")),
            Risk => (Group::Figure, usually("5%")),
            Range => (Group::Figure, usually("31")),
            Step | Games | Numbers => (Group::Figure, value),
        }
    }

    /// Those that say what the game is, apart from the settings of its rules.
    pub fn of_the_game() -> Vec<Self> {
        [Group::Game.keys(), Group::Chances.keys()].concat()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn of(setting: &Setting) -> Self {
        match setting {
            Setting::Scoring(_) => Self::Score,
            Setting::Zeros(_) => Self::Zeros,
            Setting::Green(_) => Self::Green,
            Setting::Ties(_) => Self::Ties,
            Setting::Stop(_) => Self::Stop,
            Setting::Relabelling(_) => Self::Relabelling,
        }
    }
}

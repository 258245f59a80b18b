//! Every key of a link. docs/links.md says what each means.

use penney::page::Setting;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    // The game.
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
    // The settings of its rules.
    Score,
    Zeros,
    Green,
    Ties,
    Stop,
    Group,
    // Its tosses.
    Seed,
    Seeded,
    Tosses,
    Played,
    // How it is shown.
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
    // How an embed belongs to its post.
    Channel,
    Background,
    Colours,
    Font,
    Caption,
    Results,
    // The lab's question.
    Ask,
    Within,
    Sure,
    Turns,
    N,
    K,
    Overlap,
    Of,
    // What single figures are asked.
    Step,
    Games,
    Stake,
    Match,
    Evening,
    Risk,
    Range,
    Numbers,
}

impl Key {
    pub const GAME: [Self; 11] = [
        Self::Patterns,
        Self::Pick,
        Self::Reply,
        Self::Rules,
        Self::Faces,
        Self::P,
        Self::Weights,
        Self::Next,
        Self::Cycle,
        Self::After,
        Self::Limit,
    ];
    /// Those whose text is made of faces.
    pub const LETTERED: [Self; 5] =
        [Self::Patterns, Self::Pick, Self::After, Self::Tosses, Self::Of];
    pub const POST: [Self; 5] =
        [Self::Channel, Self::Background, Self::Colours, Self::Font, Self::Caption];
    pub const CHANCES: [Self; 4] = [Self::P, Self::Weights, Self::Next, Self::Cycle];
    pub const QUESTION: [Self; 8] = [
        Self::Ask,
        Self::Within,
        Self::Sure,
        Self::Turns,
        Self::N,
        Self::K,
        Self::Overlap,
        Self::Of,
    ];
    pub const SETTINGS: [Self; 6] =
        [Self::Score, Self::Zeros, Self::Green, Self::Ties, Self::Stop, Self::Group];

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
            Setting::Relabelling(_) => Self::Group,
        }
    }
}

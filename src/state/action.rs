//! Everything that a reader can do.

use super::Order;
use crate::link::Link;
use penney::page::{Face, Simulation, Table};
use std::rc::Rc;

#[derive(Clone)]
pub enum Action {
    Open(Link),
    /// Sets a key of the link, or with empty text removes it.
    Set(&'static str, String),
    /// A player's field now holds this text.
    Type(usize, String),
    /// A pattern chosen by tapping. The hustler answers a new opening at once.
    Pick(usize, String),
    /// These patterns, with or without a best reply after them.
    Race(Vec<String>, bool),

    Play(Order),
    Undo,
    Stop,
    /// From the first toss, with the seed put in the link.
    Replay,
    /// From the first toss, with a new seed.
    Restart,
    Autoplay(bool),
    Speed(usize),
    /// Autoplay's next step is due.
    Beat,
    /// Time has passed and work may have got further.
    Tick,

    Point(Option<(usize, usize)>),
    /// How far the lower pattern is slid along in Conway's figure.
    Slide(usize),
    /// Plays a figure's animation again.
    Encore,
    Vote(usize, String),
    Secret(usize, String),
    KeepSimulation(Rc<Simulation>, f64),
    StartDrill(Rc<Table>),
    DrillPress(Face),
    DrillOn,

    Results(Rc<str>),
    /// A file's text takes the place of the results.
    OpenResults(String),
    /// Counts the rows of another game for this one.
    AdoptResults(Rc<str>),
    ClearResults,
    UndoResults,
    /// What storage now holds under a key, from this tab's start or from another tab.
    Stored(String, String),

    Show(Option<Overlay>),
    ShareFigure(&'static str),
    ShareHost(String),
    Notify(&'static str),
    /// For the shell to carry out.
    Ask(Request),
}

/// What covers the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Menu,
    Share,
    Keys,
    QrCode,
    Blank,
}

/// What only the browser can do.
#[derive(Clone)]
pub enum Request {
    Copy(String),
    Save {
        name: String,
        text: String,
    },
    /// The figure in the Share dialog, as SVG or PNG by the name's ending.
    SavePicture {
        name: String,
        alt: String,
    },
    SaveApp,
    Print,
    /// Read the file that was just chosen into the results box.
    ReadResults,
    Present(bool),
}

//! Every figure, and the one list through which views, embeds, slides and exports reach them.
//!
//! A figure is a function from a [`Scene`] to markup and a caption. It keeps no state of its own.

mod answers;
mod bets;
mod bias;
mod class;
mod controls;
mod conway;
mod drill;
mod equations;
pub mod events;
mod fairness;
mod graph;
mod length;
mod list;
mod nocoin;
mod options;
pub mod parts;
mod picker;
mod play;
mod replies;
mod ring;
mod scene;
mod score;
mod simulation;
mod stages;
mod svg;
mod table;
mod tape;
mod trick;
mod worksheet;

pub use answers::headline_answers;
pub use class::{results, rows_understood};
pub use equations::{step_count, whole_working};
pub use fairness::thumbnail;
pub use nocoin::{heads, secret_numbers};
pub use options::{coin_options, game_options, play_options};
pub use picker::picker;
pub use play::{real_toss_buttons, real_toss_key, with_toss_keys};
pub use scene::{Page, Placing, Scene};
pub use simulation::is_simulating;
pub use worksheet::worksheet;

use crate::export::Sheet;
use crate::jobs::Missing;
use crate::link::View::{self, Class, Games, Hustle, Lab, NoCoin, Play, Table, Why};
use yew::prelude::*;

pub struct Figure {
    /// Its name in `embed=NAME`.
    pub name: &'static str,
    pub title: &'static str,
    pub view: View,
    pub draw: fn(&Scene) -> Drawing,
    /// Whether it gives the odds away and cannot hold them back itself.
    pub spoils: bool,
    /// Its table as text, if it is one.
    pub sheet: Option<AsSheet>,
    /// The fields that go with it when it stands alone.
    pub fields: Option<fn(&Page) -> Html>,
}

type AsSheet = fn(&Scene) -> Result<Sheet, Missing>;

pub type Drawing = Result<Drawn, Missing>;

pub struct Drawn {
    pub body: Html,
    /// What the figure shows, in a sentence that can also serve as its alt text.
    pub caption: String,
    /// Progress, while it is still filling in.
    pub progress: Option<f32>,
}

fn drawn(parts: Vec<Html>, caption: String) -> Drawing {
    Ok(Drawn { body: parts::group(parts), caption, progress: None })
}

const fn figure(
    name: &'static str,
    title: &'static str,
    view: View,
    draw: fn(&Scene) -> Drawing,
) -> Figure {
    Figure { name, title, view, draw, spoils: true, sheet: None, fields: None }
}

pub static FIGURES: [Figure; 30] = [
    figure("play", "The game", Play, play::whole_game).discreet().asking(|page| picker(page, true)),
    figure("coin", "The coin and its tape", Play, play::tossing).discreet(),
    figure("graph", "The graph", Play, graph::alone).discreet(),
    figure("score", "The score", Play, score::draw).discreet(),
    figure("replies", "Every reply, ranked", Play, replies::ranked).with(replies::ranked_sheet),
    figure("trick", "The trick", Why, trick::draw),
    figure("walk", "A walk on the graph", Why, graph::walk).discreet(),
    figure("equations", "The equations", Why, equations::draw),
    figure("conway", "Conway’s shortcut", Why, conway::sliding),
    figure("gamblers", "Why the shortcut works", Why, conway::gamblers),
    figure("ring", "No pattern is best", Why, ring::rings),
    figure("paradox", "Slower can win", Why, ring::paradox),
    figure("table", "Every pair", Table, table::draw).with(table::sheet),
    figure("best", "The best reply to each opening", Table, replies::best)
        .with(replies::best_sheet),
    figure("beats", "What beats what", Table, ring::beats),
    figure("answers", "The exact answers", Lab, answers::draw).with(answers::sheet),
    figure("length", "When it ends", Lab, length::draw),
    figure("bias", "Odds against p", Lab, bias::draw),
    figure("simulation", "Simulation", Lab, simulation::draw),
    figure("bet", "The bet", Hustle, bets::bet),
    figure("match", "The risk in a match", Hustle, bets::match_risk),
    figure("openings", "The bet for every opening", Hustle, bets::openings).with(bets::sheet),
    figure("drill", "Drill", Hustle, drill::drill),
    figure("crib", "Crib card", Hustle, drill::crib),
    figure("compare", "Groups against the exact chance", Class, class::compare)
        .discreet()
        .with(class::sheet),
    figure("running", "The running share", Class, class::running).discreet(),
    figure("fairness", "Which rules make the game fair?", Games, fairness::draw)
        .with(fairness::sheet),
    figure("sticks", "Three sticks", NoCoin, nocoin::sticks).discreet().asking(secret_numbers),
    figure("excess", "The bias falls away", NoCoin, nocoin::excess),
    figure("counting", "Counting the triangles", NoCoin, nocoin::counting),
];

impl Figure {
    const fn discreet(self) -> Self {
        Self { spoils: false, ..self }
    }

    const fn with(self, sheet: AsSheet) -> Self {
        Self { sheet: Some(sheet), ..self }
    }

    const fn asking(self, fields: fn(&Page) -> Html) -> Self {
        Self { fields: Some(fields), ..self }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        FIGURES.iter().find(|figure| figure.name == name)
    }

    pub fn drawing(&self, scene: &Scene) -> Drawing {
        if self.spoils && scene.is_hidden() {
            return drawn(
                vec![parts::text("p", "veil", "?")],
                "Hidden until the answers are revealed.".into(),
            );
        }
        (self.draw)(scene)
    }

    fn way_on(&self, scene: &Scene) -> Html {
        let link = scene.state.link.clone();
        if self.view == Class && scene.game.players() == 2 {
            let class = link.in_view(Class).without(&["present"]);
            let is_elsewhere =
                scene.placing == Placing::Alone && scene.state.display.embed.is_none();
            return parts::only_if(is_elsewhere, scene.link("", "Mend them.".into(), class, false));
        }
        if scene.game.players() == 1 && matches!(self.view, Hustle | Class) {
            return scene.link("", "Add the best reply.".into(), link.with("reply", "best"), false);
        }
        if scene.game.set().has_chain && link.get("limit").is_some() {
            return scene.link(
                "",
                "Try it with no toss limit.".into(),
                link.without(&["limit"]),
                false,
            );
        }
        let is_classic = link.raw("patterns").is_none() && link.get("rules").is_none();
        let classic = link.playing(&Default::default());
        parts::only_if(
            !is_classic,
            scene.link("", "See it for the usual game.".into(), classic, false),
        )
    }

    /// The figure with its caption, or its progress, or why it cannot be drawn and the way on.
    pub fn framed(&self, scene: &Scene, drawing: Drawing) -> Html {
        let (body, caption, progress) = match drawing {
            Ok(Drawn { body, caption, progress }) => (body, caption, progress),
            Err(Missing::Working(progress)) => (Html::default(), String::new(), Some(progress)),
            Err(Missing::Refused(sentence)) => {
                let parts = vec![(sentence + " ").into(), self.way_on(scene)];
                (parts::tag("p", "refusal", parts), String::new(), None)
            }
        };
        html! {
            <figure class="figure" data-figure={self.name} aria-busy={progress.is_some().to_string()}>
                <div class="body">{ body }</div>
                { progress.map(parts::progress).unwrap_or_default() }
                if !caption.is_empty() {
                    <figcaption>{ caption }</figcaption>
                }
            </figure>
        }
    }
}

impl Scene<'_> {
    pub fn figure(&self, name: &str) -> Html {
        let figure = Figure::named(name).expect("views name only listed figures");
        figure.framed(self, figure.drawing(self))
    }
}

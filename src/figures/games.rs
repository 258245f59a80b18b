//! The rule sets side by side.

use super::common::{Frame, ready};
use super::stage::{Apparatus, Tape};
use crate::ask::questions::FairestRules;
use crate::ask::use_draft;
use crate::export::Sheet;
use crate::layout::{Axis, Picture, Plot};
use crate::model::{Activity, Command, Session, Shared};
use crate::ui::{Drawing, use_screen};
use crate::words::{self, Written, say};
use penney::page::{Fairness, approximate};
use penney::{Coin, Game, Rules};
use yew::prelude::*;

#[component]
pub fn FairnessChart() -> Html {
    let narrow = use_screen().narrow;
    let draft = use_draft(Ok(FairestRules {}));
    let draft = ready!(draft);
    let ranked = draft.so_far;
    let fair: Vec<String> =
        ranked.iter().filter(|each| each.is_fair).map(|each| words::quoted(&title(each))).collect();
    let caption = match draft.progress {
        Some(_) => say!(working_it_out),
        None => say!(fairness_caption, count = fair.len(), fair = words::all_of(fair.clone())),
    };
    let picture = chart(&ranked, narrow);
    let sheet = draft.progress.is_none().then(|| Callback::from(move |()| Ok(sheet(&ranked))));
    html! {
        <Frame caption={caption.clone()} progress={draft.progress} {sheet}>
            <Drawing {picture} summary={caption} />
        </Frame>
    }
}

fn title(each: &Fairness) -> String {
    words::story(each.game.rules()).title
}

fn chart(ranked: &[Fairness], narrow: bool) -> Picture {
    let edges = || ranked.iter().map(|each| approximate(&each.edge));
    let lowest = edges().fold(-0.01, f64::min);
    let highest = edges().fold(0.0, f64::max);
    let x = Axis::chances(lowest, highest + 0.25, &say!(axis_edge));
    let titles: Vec<String> = ranked.iter().map(title).collect();
    let mut plot = Plot::rows(Plot::room_for_rows(narrow, ranked.len()), x, &titles);
    for (row, (each, edge)) in ranked.iter().zip(edges()).enumerate() {
        let row = row as f64;
        let class = if edge > 0.0 { "solid p2" } else { "solid p1" };
        plot.block(class, (0.0, row - 0.32), (edge, row + 0.32));
        let (across, down) = plot.at((edge.max(0.0), row));
        let label = if each.is_fair { say!(fairness_fair) } else { words::percent(&each.edge) };
        plot.picture.text("small start", (across + 5.0, down), &label);
    }
    plot.line("axis", &[(0.0, -1.0), (0.0, ranked.len() as f64)]);
    plot.picture
}

fn sheet(ranked: &[Fairness]) -> Sheet {
    let row = |each: &Fairness| {
        vec![title(each), each.game.written(0), each.game.written(1), words::decimal(&each.edge, 6)]
    };
    let header =
        vec![say!(rules), say!(column_best_opening), say!(column_best_reply), say!(column_edge)];
    Sheet::new(header, ranked.iter().map(row))
}

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub rules: Rules,
}

/// A rule set's example, as it stands a few tosses in.
#[component]
pub fn Thumbnail(ThumbnailProps { rules }: &ThumbnailProps) -> Html {
    let Some(session) = short_game(rules) else { return Html::default() };
    html! {
        <div class="thumbnail" aria-hidden="true">
            <div>
                <Apparatus landed={&session} latest={&session} />
                <Tape game={session.game.clone()} tosses={session.now.tape.clone()} tossed=0 />
            </div>
        </div>
    }
}

fn short_game(rules: &Rules) -> Option<Shared<Session>> {
    let set = rules.set();
    let coin = Coin::try_fair(set.faces).ok()?;
    let game = Game::try_with_rules(rules.clone(), coin, &set.example).ok()?;
    // Any fixed seed will do.
    let seed = set.name.len() as u64;
    let mut session = Session::new(0, Activity::Looking, &game, seed).ok()?;
    while session.now.length < 7 && session.now.games() == 0 {
        session.enqueue(Command::Toss);
    }
    Some(Shared::new(session))
}

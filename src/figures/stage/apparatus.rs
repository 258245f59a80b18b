//! What stands where the coin does, under each rule set.

use super::asks::{AsksInTurn, AsksTogether};
use super::cards::CardTable;
use super::coin::{Coins, OneCoin};
use super::numbers::NumberLine;
use super::wheel::Wheel;
use crate::context::{use_animation, use_session};
use crate::figures::common::{ActionButton, Chip, GameProps};
use crate::model::{Action, Command, Session, Shared, Throw};
use crate::words::{self, say};
use penney::Rules;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct StageProps {
    /// What the reader has been shown.
    pub landed: Shared<Session>,
    /// The same, with any toss that is in the air.
    pub latest: Shared<Session>,
    #[prop_or_default]
    pub throw: Option<Throw>,
}

impl StageProps {
    pub fn is_in_the_air(&self) -> bool {
        self.landed != self.latest
    }
}

#[derive(PartialEq, Properties)]
pub struct LiveProps {
    #[prop_or(true)]
    pub can_toss: bool,
}

/// The page's own apparatus, which a tap tosses.
#[component]
pub fn LiveApparatus(&LiveProps { can_toss }: &LiveProps) -> Html {
    let landed = use_session();
    let animation = use_animation();
    let latest = animation.latest.unwrap_or_else(|| landed.clone());
    let rules = latest.game.rules();
    let has_something_to_tap = !matches!(rules, Rules::NoFlippancy | Rules::Order);
    let name = say!(toss_by_tapping, unit = words::unit(rules));
    html! {
        <div class="tappable">
            <Apparatus {landed} {latest} throw={animation.throw} />
            if has_something_to_tap {
                <ActionButton class="cover" label="" {name} action={can_toss.then_some(Action::Play(Command::Toss))} />
            }
        </div>
    }
}

#[component]
pub fn Apparatus(stage: &StageProps) -> Html {
    let (game, session) = (&stage.landed.game, stage.landed.clone());
    let points = session.now.tape.last().map_or([0; 2], |toss| toss.position.points);
    let coin = || html! { <OneCoin ..stage.clone() /> };
    let apparatus = match *game.rules() {
        Rules::Cards(_) => html! { <CardTable ..stage.clone() /> },
        Rules::Roulette { zeros, .. } => html! { <Wheel {zeros} stage={stage.clone()} /> },
        Rules::TwoCoin(_) => html! { <Coins ..stage.clone() /> },
        Rules::NoFlippancy => html! { <AsksInTurn {session} /> },
        Rules::Blended => html! { <div class="pair">{ coin() }<AsksTogether {session} /></div> },
        Rules::Order => html! { <NumberLine {session} /> },
        Rules::Orbit(_) => {
            html! { <div class="pair">{ coin() }<Relabellings game={game.clone()} /></div> }
        }
        _ => coin(),
    };
    html! {
        <div class={classes!("stage", stage.throw.map(<&str>::from))}>
            { apparatus }
            if game.set().shows_points {
                <div class="points">
                    <Chip player=0 text={points[0].to_string()} />
                    <span class="note">{ say!(points_name, unit = words::points_unit(game.rules())) }</span>
                    <Chip player=1 text={points[1].to_string()} />
                </div>
            }
        </div>
    }
}

/// The runs of tosses that each pattern stands for.
#[component]
fn Relabellings(GameProps { game }: &GameProps) -> Html {
    const SHOWN: usize = 6;
    let runs = |player| {
        let runs = game.stands_for(player, SHOWN + 1);
        let spelt: Vec<_> =
            runs.iter().take(SHOWN).map(|run| words::run(game.coin(), run)).collect();
        spelt.join(" ") + if runs.len() > SHOWN { " …" } else { "" }
    };
    html! { <div class="relabellings"><Chip player=0 text={runs(0)} /><Chip player=1 text={runs(1)} /></div> }
}

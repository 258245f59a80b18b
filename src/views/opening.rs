//! Play, when the link has no game in it: the bet first, and the odds below.

use crate::browser::frame;
use crate::context::{use_game, use_link, use_pending};
use crate::figures::{
    Figure, LiveGraph, MatchTable, NamedAnswer, PageLink, Phase, Shows, WithGame, use_phase,
};
use crate::model::link::Link;
use crate::model::{AnswerName, FigureName, View};
use crate::ui::{Button, Sentence};
use crate::words::{Written, say, slot};
use yew::prelude::*;

#[component]
pub fn Opening() -> Html {
    let is_match_alone = use_pending().rest_of_opening;
    let scroll = Callback::from(|()| frame::scroll_to(".how-i-know"));
    html! {
        <WithGame>
            <div class="opening">
                <MatchTable />
                if is_match_alone {
                    <div class="how-i-know to-come" />
                } else {
                    <Map />
                    <div class="signpost">
                        <Button label={say!(how_i_know)} onclick={scroll} />
                        <span class="note">{ say!(how_i_know_teaser) }</span>
                    </div>
                    <HowIKnow />
                }
            </div>
        </WithGame>
    }
}

/// The graph, which shows no chances until it is asked to.
#[component]
fn Map() -> Html {
    let game = use_game();
    let is_asked = use_state(|| false);
    let phase = use_phase();
    let shows = match phase {
        _ if *is_asked => Shows::Chances,
        Phase::Choosing | Phase::Thinking => Shows::Map,
        Phase::Playing | Phase::Ended(_) => Shows::Game,
    };
    let label = if *is_asked { say!(hide_the_odds) } else { say!(show_the_odds) };
    let onclick = Callback::from(move |()| is_asked.set(!*is_asked));
    // A tap on a node starts a new match, unless one is under way.
    let is_locked = matches!(phase, Phase::Thinking | Phase::Playing);
    html! {
        <div class={classes!("map", is_locked.then_some("locked"))}>
            <ContextProvider<FigureName> context={FigureName::Graph}>
                <LiveGraph {game} {shows} />
            </ContextProvider<FigureName>>
            <Button class="quiet" {label} {onclick} />
        </div>
    }
}

#[component]
fn HowIKnow() -> Html {
    let link = Link::clone(&use_link());
    let game = use_game();
    let lead = say!(how_i_know_lead, opening = game.written(0), reply = slot(0));
    let why = link.clone().in_view(View::Why);
    let free_play = link.spelt_out();
    html! {
        <div class="how-i-know">
            <div class="stack">
                <p class="lead">
                    <Sentence text={lead}>
                        <NamedAnswer name={AnswerName::Reply} value={game.spelt(1)}>
                            { game.written(1) }
                        </NamedAnswer>
                    </Sentence>
                </p>
                <Figure name={FigureName::Score} />
                <div class="controls">
                    <PageLink class="pill" to={why}>{ say!(see_why) }</PageLink>
                    <PageLink class="pill" to={free_play}>{ say!(choose_everything) }</PageLink>
                </div>
            </div>
            <Figure name={FigureName::Table} />
        </div>
    }
}

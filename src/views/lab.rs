use super::folded::FoldedSettings;
use crate::browser::frame;
use crate::context::{use_game, use_game_status, use_link};
use crate::figures::{
    CoinOptions, DisplayOptions, Figure, MemoryOptions, PageLink, QuestionSentence, RuleOptions,
    WithGame,
};
use crate::model::link::{Asking, Key, Link, ReadyCoin};
use crate::model::{FigureName, GameStatus, View};
use crate::ui::Drawers;
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn Lab() -> Html {
    html! {
        <div class="article lab">
            <div class="asking">
                // The sentence is the title to the eye, but it is made of fields.
                <h1 class="unseen">{ words::view_question(View::Lab) }</h1>
                <QuestionSentence />
                <Settings />
            </div>
            <WithGame><Answer /></WithGame>
            <FamousQuestions />
            <WithGame quiet=true><MoreAnswers /></WithGame>
        </div>
    }
}

/// The coin, the rules and the looks.
#[component]
fn Settings() -> Html {
    let is_race = use_link().asking().is_about_a_race();
    let in_sentence = [Key::Patterns, Key::Pick, Key::Reply];
    let status = use_game_status();
    let is_faulty =
        matches!(status, GameStatus::Faulty(fault) if !in_sentence.contains(&fault.key));
    let first_label = if is_race { say!(options_rules) } else { say!(options_coin) };
    let labels = vec![first_label, say!(options_looks)];
    html! {
        <FoldedSettings label={say!(lab_settings)} {is_faulty}>
            <CoinOptions />
            <Drawers {labels}>
                <div class="stack">
                    if is_race {
                        <RuleOptions />
                    }
                    <MemoryOptions />
                </div>
                <DisplayOptions />
            </Drawers>
        </FoldedSettings>
    }
}

/// The one answer and its distribution.
#[component]
fn Answer() -> Html {
    let game = use_game();
    let link = use_link();
    let explained = if game.is_a_wait() { Asking::Wait } else { Asking::Race };
    let has_working = game.set().has_chain && game.limit().is_none() && link.asking() == explained;
    let working = Link::clone(&link).in_view(View::Why);
    html! {
        <div class="beside at-a-glance">
            <div class="stack">
                <Figure name={FigureName::Question} />
                if has_working {
                    <PageLink class="quiet" to={working}>{ say!(see_the_working) }</PageLink>
                }
            </div>
            if game.set().has_chain {
                <Figure name={FigureName::Length} />
            }
        </div>
    }
}

#[component]
fn MoreAnswers() -> Html {
    let game = use_game();
    let is_race = use_link().asking().is_about_a_race();
    let can_bend =
        game.set().has_coin && game.coin().faces().len() == 2 && game.coin().is_independent();
    html! {
        <>
            <div class="beside">
                <Figure name={FigureName::Answers} />
                <div class="further">
                    <Figure name={FigureName::Simulation} />
                    if is_race && can_bend && !game.is_a_wait() {
                        <Figure name={FigureName::Bias} />
                    }
                </div>
            </div>
        </>
    }
}

#[component]
fn FamousQuestions() -> Html {
    use ReadyCoin::{Coin, Die, Letters, TwoDice};
    let link = use_link();
    let question = |name: String, coin: ReadyCoin, query: &str| {
        let to = Link::clone(&link).playing(&Link::parse(query).tossing(coin));
        html! { <PageLink class="pill" {to}>{ name }</PageLink> }
    };
    let questions = [
        question(say!(famous_two_heads), Coin, "patterns=HH,HT"),
        question(say!(famous_slower), Coin, "patterns=THTH,HTHH"),
        question(say!(famous_three), Coin, "patterns=HHTH,HTHH,THHH"),
        question(say!(famous_abracadabra), Letters, "patterns=ABRACADABRA"),
        question(say!(famous_alike), Die, "patterns=same(3)"),
        question(say!(famous_double_six), Die, "patterns=66,56"),
        question(say!(famous_sevens), TwoDice, "patterns=12,77"),
        question(say!(famous_five_heads), Coin, "patterns=H{5}&within=20"),
        question(say!(famous_reds), Coin, "faces=RB&p=18/37&patterns=R{10}&within=1000"),
        question(say!(famous_every_face), Die, "patterns=each(1|2|3|4|5|6)&sure=90%25"),
        question(say!(famous_count), Coin, "ask=count&patterns=HH&n=100"),
        question(say!(famous_streak), Coin, "ask=streak&n=100"),
        question(say!(famous_turns), Coin, "patterns=HH&turns=3"),
        question(say!(famous_sticky), Coin, "patterns=HTT,HHT&next=3,1;1,3"),
    ];
    // The list is below the answer that it changes.
    let onclick = Callback::from(|_| frame::scroll_to("body"));
    html! {
        <div class="famous" {onclick}>
            <h2>{ say!(famous_questions) }</h2>
            <div>{ for questions }</div>
        </div>
    }
}

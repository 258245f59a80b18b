use crate::browser::frame;
use crate::context::{use_game, use_link};
use crate::figures::{
    CoinOptions, DisplayOptions, Figure, MemoryOptions, PageLink, QuestionSentence, RuleOptions,
    Titled, WithGame,
};
use crate::model::link::{Asking, Link, ReadyCoin};
use crate::model::{FigureName, View};
use crate::ui::Drawers;
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn Lab() -> Html {
    let is_race = use_link().asking().is_about_a_race();
    html! {
        <div class="article lab">
            <div class="asking">
                <h1>{ words::view_question(View::Lab) }</h1>
                <QuestionSentence />
                <div class="tossing-with">
                    <CoinOptions />
                    <Drawers labels={vec![if is_race { say!(options_rules) } else { say!(options_coin) }, say!(options_looks)]}>
                        <div class="stack">
                            if is_race {
                                <RuleOptions />
                            }
                            <MemoryOptions />
                        </div>
                        <DisplayOptions />
                    </Drawers>
                </div>
            </div>
            <div class="answering"><WithGame><Answer /></WithGame></div>
            <FamousQuestions />
        </div>
    }
}

/// The one answer and its distribution, and then the panels that apply.
#[component]
fn Answer() -> Html {
    let game = use_game();
    let link = use_link();
    let is_race = link.asking().is_about_a_race();
    let has_working = game.set().has_chain
        && game.limit().is_none()
        && link.asking() == if game.is_a_wait() { Asking::Wait } else { Asking::Race };
    let can_bend =
        game.set().has_coin && game.coin().faces().len() == 2 && game.coin().is_independent();
    html! {
        <>
            <div class="beside at-a-glance">
                <div class="stack">
                    <Figure name={FigureName::Question} />
                    if has_working {
                        <PageLink to={Link::clone(&link).in_view(View::Why)}>{ say!(see_the_working) }</PageLink>
                    }
                </div>
                if game.set().has_chain {
                    <Figure name={FigureName::Length} />
                }
            </div>
            <div class="beside">
                <Titled name={FigureName::Answers} />
                <Titled name={FigureName::Simulation} />
            </div>
            if is_race && can_bend && !game.is_a_wait() {
                <Titled name={FigureName::Bias} />
            }
        </>
    }
}

#[component]
fn FamousQuestions() -> Html {
    let link = use_link();
    let famous = [
        (say!(famous_two_heads), ReadyCoin::Coin, "patterns=HH,HT"),
        (say!(famous_slower), ReadyCoin::Coin, "patterns=THTH,HTHH"),
        (say!(famous_three), ReadyCoin::Coin, "patterns=HHTH,HTHH,THHH"),
        (say!(famous_abracadabra), ReadyCoin::Letters, "patterns=ABRACADABRA"),
        (say!(famous_alike), ReadyCoin::Die, "patterns=same(3)"),
        (say!(famous_double_six), ReadyCoin::Die, "patterns=66,56"),
        (say!(famous_sevens), ReadyCoin::TwoDice, "patterns=12,77"),
        (say!(famous_five_heads), ReadyCoin::Coin, "patterns=H{5}&within=20"),
        (say!(famous_reds), ReadyCoin::Coin, "faces=RB&p=18/37&patterns=R{10}&within=1000"),
        (say!(famous_every_face), ReadyCoin::Die, "patterns=each(1|2|3|4|5|6)&sure=90%25"),
        (say!(famous_count), ReadyCoin::Coin, "ask=count&patterns=HH&n=100"),
        (say!(famous_streak), ReadyCoin::Coin, "ask=streak&n=100"),
        (say!(famous_turns), ReadyCoin::Coin, "patterns=HH&turns=3"),
        (say!(famous_sticky), ReadyCoin::Coin, "patterns=HTT,HHT&next=3,1;1,3"),
    ];
    // On a phone the list is below the answer that it changes.
    html! {
        <div class="famous" onclick={|_| frame::scroll_to("body")}>
            <h2>{ say!(famous_questions) }</h2>
            for (name, coin, query) in famous {
                <PageLink to={Link::clone(&link).playing(&Link::parse(query).tossing(coin))}>{ name }</PageLink>
            }
        </div>
    }
}

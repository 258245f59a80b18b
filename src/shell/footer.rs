//! What this is, where it came from, and how to take it away.

use crate::browser::files;
use crate::ui::{Button, Dialog, Sentence};
use crate::words::{say, slot};
use yew::prelude::*;

const LICENCE: &str = include_str!("../../LICENSE");
const FONTS_LICENCE: &str = include_str!("../../static/fonts/LICENSE.txt");

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    History,
    Licence,
}

#[component]
pub fn Footer() -> Html {
    let topic = use_state_eq(|| None);
    let show = |wanted| {
        let topic = topic.setter();
        Callback::from(move |()| topic.set(wanted))
    };
    let download = Callback::from(|()| files::save_app());
    html! {
        <footer>
            <div class="colophon">
                <p>{ say!(footer_about) }</p>
                <div class="controls">
                    <Button class="quiet" label={say!(history)} onclick={show(Some(Topic::History))} />
                    <Button class="quiet" label={say!(licence)} onclick={show(Some(Topic::Licence))} />
                    <Button class="quiet" label={say!(footer_download)} onclick={download} />
                </div>
            </div>
            if *topic == Some(Topic::History) {
                <Dialog title={say!(history)} class="wide" onclose={show(None)}>
                    { history() }
                </Dialog>
            } else if *topic == Some(Topic::Licence) {
                <Dialog title={say!(licence)} class="wide" onclose={show(None)}>
                    { licences() }
                </Dialog>
            }
        </footer>
    }
}

fn history() -> Html {
    let cite = |title: &'static str| html! { <cite lang="en" translate="no">{ title }</cite> };
    let text = say!(history_early, journal = slot(0), magazine = slot(1));
    let later = say!(history_later, annals = slot(0), today = slot(1));
    html! {
        <div class="stack">
            <p class="prose">
                <Sentence {text}>
                    { cite("Journal of Recreational Mathematics") }
                    { cite("Scientific American") }
                </Sentence>
            </p>
            <p class="prose">
                <Sentence text={later}>
                    { cite("Annals of Probability") }
                    { cite("Mathematics Today") }
                </Sentence>
            </p>
        </div>
    }
}

fn licences() -> Html {
    html! {
        <div class="stack">
            <p class="prose">{ say!(licence_summary) }</p>
            for text in [LICENCE, FONTS_LICENCE] {
                <p class="licence" lang="en" translate="no" tabindex="0">{ text }</p>
            }
        </div>
    }
}

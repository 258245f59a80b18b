//! The Share dialog: the link first, and then all that a blog needs.

mod as_text;
mod blog;
mod host;
mod looks;
mod preview;
mod selectable;

use super::toast::Toast;
use crate::browser::files;
use crate::context::{use_any_session, use_lineup, use_link};
use crate::figures::Invitation;
use crate::model::link::{Key, Link};
use crate::ui::{Button, Dialog, Drawers};
use crate::words::say;
use blog::ForYourBlog;
use host::{length_warning, use_host};
use selectable::Selectable;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn ShareDialog(Props { onclose }: &Props) -> Html {
    let (host, host_field) = use_host();
    let link = use_link_to_share();
    let whole = host.as_ref().map(|host| format!("{host}{}", link.clone().for_readers().query()));
    let download = Callback::from(|()| files::save_app());
    html! {
        <Dialog title={say!(share)} class="wide" {onclose}>
            <div class="stack share-dialog">
                { host_field }
                if let Some(text) = whole {
                    <Selectable label={say!(share_link)} text={text.clone()} />
                    { length_warning(&text) }
                }
                <div class="controls">
                    <Invitation />
                    <p class="note">{ say!(invitation_note) }</p>
                </div>
                <div class="controls">
                    <Button label={say!(download_app)} onclick={download} />
                    <p class="note">{ say!(download_app_note) }</p>
                </div>
                <Drawers labels={vec![say!(for_your_blog)]}>
                    <ForYourBlog {link} {host} />
                </Drawers>
            </div>
            <Toast />
        </Dialog>
    }
}

/// The page's link, with all that it leaves to chance or to a default written out.
#[hook]
fn use_link_to_share() -> Link {
    let lineup = use_lineup();
    let shown = use_link();
    let session = use_any_session();
    let link = Link::clone(&shown).between(&lineup.fields, lineup.wants_reply);
    let link = link.with(Key::Step, shown.get(Key::Step).unwrap_or("")).without(&[Key::Played]);
    let Some(session) = session else { return link };
    let link = match session.stopped.as_ref().filter(|it| it.experiment == link.experiment_name()) {
        Some(stopped) => {
            link.with(Key::Games, &stopped.so_far.counts.iter().sum::<u64>().to_string())
        }
        None => link,
    };
    if link.get(Key::Games).is_some() {
        link.with(Key::Seed, &session.seed.to_string())
    } else {
        link
    }
}

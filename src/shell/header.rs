//! Play, Why and More, with Present and Share beside them.

use super::share::ShareDialog;
use crate::browser::frame;
use crate::context::{use_dispatch, use_link};
use crate::figures::PageLink;
use crate::model::View;
use crate::model::link::{Choice, Link};
use crate::ui::Button;
use crate::words::{self, say};
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
}

#[component]
pub fn Header(&Props { view }: &Props) -> Html {
    let is_sharing = use_state(|| false);
    let share = |wanted: bool| {
        let is_sharing = is_sharing.setter();
        Callback::from(move |()| is_sharing.set(wanted))
    };
    let present = use_dispatch().with(|()| {
        frame::fill_screen(true);
        Choice::Present(true).into()
    });
    let start = Link::clone(&use_link()).at_the_opening();
    html! {
        <>
            <header>
                <PageLink class="brand" to={start}>{ say!(brand) }</PageLink>
                <Navigation {view} />
                <div class="controls">
                    if view.can_be_projected() {
                        <Button label={say!(present)} onclick={present} />
                    }
                    <Button label={say!(share)} onclick={share(true)} />
                </div>
            </header>
            if *is_sharing {
                <ShareDialog onclose={share(false)} />
            }
        </>
    }
}

#[component]
fn Navigation(&Props { view: current }: &Props) -> Html {
    let link = use_link();
    let is_open = use_state_eq(|| false);
    let (near, far) = View::VARIANTS.split_at(2);
    let to = |view| Link::clone(&link).in_view(view);
    let open = Callback::from({
        let is_open = is_open.setter();
        move |wanted| is_open.set(wanted)
    });
    let onkeydown =
        open.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(false));
    let was_open = *is_open;
    html! {
        <nav aria-label={say!(views)} onkeydown={move |event| _ = onkeydown.emit(event)}>
            for &view in near {
                <PageLink to={to(view)} is_current={view == current}>{ words::view_label(view) }</PageLink>
            }
            <button
                type="button"
                class={far.contains(&current).then_some("current")}
                aria-expanded={was_open.to_string()}
                onclick={open.reform(move |_| !was_open)}
            >
                { say!(more_views) }
            </button>
            if was_open {
                <div class="behind" onclick={open.reform(|_| false)} />
                <div class="menu" onclick={open.reform(|_| false)}>
                    for &view in far {
                        <PageLink to={to(view)} is_current={view == current}>
                            <strong>{ words::view_label(view) }</strong>
                            { " " }
                            <span class="note">{ words::view_question(view) }</span>
                        </PageLink>
                    }
                </div>
            }
        </nav>
    }
}

//! A figure's own Embed and Save.

use crate::model::FigureName;
use crate::ui::Button;
use crate::words::{self, say};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Takeaway {
    Embed,
    Picture,
}

/// The context through which a figure opens Share on itself.
#[derive(Clone, PartialEq)]
pub struct TakeAway(pub Callback<(FigureName, Takeaway)>);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: FigureName,
}

#[component]
pub fn TakeAwayButtons(&Props { name }: &Props) -> Html {
    let Some(TakeAway(open)) = use_context() else { return Html::default() };
    let title = words::figure_title(name);
    html! {
        <div class="take-away">
            <Button
                class="quiet"
                label={say!(figure_embed)}
                name={say!(figure_embed_named, title)}
                onclick={open.reform(move |()| (name, Takeaway::Embed))}
            />
            <Button
                class="quiet"
                label={say!(figure_save)}
                name={say!(figure_save_named, title)}
                onclick={open.reform(move |()| (name, Takeaway::Picture))}
            />
        </div>
    }
}

use super::article::{Article, GameFields};
use crate::figures::{Figure, TableLengths, Titled};
use crate::model::FigureName;
use yew::prelude::*;

#[component]
pub fn Table() -> Html {
    html! {
        <Article fields={html! { <><GameFields /><TableLengths /></> }}>
            <Figure name={FigureName::Table} />
            <div class="beside">
                <Titled name={FigureName::Best} />
                <Titled name={FigureName::Beats} />
            </div>
        </Article>
    }
}

use super::article::{Article, GameFields};
use crate::figures::{AfterThePicture, BestOpening, Figure, TableLengths, Titled};
use crate::model::FigureName;
use yew::prelude::*;

#[component]
pub fn Table() -> Html {
    let fields = html! {
        <>
            <GameFields />
            <TableLengths />
        </>
    };
    html! {
        <Article {fields}>
            <BestOpening />
            <Figure name={FigureName::Table} />
            <AfterThePicture>
                <div class="beside">
                    <Titled name={FigureName::Best} />
                    <Titled name={FigureName::Beats} />
                </div>
            </AfterThePicture>
        </Article>
    }
}

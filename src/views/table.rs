use super::article::Article;
use crate::figures::{AfterThePicture, Figure, GameLine, TableLengths};
use crate::model::FigureName;
use yew::prelude::*;

#[component]
pub fn Table() -> Html {
    let fields = html! {
        <>
            <GameLine offers_length=false />
            <TableLengths />
        </>
    };
    html! {
        <Article {fields}>
            <Figure name={FigureName::Table} />
            <AfterThePicture>
                <div class="beside">
                    <Figure name={FigureName::Best} />
                    <Figure name={FigureName::Beats} />
                </div>
            </AfterThePicture>
        </Article>
    }
}

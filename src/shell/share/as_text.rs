//! Tables and the working, as text for other programs.

use super::selectable::Selectable;
use crate::ask::questions::WorkingOf;
use crate::ask::{Missing, use_follow_up};
use crate::context::{Look, use_game_status, use_look};
use crate::export::{self, Sheet};
use crate::model::{FigureName, GameStatus};
use crate::ui::Disclosure;
use crate::words::{Notation, say};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: FigureName,
    pub sheet: Callback<(), Result<Sheet, Missing>>,
}

#[component]
pub fn TableAsText(Props { name, sheet }: &Props) -> Html {
    let file = |ending| format!("penney-{}.{ending}", name.name());
    match sheet.emit(()) {
        Ok(sheet) => html! {
            <>
                <Selectable label="CSV" text={sheet.csv()} file={file("csv")} />
                <Selectable label="Markdown" text={sheet.markdown()} file={file("md")} />
                <Selectable label="LaTeX" text={sheet.latex()} file={file("tex")} />
            </>
        },
        Err(Missing::Refused(why)) => html! { <p class="note">{ why }</p> },
        Err(Missing::Working(_)) => Html::default(),
    }
}

#[component]
pub fn WorkedSolution() -> Html {
    let Look { hidden, numbered, .. } = use_look();
    let game = match use_game_status() {
        GameStatus::Ready(game) if !hidden => Ok(game),
        _ => Err(Missing::unasked()),
    };
    let (Ok(solved), Ok(game)) = (use_follow_up(game.clone().map(WorkingOf::new)), game) else {
        return Html::default();
    };
    let (graph, working) = &*solved;
    let text = export::working(Notation { game: &game, graph, working, numbered });
    html! {
        <Disclosure label={say!(worked_solution)}>
            <Selectable label={say!(markdown_with_latex)} {text} file="penney-working.md" />
        </Disclosure>
    }
}

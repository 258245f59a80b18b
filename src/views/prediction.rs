//! A show of hands while the answers are hidden.

use crate::figures::Scene;
use crate::figures::parts::{controls, div, paragraph, text};
use crate::state::Action;
use crate::words;
use yew::prelude::*;

/// The hands to count, or once revealed what they said.
pub fn prediction(scene: &Scene) -> Html {
    let other = if scene.game.players() == 2 { scene.called(1) } else { "another".into() };
    let (choices, votes) =
        ([scene.called(0), "no difference".into(), other], &scene.state.link.votes());
    if !scene.is_hidden() {
        let counted = choices.iter().zip(votes).filter(|vote| !vote.1.is_empty());
        let said: Vec<_> = counted
            .map(|(choice, hands)| format!("{} for {choice}", words::shortened(hands, 6)))
            .collect();
        let summary = format!(
            "Hands went up: {}. In fact: {}",
            said.join(", "),
            words::verdict(scene.game, &scene.odds)
        );
        return if said.is_empty() {
            Html::default()
        } else {
            div("notice", vec![paragraph(&summary)])
        };
    }
    let hands = |choice: usize| {
        let more = (votes[choice].parse::<u64>().unwrap_or(0).saturating_add(1)).to_string();
        controls(vec![
            scene.input(
                "number",
                &choices[choice],
                &votes[choice],
                "0",
                Box::new(move |hands| Action::Vote(choice, hands)),
            ),
            scene.styled_button(
                "round",
                "+",
                Some(&format!("One more for {}", choices[choice])),
                Some(Action::Vote(choice, more)),
            ),
        ])
    };
    // A projector has Reveal in its own bar.
    let reveal = (!scene.state.display.present).then(|| {
        scene.styled_button("primary", "Reveal", None, Some(Action::Set("hide", String::new())))
    });
    let parts = [text("strong", "", "Hands up: who will win more often?")]
        .into_iter()
        .chain((0..3).map(hands))
        .chain(reveal);
    div("notice prediction", parts.collect())
}

use crate::browser::frame;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub labels: Vec<String>,
    /// One for each label.
    pub children: Children,
}

/// A row of buttons, each of which opens its own panel below and shuts the others.
#[component]
pub fn Drawers(Props { labels, children }: &Props) -> Html {
    let open = use_state(|| None);
    let panel = use_node_ref();
    use_effect_with((*open, panel.clone()), |(_, panel)| {
        if let Some(panel) = panel.cast() {
            frame::bring_into_view(&panel);
        }
    });
    let handle = |(drawer, label): (usize, &String)| {
        let is_open = *open == Some(drawer);
        let onclick = {
            let open = open.clone();
            Callback::from(move |_| open.set((*open != Some(drawer)).then_some(drawer)))
        };
        html! {
            <button type="button" tabindex="0" aria-expanded={is_open.to_string()} {onclick}>
                { label.as_str() }
            </button>
        }
    };
    html! {
        <div class="drawers">
            <div class="controls handles">
                { for labels.iter().enumerate().map(handle) }
            </div>
            if let Some(drawer) = *open {
                <div ref={panel} class="unfolded" role="group" aria-label={labels[drawer].clone()}>
                    { children.iter().nth(drawer) }
                </div>
            }
        </div>
    }
}

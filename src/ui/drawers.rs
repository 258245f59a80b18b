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
        panel.cast().inspect(frame::bring_into_view);
    });
    let toggle = |drawer: usize| {
        let open = open.clone();
        move |_| open.set((*open != Some(drawer)).then_some(drawer))
    };
    html! {
        <div class="drawers">
            <div class="controls handles">
                for (drawer, label) in labels.iter().enumerate() {
                    <button type="button" tabindex="0" aria-expanded={(*open == Some(drawer)).to_string()} onclick={toggle(drawer)}>
                        { label.as_str() }
                    </button>
                }
            </div>
            if let Some(drawer) = *open {
                <div ref={panel} class="unfolded" role="group" aria-label={labels[drawer].clone()}>{ children.iter().nth(drawer) }</div>
            }
        </div>
    }
}

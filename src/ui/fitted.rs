use crate::browser::frame::Fitter;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The largest text, in pixels, for a window of this width and height.
    pub largest: Callback<(f64, f64), f64>,
    /// The smallest, in pixels.
    #[prop_or_default]
    pub smallest: Option<f64>,
    /// When this changes the text may grow again. Otherwise it only shrinks, to be steady in play.
    pub showing: AttrValue,
    #[prop_or_default]
    pub onfit: Callback<()>,
    pub children: Html,
}

/// A box whose content, sized in ems throughout, is scaled to fill it.
#[component]
pub fn Fitted(Props { largest, smallest, showing, onfit, children }: &Props) -> Html {
    let node = use_node_ref();
    let smallest = smallest.unwrap_or(8.0);
    use_effect_with(
        (node.clone(), largest.clone(), onfit.clone()),
        move |(node, largest, onfit)| {
            let largest = {
                let largest = largest.clone();
                move |window| largest.emit(window)
            };
            let onfit = {
                let onfit = onfit.clone();
                move || onfit.emit(())
            };
            let fitter = node.cast().map(|frame| Fitter::new(frame, smallest, largest, onfit));
            || drop(fitter)
        },
    );
    html! {
        <div ref={node} class="fitted" data-showing={showing}>
            { children.clone() }
        </div>
    }
}

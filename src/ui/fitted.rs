use crate::browser::frame::Fitter;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The largest text, in pixels, for a window of this width and height.
    pub largest: Callback<(f64, f64), f64>,
    /// When this changes the text may grow again. Otherwise it only shrinks, and so is steady in play.
    pub showing: AttrValue,
    #[prop_or_default]
    pub onfit: Callback<()>,
    pub children: Html,
}

/// A box whose content, sized in ems throughout, is scaled to fill it.
#[component]
pub fn Fitted(Props { largest, showing, onfit, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), largest.clone(), onfit.clone()), |(node, largest, onfit)| {
        let (largest, onfit) = (largest.clone(), onfit.clone());
        let largest = move |window| largest.emit(window);
        let fitter = node.cast().map(|frame| Fitter::new(frame, largest, move || onfit.emit(())));
        || drop(fitter)
    });
    html! { <div ref={node} class="fitted" data-showing={showing}>{ children.clone() }</div> }
}

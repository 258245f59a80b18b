//! Yew as the page knows it: the same, but for how `html!` mounts a component.
//!
//! Yew compiles its whole life cycle afresh for each type of component, which with 250 of them is a
//! quarter of the wasm. Here they all run inside one type, [`host::Host`]. The page is written as if it
//! used Yew itself, and would work with it.

mod host;

pub use yew::*;

pub mod prelude {
    pub use crate::ContextProvider;
    pub use yew::prelude::*;
}

pub mod virtual_dom {
    pub use crate::host::VChild;
    pub use yew::virtual_dom::*;
}

/// Yew's provider as a function component, which is the only kind that a host can run.
#[component]
pub fn ContextProvider<T: Clone + PartialEq + 'static>(
    props: &context::ContextProviderProps<T>,
) -> Html {
    yew::virtual_dom::VChild::<yew::ContextProvider<T>>::new(props.clone(), None).into()
}

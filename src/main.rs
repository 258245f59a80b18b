use yew::prelude::*;

#[component]
fn App() -> Html {
    html! { <main aria-busy="false"><h1>{ "Pick any three tosses." }</h1></main> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}

//! Containers: sections, disclosures, scrolling boxes, alerts and tables.

use super::translate_attribute;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LabelledProps {
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn Section(LabelledProps { label, children }: &LabelledProps) -> Html {
    html! {
        <section>
            <h2>{ label }</h2>
            { children.clone() }
        </section>
    }
}

#[component]
pub fn Disclosure(LabelledProps { label, children }: &LabelledProps) -> Html {
    html! {
        <details>
            <summary>{ label }</summary>
            <div class="unfolded">{ children.clone() }</div>
        </details>
    }
}

/// It scrolls sideways on a narrow screen, so a keyboard must be able to reach it.
#[component]
pub fn Scroll(LabelledProps { label, children }: &LabelledProps) -> Html {
    html! {
        <div class="scroll" role="group" aria-label={label} tabindex="0">
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub children: Html,
}

#[component]
pub fn Alert(AlertProps { children }: &AlertProps) -> Html {
    html! { <div class="alert" role="alert">{ children.clone() }</div> }
}

#[derive(PartialEq, Properties)]
pub struct DataTableProps {
    #[prop_or_default]
    pub class: Classes,
    pub header: Vec<String>,
    /// The rows.
    pub children: Html,
}

#[component]
pub fn DataTable(DataTableProps { class, header, children }: &DataTableProps) -> Html {
    html! {
        <table class={class.clone()}>
            <thead>
                <tr>
                    for title in header {
                        <th scope="col" translate={translate_attribute(title)}>
                            { title.as_str() }
                        </th>
                    }
                </tr>
            </thead>
            <tbody>{ children.clone() }</tbody>
        </table>
    }
}

use super::article::Article;
use crate::context::{use_link, use_look};
use crate::figures::{ActionButton, ChanceOfHeads, KeyField, SecretNumbers, Titled};
use crate::model::link::{Choice, Key, Range};
use crate::model::{Action, FigureName};
use crate::ui::Section;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn NoCoin() -> Html {
    let hidden = use_look().hidden;
    let range = use_link().range().ok();
    let presets = [
        (say!(range_weekdays), Range::UpTo(7)),
        (say!(range_months), Range::UpTo(12)),
        (say!(range_days), Range::DAYS_OF_THE_MONTH),
        (say!(range_birthdays), Range::Birthdays),
    ];
    let fields = html! {
        <>
            <p>{ say!(nocoin_lead) }</p>
            <SecretNumbers />
            <div class="controls">
                <KeyField label={say!(field_range)} holds={Key::Range} />
                for (label, preset) in presets {
                    <ActionButton {label} pressed={range == Some(preset)} action={Action::from(Choice::Range(preset))} />
                }
            </div>
        </>
    };
    html! {
        <Article {fields}>
            <div class="beside">
                <Titled name={FigureName::Sticks} />
                <Section label={say!(nocoin_is_it_fair)}>
                    if let Some(range) = range.filter(|_| !hidden) {
                        <ChanceOfHeads {range} />
                    }
                    <ul><li>{ say!(nocoin_agree_first) }</li><li>{ say!(nocoin_trusts) }</li></ul>
                </Section>
            </div>
            <div class="beside">
                <Titled name={FigureName::Excess} />
                <Titled name={FigureName::Counting} />
            </div>
            <p class="note">{ say!(nocoin_credit) }</p>
        </Article>
    }
}

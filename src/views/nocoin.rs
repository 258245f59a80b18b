use super::article::Article;
use crate::context::{use_link, use_look};
use crate::figures::{ActionButton, ChanceOfHeads, Figure, KeyField, SecretNumbers};
use crate::model::link::{Choice, Key, Range};
use crate::model::{Action, FigureName};
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn NoCoin() -> Html {
    let hidden = use_look().hidden;
    let link = use_link();
    let range = link.range().ok();
    let presets = [
        (say!(range_weekdays), Range::UpTo(7)),
        (say!(range_months), Range::UpTo(12)),
        (say!(range_days), Range::DAYS_OF_THE_MONTH),
        (say!(range_birthdays), Range::Birthdays),
    ];
    let fields = html! {
        <>
            <div class="beside tossing-by-numbers">
                <div class="stack">
                    <p>{ say!(nocoin_lead) }</p>
                    <SecretNumbers />
                </div>
                if link.numbers().is_ok() {
                    <Figure name={FigureName::Sticks} />
                }
            </div>
            <h2>{ say!(nocoin_is_it_fair) }</h2>
            <div class="controls">
                <KeyField label={say!(field_range)} holds={Key::Range} />
                for (label, preset) in presets {
                    <ActionButton
                        {label}
                        pressed={range == Some(preset)}
                        action={Action::from(Choice::Range(preset))}
                    />
                }
            </div>
        </>
    };
    html! {
        <Article {fields}>
            <div class="beside">
                if let Some(range) = range.filter(|_| !hidden) {
                    <ChanceOfHeads {range} />
                }
                <ul>
                    <li>{ say!(nocoin_agree_first) }</li>
                    <li>{ say!(nocoin_trusts) }</li>
                </ul>
            </div>
            <div class="beside">
                <Figure name={FigureName::Excess} />
                <Figure name={FigureName::Counting} />
            </div>
            <p class="note">{ say!(nocoin_credit) }</p>
        </Article>
    }
}

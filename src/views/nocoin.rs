//! The toss with no coin: first a place to make one, and then how fair it is.

use crate::context::{use_link, use_look};
use crate::figures::{ActionButton, ChanceOfHeads, Figure, KeyField, SecretNumbers, WithGame};
use crate::model::link::{Choice, Key, Range};
use crate::model::{Action, FigureName, View};
use crate::ui::Section;
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn NoCoin() -> Html {
    let hidden = use_look().hidden;
    let link = use_link();
    let range = link.range().ok().filter(|_| !hidden);
    html! {
        <div class="article nocoin">
            <div class="article-top">
                <h1>{ words::view_question(View::NoCoin) }</h1>
            </div>
            <div class="baize tossing-by-numbers">
                <div class="stack">
                    <p class="prose">{ say!(nocoin_lead) }</p>
                    <SecretNumbers />
                </div>
                if link.numbers().is_ok() {
                    <Figure name={FigureName::Sticks} />
                }
            </div>
            <Section label={say!(nocoin_is_it_fair)}>
                <Ranges />
                <WithGame optional=true>
                    <div class="beside fairness-of-numbers">
                        <div class="stack">
                            if let Some(range) = range {
                                <ChanceOfHeads {range} />
                            }
                            <p class="prose">{ say!(nocoin_agree_first) }</p>
                            <p class="prose">{ say!(nocoin_trusts) }</p>
                            <p class="note">{ say!(nocoin_credit) }</p>
                        </div>
                        <div class="stack evidence">
                            <Figure name={FigureName::Excess} />
                            <Figure name={FigureName::Counting} />
                        </div>
                    </div>
                </WithGame>
            </Section>
        </div>
    }
}

/// What the three may choose from.
#[component]
fn Ranges() -> Html {
    let range = use_link().range().ok();
    let presets = [
        (say!(range_weekdays), Range::UpTo(7)),
        (say!(range_months), Range::UpTo(12)),
        (say!(range_days), Range::DAYS_OF_THE_MONTH),
        (say!(range_birthdays), Range::Birthdays),
    ];
    html! {
        <div class="controls">
            <KeyField label={say!(field_range)} holds={Key::Range} />
            <div class="segments">
                for (label, preset) in presets {
                    <ActionButton
                        {label}
                        pressed={range == Some(preset)}
                        action={Action::from(Choice::Range(preset))}
                    />
                }
            </div>
        </div>
    }
}

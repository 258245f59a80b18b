//! The controls that stay off the first screen.

use crate::context::{
    use_any_session, use_autoplay, use_dispatch, use_lineup, use_link, use_look, use_names,
};
use crate::figures::common::{ActionButton, KeyField, PageLink};
use crate::figures::stage::RealTossButtons;
use crate::model::link::{Choice, Display, Format, Key, Link, Theme};
use crate::model::{Action, Speed, View};
use crate::ui::{Menu, MenuItem, Slider, TextField};
use crate::words::{self, say};
use penney::Rules;
use penney::page::{Setting, approximate};
use strum::VariantArray;
use yew::prelude::*;

/// The rules with their own settings, and the toss limit.
#[component]
pub fn RuleOptions() -> Html {
    let onchoose = use_dispatch().with(Action::ChangeRules);
    let rules = use_link().named_rules().unwrap_or_default();
    let items = Rules::all().map(|value| MenuItem {
        name: value.set().name.into(),
        label: words::story(&value).title,
        is_chosen: value == rules,
        value,
    });
    let usual_limit =
        rules.set().default_limit.map_or_else(|| say!(no_limit), |limit| limit.to_string());
    html! {
        <div class="controls">
            <Menu<Rules> label={say!(rules)} items={Vec::from(items)} {onchoose} />
            for usual in rules.settings() {
                <SettingField {usual} />
            }
            <KeyField label={say!(limit_in_steps, unit = words::unit(&rules))} holds={Key::Limit} hint={usual_limit} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SettingProps {
    /// The setting, with the value it has if the link gives none.
    usual: Setting,
}

#[component]
fn SettingField(SettingProps { usual }: &SettingProps) -> Html {
    let onchoose = use_dispatch().with(|setting| Choice::Setting(setting).into());
    let label = words::setting_label(usual);
    let holds = Key::of(usual);
    let chosen = use_link().get(holds).map_or(Ok(usual.clone()), |text| usual.reread(text));
    let item = |value: Setting| MenuItem {
        name: value.to_string(),
        label: words::setting_value(&value),
        is_chosen: chosen.as_ref() == Ok(&value),
        value,
    };
    let items = Vec::from_iter(usual.choices().into_iter().map(item));
    html! {
        if items.is_empty() {
            <KeyField {label} {holds} hint={usual.to_string()} />
        } else {
            <Menu<Setting> {label} {items} {onchoose} />
        }
    }
}

/// The faces and their chances, as far as the rules have a use for them.
#[component]
pub fn CoinOptions() -> Html {
    const OWN_FACES: &str = "ABC";
    let dispatch = use_dispatch();
    let link = use_link();
    let p = use_lineup().game.as_ref().map_or(0.5, |game| approximate(&game.coin().chance(0)));
    let set = link.named_rules().unwrap_or_default().set();
    let letters = link.faces(set);
    let faces = String::from_iter(&letters);
    let kinds = [
        ("HT", say!(played_with_coin)),
        ("123456", say!(played_with_die)),
        ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", say!(played_with_letters)),
        (OWN_FACES, say!(played_with_own)),
    ];
    let chosen = if kinds.iter().any(|(kind, _)| *kind == faces) { &faces } else { OWN_FACES };
    let items = kinds.map(|(value, label)| MenuItem {
        value,
        name: value.into(),
        label,
        is_chosen: value == chosen,
    });
    let onslide = dispatch.with(|percent| Action::Type(Key::P, format!("{percent}%")));
    html! {
        if set.any_faces {
            <div class="controls">
                <Menu<&'static str> label={say!(played_with)} items={Vec::from(items)} onchoose={dispatch.with(Action::ChangeFaces)} />
                <KeyField label={say!(faces)} holds={Key::Faces} hint={faces} />
                if set.has_coin && (letters.len() != 2 || link.raw(Key::Weights).is_some()) {
                    <KeyField label={say!(weights)} holds={Key::Weights} hint={say!(weights_equal)} />
                } else if set.has_coin {
                    <KeyField label={say!(chance_of_face, face = letters[0])} holds={Key::P} />
                    <Slider label={say!(bend_the_coin)} least=0 most=100 value={(p * 100.0).round() as usize} {onslide} />
                }
            </div>
        }
    }
}

/// A menu of every variant of an enum.
fn variants<T: Copy + PartialEq + VariantArray>(
    chosen: T,
    label: fn(T) -> String,
) -> Vec<MenuItem<T>> {
    let item = |&value: &T| MenuItem {
        value,
        name: label(value),
        label: label(value),
        is_chosen: value == chosen,
    };
    T::VARIANTS.iter().map(item).collect()
}

/// The players' names, and how the page looks.
#[component]
pub fn DisplayOptions() -> Html {
    html! { <><NameFields /><LookOptions /></> }
}

#[component]
fn NameFields() -> Html {
    let dispatch = use_dispatch();
    let names = use_names();
    let players = use_lineup().patterns().len();
    let field = |player| {
        let (value, others) = (names.typed(player).to_owned(), names.clone());
        let oninput =
            dispatch.with(move |name: String| Action::Type(Key::Names, others.with(player, &name)));
        let hint = words::player_name(&Default::default(), player, players);
        html! { <TextField label={say!(name_field, number = player + 1)} {value} {hint} {oninput} /> }
    };
    html! { <div class="controls">{ for (0..players).map(field) }</div> }
}

#[component]
fn LookOptions() -> Html {
    let dispatch = use_dispatch();
    let look = use_look();
    let (Display { theme, .. }, _) = Display::read(&use_link());
    html! {
        <div class="controls">
            <Menu<Format>
                label={say!(chances_as)}
                items={variants(look.format, words::format_name)}
                onchoose={dispatch.with(|format| Choice::Format(format).into())}
            />
            <Menu<Theme>
                label={say!(theme)}
                items={variants(theme, words::theme_name)}
                onchoose={dispatch.with(|theme| Choice::Theme(theme).into())}
            />
            <ActionButton label={say!(hide_answers)} pressed={look.hidden} action={Action::from(Choice::Hide(!look.hidden))} />
        </div>
    }
}

/// Autoplay, real tosses and the seed.
#[component]
pub fn PlayOptions() -> Html {
    let link = Link::clone(&use_link());
    let session = use_any_session();
    let seed = session.as_ref().map(|session| session.seed.to_string()).unwrap_or_default();
    html! {
        <>
            <AutoplayOptions />
            <div class="controls">
                if let Some(session) = session {
                    <RealTossButtons game={session.game.clone()} />
                }
                <ActionButton label={say!(undo)} action={Action::Undo} />
            </div>
            <div class="controls">
                <KeyField label={say!(seed)} holds={Key::Seed} hint={seed.clone()} />
                <ActionButton label={say!(replay)} action={Action::Replay} />
                <ActionButton label={say!(new_seed)} action={Action::Restart} />
            </div>
            if !seed.is_empty() {
                <p class="note">{ say!(about_the_seed, seed) }</p>
            }
            <div class="controls">
                <PageLink class="pill" to={link.clone().at_the_opening()}>{ say!(play_a_match) }</PageLink>
                <PageLink class="pill" to={link.in_view(View::Scoreboard)}>{ say!(keep_score) }</PageLink>
            </div>
        </>
    }
}

#[component]
fn AutoplayOptions() -> Html {
    let autoplay = use_autoplay();
    let onchoose = use_dispatch().with(Action::Speed);
    html! {
        <div class="controls">
            <ActionButton label={if autoplay.is_on { say!(pause) } else { say!(autoplay) }} action={Action::Autoplay(!autoplay.is_on)} />
            <Menu<Speed> label={say!(speed)} items={variants(autoplay.speed, words::speed_name)} {onchoose} />
        </div>
    }
}

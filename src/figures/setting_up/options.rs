//! The controls that stay off the first screen.

use crate::context::{
    use_any_session, use_autoplay, use_dispatch, use_lineup, use_link, use_look, use_names,
};
use crate::figures::common::{ActionButton, KeyField, PageLink};
use crate::figures::stage::RealTossButtons;
use crate::model::link::{Choice, Display, Format, Key, Link, Theme};
use crate::model::{Action, Speed, View};
use crate::ui::{Menu, MenuItem, TextField};
use crate::words::{self, say};
use penney::Rules;
use penney::page::Setting;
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
                items={MenuItem::for_variants(look.format, words::format_name)}
                onchoose={dispatch.with(|format| Choice::Format(format).into())}
            />
            <Menu<Theme>
                label={say!(theme)}
                items={MenuItem::for_variants(theme, words::theme_name)}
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
            <Menu<Speed> label={say!(speed)} items={MenuItem::for_variants(autoplay.speed, words::speed_name)} {onchoose} />
        </div>
    }
}

//! The players' colours as numbers, since a style sheet cannot colour a canvas.

use crate::browser::post;
use yew::prelude::*;

/// Those in force at `element`, once it is on the page.
#[hook]
pub fn use_player_colours(element: &NodeRef) -> Option<[[u8; 3]; 2]> {
    let colours = use_state_eq(|| None);
    let setter = colours.setter();
    use_effect_with(element.clone(), move |element| {
        let tell = move |found| setter.set(Some(found));
        let observer = element.cast().map(|element| post::watch_colours(&element, tell));
        move || {
            if let Some(observer) = observer {
                observer.disconnect();
            }
        }
    });
    *colours
}

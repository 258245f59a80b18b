//! The one component that runs every other.

use std::any::{Any, TypeId};
use std::marker::PhantomData;
use std::rc::Rc;
use yew::functional::{FunctionComponent, FunctionProvider, HookContext};
use yew::virtual_dom::{Key, VComp, VList};
use yew::{Component, Context, Html, HtmlResult, Properties};

/// What `html!` calls for `<C … />`.
pub struct VChild<C>(PhantomData<C>);

impl<C: FunctionProvider + 'static> VChild<C> {
    #[expect(clippy::new_ret_no_self, reason = "`html!` chooses the name")]
    pub fn new(props: C::Properties, key: Option<Key>) -> Html {
        mounted(Box::new(WithProps::<C>(props)), key)
    }
}

#[inline(never)]
fn mounted(guest: Box<dyn Guest>, key: Option<Key>) -> Html {
    VComp::new::<Host>(Rc::new(Props { guest }), key).into()
}

/// A function component of any type, with its props.
trait Guest: Any {
    fn run(&self, hooks: &mut HookContext) -> HtmlResult;
    fn equals(&self, other: &dyn Any) -> bool;
}

struct WithProps<C: FunctionProvider>(C::Properties);

impl<C: FunctionProvider + 'static> Guest for WithProps<C> {
    fn run(&self, hooks: &mut HookContext) -> HtmlResult {
        C::run(hooks, &self.0)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

#[derive(Properties)]
pub struct Props {
    guest: Box<dyn Guest>,
}

impl Props {
    fn kind(&self) -> TypeId {
        <dyn Any>::type_id(&*self.guest)
    }
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.guest.equals(&*other.guest)
    }
}

pub struct Host {
    hooks: FunctionComponent<Self>,
    /// How many guests have come and gone. As a key, it keeps one guest's elements from the next.
    departed: u32,
}

impl FunctionProvider for Host {
    type Properties = Props;

    fn run(hooks: &mut HookContext, props: &Props) -> HtmlResult {
        props.guest.run(hooks)
    }
}

impl Component for Host {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { hooks: FunctionComponent::new(context), departed: 0 }
    }

    /// Yew cannot tell that another type of component has taken this place, so the host must start afresh.
    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        if context.props().kind() != before.kind() {
            self.hooks.destroy();
            *self = Self { departed: self.departed + 1, ..Component::create(context) };
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let drawn = self.hooks.render(context.props()).expect("the page never suspends");
        match self.departed {
            0 => drawn,
            departed => VList::with_children(vec![drawn], Some(departed.into())).into(),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.hooks.rendered();
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.hooks.destroy();
    }
}

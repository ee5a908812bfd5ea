//! Keys, of an application or of the operator.

use super::{
    Choice, Form, Icon, code,
    parts::{Action, chips, empty, last_if_more, live, pager, table, time},
};
use crate::{refusals::Result, visit::Visit};
use maud::{Markup, html};
use recado_core::{id::KeyId, input::Invalid, page::Page};
use std::fmt::Display;

pub struct Key<S> {
    pub id: KeyId,
    pub name: String,
    pub scopes: Vec<S>,
}

/// `revoke` is where to post a key's id, for those who may.
pub fn list<S: Display>(v: &Visit, page: &Page<Key<S>>, revoke: Option<String>, next: String) -> Markup {
    let row = |Key { id, name, scopes }: &Key<S>| {
        let action = revoke.clone().map(|href| {
            let action = Action::new(v, href, t!(v, "revoke")).with("key", id).class("small");
            action.asking(t!(v, "revoke-key-question", name = name), t!(v, "revoke-key-consequence"))
        });
        let scopes = chips(scopes.iter().map(S::to_string));
        [html! { b { (name) } small { (id) } }, scopes, time(id.time()), html! { @if let Some(it) = action { (it) } }]
    };
    let content = html! {
        @if page.items.is_empty() {
            (empty(Icon::KEY, t!(v, "no-keys"), next))
        } @else {
            (table([t!(v, "name"), t!(v, "scopes"), t!(v, "created"), String::new()], page.items.iter().map(row)))
        }
        (pager(v, last_if_more(page).map(|key| key.id)))
    };
    live("keys", content)
}

pub fn form(v: &Visit, form: &Form, scopes: &[impl Display], cancel: String) -> Markup {
    let choice = |scope: String| Choice::new(&scope, &scope).hint(v.words.of("scope", &*scope));
    let choices: Vec<_> = scopes.iter().map(ToString::to_string).map(choice).collect();
    let fields = html! {
        (form.input("name", t!(v, "name")).hint(t!(v, "key-name-hint")))
        (form.choices(("checkbox", "scopes"), t!(v, "scopes"), &choices, &[]))
    };
    form.around(fields, t!(v, "create-key"), Some(cancel))
}

pub fn chosen_scopes<S: Copy + Display>(v: &Visit, all: &[S]) -> Result<Vec<S>> {
    let named = |name: &str| all.iter().copied().find(|scope| scope.to_string() == name);
    Ok(v.form
        .all("scopes")
        .into_iter()
        .map(named)
        .collect::<Option<_>>()
        .ok_or(Invalid::new("scopes", "is not valid"))?)
}

pub fn created(v: &Visit, key: &str, done: String) -> Markup {
    html! {
        .narrow data-address=(done) {
            (code::shown_once(v, t!(v, "your-key"), key, t!(v, "key-shown-once")))
            a.button.primary href=(done) { (t!(v, "saved-it")) }
        }
    }
}

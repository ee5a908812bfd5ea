//! The audit log, of one application or of the installation.

use super::{
    Icon,
    parts::{empty, last_if_more, live, pager, table, time},
};
use crate::visit::Visit;
use maud::{Markup, html};
use recado_core::{
    audit::{Actor, Entry},
    page::Page,
};
use serde_json::{Value, json};

/// With `linked`, each entry leads to its application.
pub fn log(v: &Visit, page: &Page<Entry>, linked: bool) -> Markup {
    let row = |entry: &Entry| {
        let what = html! {
            b { (v.words.of("action", json!(entry.action).as_str().unwrap_or_default())) }
            small { (entry.subject) }
            @if let Some(app) = entry.app_id.filter(|_| linked) {
                small { a href=(v.href(&format!("/dashboard/apps/{app}/audit"))) { (app) } }
            }
        };
        [what, html! { (actor(v, &entry.actor)) }, detail(&entry.detail), time(entry.id.time())]
    };
    let content = html! {
        @if page.items.is_empty() {
            (empty(Icon::CLOCK, t!(v, "no-changes"), t!(v, "no-changes-next")))
        } @else {
            (table([t!(v, "change"), t!(v, "made-by"), t!(v, "detail"), t!(v, "when")], page.items.iter().map(row)))
        }
        (pager(v, last_if_more(page).map(|entry| entry.id)))
    };
    live("audit", content)
}

fn actor(v: &Visit, actor: &Actor) -> String {
    match actor {
        Actor::Person { email, .. } => email.clone(),
        Actor::Key { name, .. } => t!(v, "actor-key", name = name),
        Actor::OperatorKey { name, .. } => t!(v, "actor-operator-key", name = name),
        Actor::Portal { session_id: Some(session), .. } => t!(v, "actor-portal-session", session = session),
        Actor::Portal { .. } => t!(v, "actor-portal"),
        Actor::Operator => t!(v, "actor-admin-token"),
        Actor::System => t!(v, "actor-system"),
    }
}

/// Fields keep the names that they have in the API.
fn detail(detail: &Value) -> Markup {
    html! {
        @for (name, value) in detail.as_object().into_iter().flatten() {
            small { code { (name) ": " @match value { Value::String(text) => (text), other => (other) } } }
        }
    }
}

//! The way around, and who the visitor is.

use super::{Icon, parts::Action};
use crate::{visit::Visit, visitors::InApp};
use maud::{Markup, html};
use recado_core::account::{Permission, Role, Standing};

fn item(v: &Visit, path: &str, icon: Icon, label: String) -> Markup {
    // An application's own pages have a list of their own.
    let current = v.path == path || (v.path.starts_with(path) && path != "/dashboard/apps");
    html! { li { a href=(v.href(path)) aria-current=[current.then_some("page")] { (icon) (label) } } }
}

fn group(label: String, items: &[Markup]) -> Markup {
    html! { .group { p { (label) } ul aria-label=(label) { @for item in items { (item) } } } }
}

pub fn sections(v: &Visit, app: Option<&InApp>) -> Markup {
    html! {
        @if let Some(app) = app {
            @let name = html! { span.clip { (app.admission.app.settings.name) } };
            @if v.in_portal {
                p.application { (name) }
            } @else {
                a.application href=(v.href("/dashboard/apps")) title=(t!(v, "switch-application")) {
                    (name) (Icon::SWITCH)
                }
            }
        }
        nav.sections aria-label=(t!(v, "sections")) {
            @match app {
                Some(app) => (of_application(app)),
                None => (of_installation(v)),
            }
        }
    }
}

fn of_application(app: &InApp) -> Markup {
    let item = |path, icon, label| item(app, &app.at(path), icon, label);
    let mut developers = vec![
        item("/webhooks", Icon::SEND, t!(app, "webhooks")),
        item("/events", Icon::BOLT, t!(app, "events")),
        item("/catalogue", Icon::BOOK, t!(app, "catalogue")),
    ];
    if !app.hides_documents {
        developers.push(item("/documents", Icon::FILE, t!(app, "documents")));
    }
    let mut account = Vec::new();
    if app.may(Permission::ViewAccount) {
        developers.push(item("/keys", Icon::KEY, t!(app, "api-keys")));
        account.push(item("/members", Icon::PEOPLE, t!(app, "members")));
        account.push(item("/audit", Icon::CLOCK, t!(app, "audit")));
    }
    if app.may(Permission::ChangeApplication) {
        account.push(item("/settings", Icon::SLIDERS, t!(app, "settings")));
    }
    html! {
        (group(t!(app, "developers"), &developers))
        @if !account.is_empty() { (group(t!(app, "application"), &account)) }
        @if app.admission.standing == Standing::Operator {
            (group(t!(app, "operation"), &[self::item(app, "/dashboard/overview", Icon::CHART, t!(app, "overview"))]))
        }
    }
}

fn of_installation(v: &Visit) -> Markup {
    let item = |path, icon, label| item(v, &format!("/dashboard{path}"), icon, label);
    let applications = item("/apps", Icon::APPS, t!(v, "applications"));
    if !v.person().is_some_and(|person| person.operator) {
        return group(t!(v, "developers"), &[applications]);
    }
    let operation = [
        item("/overview", Icon::CHART, t!(v, "overview")),
        applications,
        item("/search", Icon::SEARCH, t!(v, "search")),
    ];
    let configuration = [
        item("/event-types", Icon::BOLT, t!(v, "event-types")),
        item("/keys", Icon::KEY, t!(v, "operator-keys")),
        item("/people", Icon::PEOPLE, t!(v, "people")),
        item("/audit", Icon::CLOCK, t!(v, "audit")),
        item("/reference", Icon::CODE, t!(v, "api-reference")),
    ];
    html! { (group(t!(v, "operation"), &operation)) (group(t!(v, "configuration"), &configuration)) }
}

pub fn visitor(v: &Visit, app: Option<&InApp>) -> Markup {
    html! {
        .visitor {
            @if let Some(person) = v.person() {
                a href=(v.href("/dashboard/account")) title=(t!(v, "your-account")) {
                    span.avatar aria-hidden="true" { (person.name.chars().next().unwrap_or(' ')) }
                    span.clip.name { (person.name) }
                }
                (Action::new(v, v.href("/dashboard/sign-out"), t!(v, "sign-out")).class("quiet"))
            } @else if let Some(app) = app.filter(|_| !v.in_frame) {
                (Action::new(v, app.link("/leave"), t!(v, "sign-out")).class("quiet"))
            }
        }
    }
}

/// Says why the buttons that change things are missing.
pub fn standing(v: &Visit, app: Option<&InApp>) -> Markup {
    html! {
        @match app.map(|app| (app.admission.standing, app.may(Permission::RotateSecrets) || app.may(Permission::Send))) {
            Some((Standing::Member { role: Role::Viewer, .. }, _)) => p.standing { (t!(v, "standing-viewer")) },
            Some((Standing::Portal, false)) => p.standing { (t!(v, "standing-read-only")) },
            Some((Standing::Member { verified: false, .. }, _)) => .notice.warn {
                (Icon::ALERT)
                @if v.engine().sends_mail() {
                    p { (t!(v, "standing-unverified")) }
                    (Action::new(v, v.href("/dashboard/account/verification"), t!(v, "send-verification")))
                } @else {
                    p { (t!(v, "standing-unverified-no-mail")) }
                }
            },
            _ => {},
        }
    }
}

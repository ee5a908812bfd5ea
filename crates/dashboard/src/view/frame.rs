//! What surrounds a page's own content.

use super::{Icon, nav};
use crate::{visit::Visit, visitors::InApp};
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, Render, html};
use recado_core::account::Language;

/// A page with the navigation beside it.
pub struct Sheet<'a> {
    visit: &'a Visit,
    app: Option<&'a InApp>,
    title: String,
    back: Option<(String, String)>,
    badge: Markup,
    lead: Option<Markup>,
    actions: Option<Markup>,
}

impl Visit {
    pub fn sheet(&self, title: impl Into<String>) -> Sheet<'_> {
        Sheet { visit: self, app: None, title: title.into(), back: None, badge: html! {}, lead: None, actions: None }
    }

    /// A page with nothing but a card, for those who are not signed in.
    pub fn card(&self, title: String, content: Markup) -> Response {
        let body = html! {
            header { (brand(self)) }
            main #main .card { h1 { (title) } (notice(self)) (content) }
            footer { (preferences(self)) }
        };
        document(self, &title, "alone", body)
    }
}

impl<'a> Sheet<'a> {
    pub fn within(self, app: &'a InApp) -> Self {
        Self { app: Some(app), ..self }
    }

    pub fn back(self, href: String, label: impl Into<String>) -> Self {
        Self { back: Some((href, label.into())), ..self }
    }

    pub fn badge(self, badge: Markup) -> Self {
        Self { badge, ..self }
    }

    /// A line under the title.
    pub fn lead(self, lead: impl Render) -> Self {
        Self { lead: Some(lead.render()), ..self }
    }

    pub fn actions(self, actions: Markup) -> Self {
        Self { actions: Some(actions), ..self }
    }

    pub fn show(self, content: Markup) -> Response {
        let Self { visit: v, app, title, back, badge, lead, actions } = self;
        let body = html! {
            a.skip href="#main" { (t!(v, "skip-to-content")) }
            header.side { (brand(v)) (nav::sections(v, app)) (nav::visitor(v, app)) }
            main #main {
                (nav::standing(v, app))
                (notice(v))
                @if let Some((href, label)) = back { a.back href=(href) { (Icon::BACK) span.clip { (label) } } }
                .heading {
                    div { .title { h1 { (title) } (badge) } @if let Some(lead) = lead { p.lead { (lead) } } }
                    @if let Some(actions) = actions { .actions { (actions) } }
                }
                (content)
            }
            footer { (preferences(v)) }
        };
        document(v, &title, if v.in_portal { "portal" } else { "dashboard" }, body)
    }
}

fn document(v: &Visit, title: &str, layout: &str, body: Markup) -> Response {
    let assets = &v.site.assets;
    let page = html! {
        (DOCTYPE)
        html lang=(v.words.tag()) data-theme=[&v.theme] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) " · " (v.site.branding.name) }
                link rel="icon" href=(v.href(&assets.logo.path));
                link rel="stylesheet" href=(v.href(&assets.style.path));
                script type="module" src=(v.href(&assets.script.path)) {}
            }
            body class=(layout) { (body) }
        }
    };
    Html(page.into_string()).into_response()
}

fn brand(v: &Visit) -> Markup {
    html! { .brand { img src=(v.href(&v.site.assets.logo.path)) alt=""; span.clip { (v.site.branding.name) } } }
}

/// Confirms what `?done=` names. Only our own messages can be named, so a link can't put words on the page.
fn notice(v: &Visit) -> Markup {
    let done = v.words.try_of("done", v.query.raw("done")).filter(|_| !v.posted);
    html! { @if let Some(text) = done { .notice.good role="status" { (Icon::CHECK) p { (text) } } } }
}

fn preferences(v: &Visit) -> Markup {
    let option = |name, value, label: String, chosen: bool| {
        html! { a href=(v.href_here(&[(name, value)])) aria-current=[chosen.then_some("true")] { (label) } }
    };
    // The answer to a form can't be fetched again in another language.
    html! {
        @if !v.posted {
            nav aria-label=(t!(v, "language")) {
                @for language in [Language::Es, Language::En] {
                    (option("lang", language.into(), v.words.of("language", language), language == v.words.0))
                }
            }
            nav aria-label=(t!(v, "theme")) {
                @for theme in ["system", "light", "dark"] {
                    (option("theme", theme, v.words.of("theme", theme),
                        v.theme.as_deref().unwrap_or("system") == theme))
                }
            }
        }
    }
}

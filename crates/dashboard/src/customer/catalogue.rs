//! The event types that a customer can receive, with examples.

use crate::{
    refusals::Result,
    view::{
        Choice, Icon, code,
        parts::{Tone, badge, empty, last_if_more, live, pager},
    },
    visit::Visit,
    visitors::InApp,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{
    account::Permission,
    event_type::EventType,
    fiscal,
    page::{Page, Window},
    profile::Profile,
};
use serde_json::json;
use std::sync::LazyLock;

/// As many as one endpoint can name.
const MOST_CHOICES: usize = 1000;

async fn page(app: &InApp, window: Window<String>) -> Result<Page<EventType>> {
    Ok(app.engine().event_types(false, window, app.tenant(Permission::ViewWebhooks)?.feature_flags()).await?)
}

pub async fn all(app: &InApp) -> Result<Vec<EventType>> {
    Ok(page(app, Window { after: None, descending: false, limit: MOST_CHOICES }).await?.items)
}

/// What an endpoint of this profile can listen to.
pub async fn choices(app: &InApp, profile: Profile) -> Result<Vec<Choice>> {
    let choice = |it: &EventType| Choice::new(&it.name, &it.name).hint(description(app, it));
    let mut choices: Vec<_> = all(app).await?.iter().map(choice).collect();
    // These enter the catalogue only with the first partner.
    for name in fiscal::EVENT_TYPES.into_iter().filter(|_| profile == Profile::Partner) {
        if choices.iter().all(|choice| choice.value != name) {
            choices.push(Choice::new(name, name).hint(app.words.of("fiscal", name)));
        }
    }
    Ok(choices)
}

/// Recado's own descriptions are translated. The operator's are shown as written.
pub fn description(v: &Visit, EventType { name, settings, .. }: &EventType) -> String {
    static OURS: LazyLock<Vec<&str>> = LazyLock::new(|| fiscal::catalogue().iter().map(|it| it.description).collect());
    let translated = v.words.try_of("fiscal", name).filter(|_| OURS.contains(&&*settings.description));
    translated.unwrap_or_else(|| settings.description.clone())
}

pub async fn show(app: InApp) -> Result<Response> {
    let page = page(&app, app.names_window()?).await?;
    let content = html! {
        @if page.items.is_empty() { (empty(Icon::BOOK, t!(app, "no-event-types"), t!(app, "empty-catalogue-next"))) }
        @for event_type in &page.items { (entry(&app, event_type)) }
        (pager(&app, last_if_more(&page).map(|it| &it.name)))
    };
    Ok(app.sheet(t!(app, "catalogue")).lead(t!(app, "catalogue-lead")).show(live("types", content)))
}

fn entry(v: &Visit, event_type @ EventType { name, settings, .. }: &EventType) -> Markup {
    html! {
        details.fold id={"type-" (name)} {
            summary {
                span {
                    code { b { (name) } } " " @if settings.deprecated { (badge(Tone::Warn, t!(v, "deprecated"))) }
                    small { (description(v, event_type)) }
                }
            }
            @match settings.example(0) {
                Some(example) => (code::block(v, example.to_string().as_bytes())),
                None => p.muted { (t!(v, "no-example")) },
            }
            @if let Some(schemas) = &settings.schemas {
                details { summary { (t!(v, "schemas")) } (code::block(v, json!(schemas).to_string().as_bytes())) }
            }
        }
    }
}

//! An application's messages, and what became of each.

use super::{
    deliveries::{attempt, payload as payload_block},
    endpoints::address,
    history::Stretch,
    verdict,
};
use crate::{
    refusals::Result,
    view::{
        Icon, code,
        parts::{chips, empty, facts, last_if_more, live, pager, search_box, table, time},
    },
    visitors::InApp,
};
use axum::response::Response;
use maud::html;
use recado_core::{
    account::Permission,
    endpoint::Endpoint,
    explanation::Explanation,
    id::{DeliveryId, EndpointId, MessageId},
    message::Message,
    page::{Page, Window},
};
use recado_engine::{AttemptFilter, Error};

/// How many of a message's attempts its page shows, over all endpoints.
const LATEST_ATTEMPTS: usize = 25;

pub async fn list(app: InApp) -> Result<Response> {
    let (tenant, window) = (app.tenant(Permission::ViewWebhooks)?, app.window::<MessageId>()?);
    let stretch = Stretch::of(&app, window.after, false).await?;
    let page = match app.query.text("id") {
        "" => app.engine().messages(tenant, stretch.filter.clone(), window.map(Into::into), false).await?,
        name => match app.engine().message(tenant, name, false).await {
            Ok(message) => return Ok(app.go(&format!("/events/{}", message.id))),
            Err(Error::NotFound(_)) => Page { items: Vec::new(), more: false },
            Err(error) => return Err(error.into()),
        },
    };
    let row = |message: &Message| {
        [
            html! { a.row href=(app.link(&format!("/events/{}", message.id))) { code { (message.event_type) } } },
            html! { code.muted { (message.id) } @if let Some(id) = &message.event_id { small { (id) } } },
            time(message.id.time()),
        ]
    };
    let content = html! {
        @if !page.items.is_empty() {
            (table([t!(app, "event-type"), t!(app, "id"), t!(app, "published")], page.items.iter().map(row)))
        } @else if ["id", "type"].iter().any(|name| !app.query.text(name).is_empty()) {
            (empty(Icon::SEARCH, t!(app, "nothing-matches"), t!(app, "nothing-matches-next")))
        } @else {
            (empty(Icon::BOLT, t!(app, "no-events"), t!(app, "no-events-next")))
        }
        @if !page.more { (stretch.note(&app)) }
        (pager(&app, last_if_more(&page).map(|message| message.id).or(stretch.next())))
    };
    Ok(app.sheet(t!(app, "events")).lead(t!(app, "events-lead")).show(html! {
        .filters {
            (search_box(&app, "id", t!(app, "id-or-event-id"), &[]))
            (search_box(&app, "type", t!(app, "event-type"), &[]))
        }
        (live("events", content))
    }))
}

pub async fn show(app: InApp) -> Result<Response> {
    let (tenant, name) = (app.tenant(Permission::ViewWebhooks)?, app.params.raw("message"));
    let message = app.engine().message(tenant, name, true).await?;
    let verdicts = app.engine().explain(tenant, name, &app.window::<EndpointId>()?.map(Into::into)).await?;
    let latest = Window { after: None, descending: true, limit: LATEST_ATTEMPTS };
    let attempts = app.engine().attempts_of(tenant, (name, None), AttemptFilter::default(), latest).await?;

    let row = |(endpoint, explanation): &(Endpoint, Explanation)| {
        let delivery = DeliveryId { message: message.id, endpoint: endpoint.id };
        let open = if verdict::has_delivery(explanation) { format!("?delivery={delivery}") } else { String::new() };
        let name = html! {
            @if endpoint.retired {
                (address(&app, endpoint)) small { (t!(app, "endpoint-deleted")) }
            } @else {
                a href=(app.endpoint_link(endpoint.id, &open)) { (address(&app, endpoint)) }
                small { (endpoint.settings.description) }
            }
        };
        let (badge, why) = verdict::worded(&app, explanation);
        [name, badge, why]
    };
    let outcome = html! {
        @if verdicts.items.is_empty() {
            (empty(Icon::SEND, t!(app, "went-nowhere"), t!(app, "went-nowhere-next")))
        } @else {
            (table([t!(app, "endpoint"), t!(app, "result"), t!(app, "why")], verdicts.items.iter().map(row)))
        }
        (pager(&app, last_if_more(&verdicts).map(|(endpoint, _)| endpoint.id)))
        @if !attempts.items.is_empty() {
            h2 { (t!(app, "attempts")) }
            @for it in &attempts.items { (attempt(&app, it)) }
        }
    };
    let about = [
        Some((t!(app, "id"), html! { code { (message.id) } })),
        message.event_id.as_ref().map(|id| (t!(app, "event-id"), html! { code { (id) } })),
        Some((t!(app, "published"), time(message.id.time()))),
        (!message.channels.is_empty()).then(|| (t!(app, "channels"), chips(&message.channels))),
    ];
    let download = app.link(&format!("/events/{}/payload", message.id));
    Ok(app.sheet(&message.event_type).back(app.link("/events"), t!(app, "events")).show(html! {
        (facts(about.into_iter().flatten()))
        h2 { (t!(app, "did-it-arrive")) }
        (live("outcome", outcome))
        .subheading {
            h2 { (t!(app, "payload")) }
            @if message.payload.is_some() { a.button href=(download) download { (t!(app, "download-exact")) } }
        }
        (payload_block(&app, &message))
    }))
}

/// The bytes that were signed, which a page can't show without laying them out.
pub async fn payload(app: InApp) -> Result<Response> {
    let message = app.engine().message(app.tenant(Permission::ViewWebhooks)?, app.params.raw("message"), true).await?;
    let payload = message.payload.ok_or(Error::Gone("The payload has been erased."))?;
    Ok(code::download(&format!("{}.json", message.id), payload))
}

//! An endpoint's deliveries, with one of them open beside the list.

use super::history::Stretch;
use crate::{
    refusals::Result,
    view::{
        Icon, code, failure,
        parts::{
            Action, Tone, badge, duration, empty, facts, last_if_more, live, pager, search_box, tabs, time, time_as,
        },
    },
    visit::Visit,
    visitors::InApp,
};
use maud::{Markup, html};
use recado_core::{
    account::Permission,
    delivery::{Attempt, Delivery, Status},
    endpoint::Endpoint,
    id::{DeliveryId, EndpointId},
    input::Invalid,
    message::Message,
};
use recado_engine::{DeliveryFilter, Error};

pub fn tone(delivery: &Delivery) -> Tone {
    match delivery.status {
        Status::Succeeded => Tone::Good,
        Status::Failed => Tone::Bad,
        _ if delivery.last_failure.is_some() => Tone::Warn,
        _ => Tone::Busy,
    }
}

fn status(v: &Visit, delivery: &Delivery) -> Markup {
    let (icon, text) = match delivery.status {
        Status::Succeeded => (Icon::CHECK, t!(v, "delivery-succeeded")),
        Status::Failed => (Icon::CROSS, t!(v, "delivery-failed")),
        Status::Running => (Icon::SEND, t!(v, "delivery-running")),
        Status::Pending if delivery.last_failure.is_some() => (Icon::REPLAY, t!(v, "delivery-retrying")),
        Status::Pending => (Icon::CLOCK, t!(v, "delivery-pending")),
    };
    badge(tone(delivery), html! { (icon) (text) })
}

pub async fn section(app: &InApp, endpoint: &Endpoint) -> Result<Markup> {
    let (tenant, window) = (app.tenant(Permission::ViewWebhooks)?, app.window::<DeliveryId>()?);
    let statuses = match app.query.text("status") {
        "" => vec![],
        "succeeded" => vec![Status::Succeeded],
        "failed" => vec![Status::Failed],
        "pending" => vec![Status::Pending, Status::Running],
        _ => return Err(Invalid::new("status", "is not valid").into()),
    };
    let stretch = Stretch::of(app, window.after.map(|id| id.message), statuses == [Status::Succeeded]).await?;
    let is_filtered = !statuses.is_empty() || !stretch.filter.event_types.is_empty();
    let filter = DeliveryFilter { statuses, messages: stretch.filter.clone(), ..Default::default() };
    let page = app.engine().deliveries(tenant, Some(&endpoint.id.to_string()), filter, window, false).await?;
    let next = match last_if_more(&page) {
        Some((last, _)) => Some(last.id),
        None => stretch.next().map(|message| DeliveryId { message, endpoint: EndpointId(0) }),
    };

    let chosen = app.query.optional::<DeliveryId>("delivery")?;
    let open = match chosen.or(page.items.first().map(|(delivery, _)| delivery.id)) {
        Some(id) if id.endpoint != endpoint.id => return Err(Error::NotFound("delivery").into()),
        Some(id) => Some(app.engine().delivery(tenant, id).await?),
        None => None,
    };
    let open_id = open.as_ref().map(|(delivery, ..)| delivery.id);
    let list = html! {
        @if !page.items.is_empty() {
            ul.deliveries { @for (delivery, message) in &page.items { (row(app, delivery, message, open_id)) } }
        } @else if is_filtered {
            (empty(Icon::SEARCH, t!(app, "nothing-matches"), t!(app, "nothing-matches-next")))
        } @else {
            (empty(Icon::SEND, t!(app, "no-deliveries"), t!(app, "no-deliveries-next")))
        }
        @if !page.more { (stretch.note(app)) }
        (pager(app, next))
    };
    // Updates keep the same delivery open, though newer ones arrive above it.
    let pinned = open_id.map(|id| app.href_here(&[("delivery", &id.to_string())]));
    Ok(html! {
        .subheading {
            h2 #deliveries { (t!(app, "deliveries")) }
            @if app.may(Permission::Send) {
                .actions {
                    @if !endpoint.profile.contract().replays_failures_only() {
                        a.button href=(app.endpoint_link(endpoint.id, "/replay-missing")) {
                            (t!(app, "replay-missing"))
                        }
                    }
                    a.button href=(app.endpoint_link(endpoint.id, "/replay-failed")) {
                        (Icon::REPLAY) (t!(app, "replay-failed"))
                    }
                }
            }
        }
        (filters(app))
        .split.chosen[chosen.is_some()] {
            (live("deliveries", html! { div data-refresh=[pinned] { (list) } }))
            (live("delivery", html! { @if let Some(open) = &open { (detail(app, endpoint, open)) } }))
        }
    })
}

fn filters(v: &Visit) -> Markup {
    let statuses = [
        ("", t!(v, "all")),
        ("succeeded", t!(v, "succeeded")),
        ("failed", t!(v, "failed")),
        ("pending", t!(v, "pending")),
    ];
    html! {
        .filters {
            (tabs(v, "status", t!(v, "status"), statuses))
            (search_box(v, "type", t!(v, "event-type"), &["status"]))
        }
    }
}

fn row(v: &Visit, delivery: &Delivery, message: &Message, open: Option<DeliveryId>) -> Markup {
    html! {
        li {
            a href={(v.href_here(&[("delivery", &delivery.id.to_string())])) "#deliveries"}
                aria-current=[(open == Some(delivery.id)).then_some("true")] {
                span { (status(v, delivery)) }
                span {
                    code.clip { (message.event_type) }
                    @if let Some(it) = &delivery.last_failure { small.clip { (failure::summary(v.words, it)) } }
                }
                (time_as("short", message.id.time()))
            }
        }
    }
}

fn detail(
    app: &InApp,
    endpoint: &Endpoint,
    (delivery, message, attempts): &(Delivery, Message, Vec<Attempt>),
) -> Markup {
    let replayable = delivery.status == Status::Failed || !endpoint.profile.contract().replays_failures_only();
    let replay = Action::new(app, app.endpoint_link(endpoint.id, "/replay"), t!(app, "replay"));
    let event = html! { a href=(app.link(&format!("/events/{}", message.id))) { code { (message.id) } } };
    let always = [(t!(app, "event"), event), (t!(app, "published"), time(message.id.time()))];
    let due = delivery.due.filter(|_| endpoint.is_active()).map(|due| (t!(app, "next-attempt"), time(due)));
    html! {
        section.panel aria-labelledby="delivery" {
            .subheading {
                .title { h3 #delivery { code { (message.event_type) } } (status(app, delivery)) }
                @if replayable && app.may(Permission::Send) {
                    (replay.with("delivery", delivery.id).icon(Icon::REPLAY))
                }
            }
            @if let Some(it) = &delivery.last_failure {
                div class={"notice " (<&str>::from(tone(delivery)))} {
                    (Icon::ALERT) (failure::explained(app.words, it))
                }
            }
            (facts(always.into_iter().chain(due)))
            h4 { (t!(app, "attempts")) }
            @if attempts.is_empty() { p.muted { (t!(app, "no-attempts")) } }
            @for it in attempts.iter().rev() { (attempt(app, it)) }
            h4 { (t!(app, "payload")) }
            (payload(app, message))
        }
    }
}

pub fn payload(v: &Visit, message: &Message) -> Markup {
    html! {
        @match &message.payload {
            Some(bytes) => (code::block(v, bytes)),
            None => p.muted { (t!(v, "payload-erased")) }
        }
    }
}

pub fn attempt(v: &Visit, attempt: &Attempt) -> Markup {
    let tone = if attempt.failure.is_some() { Tone::Bad } else { Tone::Good };
    html! {
        details.attempt id=(attempt.id) {
            summary {
                span { (badge(tone, attempt.response_status.map_or_else(|| t!(v, "no-answer"), |it| it.to_string()))) }
                span {
                    (t!(v, "attempt-number", number = attempt.number))
                    @if attempt.manual { " · " (t!(v, "replayed")) }
                }
                span.muted { (duration(attempt.duration_ms.into())) }
                (time_as("short", attempt.id.time()))
            }
            p { code { "POST " (attempt.url) } }
            @if let Some(it) = &attempt.failure { (failure::explained(v.words, it)) }
            @if !attempt.response.is_empty() {
                (code::block(v, &attempt.response))
            } @else if attempt.response_status.is_some() {
                p.muted { (t!(v, "empty-reply")) }
            }
        }
    }
}

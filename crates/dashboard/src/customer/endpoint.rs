//! One endpoint: how it is set up, how it is doing, and its deliveries.

use super::{
    deliveries,
    endpoints::{address, chosen_types, listening_to, state},
    secret,
};
use crate::{
    refusals::Result,
    view::{
        Icon,
        chart::{Chart, Marks, Series},
        parts::{Action, chips, duration, facts, live, time},
    },
    visitors::InApp,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{account::Permission, delivery::Attempt, endpoint::Endpoint, page::Window, profile::Profile};
use recado_engine::AttemptFilter;

/// How many of the latest attempts the chart shows.
const CHARTED: usize = 60;

pub async fn show(app: InApp) -> Result<Response> {
    let (tenant, endpoint) = (app.tenant(Permission::ViewWebhooks)?, app.endpoint().await?);
    let window = Window { after: None, descending: true, limit: CHARTED };
    let attempts = app.engine().attempts_to(tenant, &endpoint.id.to_string(), AttemptFilter::default(), window).await?;
    let content = html! {
        (live("health", html! { (warning(&app, &endpoint)) }))
        .summary { (setup(&app, &endpoint)) (live("attempts", chart(&app, &attempts.items))) }
        (deliveries::section(&app, &endpoint).await?)
        (secret::verifiers(&app, &endpoint, false))
    };
    let sheet = app.sheet(address(&app, &endpoint)).back(app.link("/webhooks"), t!(app, "webhooks"));
    let sheet = sheet.badge(live("state", state(&app, &endpoint))).lead(&endpoint.settings.description);
    Ok(sheet.actions(buttons(&app, &endpoint)).show(content))
}

fn buttons(app: &InApp, endpoint: &Endpoint) -> Markup {
    let (link, is_callback) = (|rest| app.endpoint_link(endpoint.id, rest), endpoint.profile == Profile::Document);
    html! {
        @if app.may(Permission::Send) && !is_callback {
            a.button href=(link("/test")) { (Icon::SEND) (t!(app, "send-test")) }
        }
        @if app.may(Permission::RotateSecrets) && !is_callback {
            a.button href=(link("/rotate")) { (t!(app, "rotate-secret")) }
        }
        @if app.may(Permission::ChangeWebhooks) {
            a.button href=(if is_callback { app.link("/documents/callback") } else { link("/edit") }) {
                (t!(app, "edit"))
            }
            @if endpoint.is_active() {
                (Action::new(app, link("/pause"), t!(app, "pause")))
            } @else {
                @let label = if endpoint.settings.disabled { t!(app, "enable") } else { t!(app, "resume") };
                (Action::new(app, link("/resume"), label).class("primary"))
            }
            (Action::new(app, link("/delete"), t!(app, "delete"))
                .asking(t!(app, "delete-endpoint-question"), t!(app, "delete-endpoint-consequence")))
        }
    }
}

fn warning(app: &InApp, endpoint: &Endpoint) -> Markup {
    html! {
        @if endpoint.settings.disabled {
            .notice.bad { (Icon::ALERT) p { (t!(app, "disabled-notice")) } }
        } @else if endpoint.settings.paused {
            .notice.warn { (Icon::PAUSE) p { (t!(app, "paused-notice")) } }
        } @else if let Some(since) = endpoint.failing_since {
            .notice.bad { (Icon::ALERT) p { (t!(app, "failing-notice")) " " (time(since)) } }
        }
    }
}

fn setup(app: &InApp, endpoint: &Endpoint) -> Markup {
    let Endpoint { settings, confidential, .. } = endpoint;
    let events = html! {
        @match chosen_types(endpoint) {
            Some(types) if types.len() <= 3 => (chips(types)),
            Some(types) => details { summary { (listening_to(app, endpoint)) } (chips(types)) },
            None => (listening_to(app, endpoint)),
        }
    };
    let overlap = confidential.secrets.previous.iter().map(|it| it.until).max().filter(|&it| it > app.engine().now());
    let always = [
        (t!(app, "listening-to"), events),
        (t!(app, "signature"), html! { (app.words.of("profile", endpoint.profile)) }),
        (t!(app, "created"), time(endpoint.id.time())),
        (t!(app, "id"), html! { code { (endpoint.id) } }),
    ];
    let headers = Some(&confidential.headers).filter(|headers| !headers.is_empty());
    let sometimes = [
        overlap.map(|until| (t!(app, "old-secret-signs-until"), time(until))),
        settings.channels.as_ref().map(|channels| (t!(app, "channels"), chips(channels))),
        settings.filter.as_ref().map(|filter| (t!(app, "filter"), html! { code { (filter) } })),
        settings
            .throttle_rate
            .map(|rate| (t!(app, "rate-limit"), html! { (t!(app, "per-second", rate = rate.get())) })),
        headers.map(|headers| (t!(app, "custom-headers"), chips(headers.keys()))),
    ];
    facts(always.into_iter().chain(sometimes.into_iter().flatten()))
}

fn chart(app: &InApp, newest_first: &[Attempt]) -> Markup {
    if newest_first.is_empty() {
        return html! {};
    }
    let attempts = || newest_first.iter().rev();
    let series = |tone, label, failed: bool| {
        // An attempt of under a millisecond still has a bar.
        let took = |it: &Attempt| (it.failure.is_some() == failed).then_some(u64::from(it.duration_ms.max(1)));
        Series { tone, label, values: attempts().map(took).collect() }
    };
    let (count, succeeded) = (newest_first.len(), attempts().filter(|it| it.failure.is_none()).count());
    let chart = Chart {
        title: t!(app, "response-time"),
        headline: (format!("{}%", succeeded * 100 / count), t!(app, "success-of-latest", count = count)),
        marks: Marks::StackedBars,
        times: &attempts().map(|attempt| attempt.id.time()).collect::<Vec<_>>(),
        steps: CHARTED,
        time_style: "short",
        series: vec![series("good", t!(app, "succeeded"), false), series("bad", t!(app, "failed"), true)],
        unit: &duration,
    };
    chart.draw()
}

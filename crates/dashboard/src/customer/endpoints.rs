//! The list of an application's endpoints.

use super::deliveries::tone;
use crate::{
    refusals::Result,
    view::{
        Icon, Sheet,
        parts::{Tone, add_button, badge, empty, last_if_more, live, pager, table},
    },
    visit::Visit,
    visitors::InApp,
};
use axum::response::Response;
use futures_util::future::try_join_all;
use maud::{Markup, html};
use recado_core::{
    account::Permission,
    delivery::{Delivery, Status},
    endpoint::Endpoint,
    fiscal,
    id::EndpointId,
    page::Window,
    profile::Profile,
};
use recado_engine::{DeliveryFilter, Tenant};

/// How many of each endpoint's latest deliveries the list shows.
const LATEST: usize = 16;

impl InApp {
    /// The endpoint that the path names.
    pub(super) async fn endpoint(&self) -> Result<Endpoint> {
        Ok(self.engine().endpoint(self.tenant(Permission::ViewWebhooks)?, self.params.raw("endpoint")).await?)
    }

    pub(super) fn endpoint_link(&self, id: EndpointId, rest: &str) -> String {
        self.link(&format!("/webhooks/{id}{rest}"))
    }

    /// A page that leads back to an endpoint.
    pub(super) fn endpoint_sheet(&self, endpoint: &Endpoint, title: String) -> Sheet<'_> {
        self.sheet(title).back(self.endpoint_link(endpoint.id, ""), address(self, endpoint))
    }
}

/// With no password and no query, either of which may be a secret.
pub fn address(v: &Visit, endpoint: &Endpoint) -> String {
    if endpoint.settings.feed { t!(v, "feed") } else { endpoint.bare_url().into() }
}

pub fn state(v: &Visit, endpoint: &Endpoint) -> Markup {
    match endpoint {
        _ if endpoint.retired => badge(Tone::Plain, t!(v, "endpoint-deleted")),
        _ if endpoint.settings.disabled => badge(Tone::Bad, t!(v, "endpoint-disabled")),
        _ if endpoint.settings.paused => badge(Tone::Warn, t!(v, "endpoint-paused")),
        _ if endpoint.failing_since.is_some() => badge(Tone::Bad, t!(v, "endpoint-failing")),
        _ => badge(Tone::Good, t!(v, "endpoint-active")),
    }
}

/// The types that it was narrowed to. For a partner, "all" is stored as the thirteen fiscal types.
pub fn chosen_types(endpoint: &Endpoint) -> Option<&[String]> {
    let is_all = |types: &[String]| endpoint.profile == Profile::Partner && types == fiscal::EVENT_TYPES;
    endpoint.settings.event_types.as_deref().filter(|types| !is_all(types))
}

pub fn listening_to(v: &Visit, endpoint: &Endpoint) -> String {
    match (chosen_types(endpoint), endpoint.profile) {
        (Some(types), _) => t!(v, "some-events", count = types.len()),
        (None, Profile::Standard) => t!(v, "all-events"),
        (None, Profile::Partner) => t!(v, "all-fiscal-events"),
        (None, Profile::Document) => t!(v, "document-callbacks"),
    }
}

pub async fn list(app: InApp) -> Result<Response> {
    let tenant = app.tenant(Permission::ViewWebhooks)?;
    let page = app.engine().endpoints(tenant, &app.window::<EndpointId>()?.map(Into::into)).await?;
    let latest: Vec<_> = page.items.iter().map(|endpoint| latest(&app, tenant, endpoint.id)).collect();
    let latest = try_join_all(latest).await?;

    let row = |(endpoint, latest): (&Endpoint, &Vec<Delivery>)| {
        let name = html! {
            a.row href=(app.endpoint_link(endpoint.id, "")) { (address(&app, endpoint)) }
            small { (endpoint.settings.description) }
        };
        [name, state(&app, endpoint), html! { (listening_to(&app, endpoint)) }, strip(&app, latest)]
    };
    let headings = [t!(app, "endpoint"), t!(app, "status"), t!(app, "listening-to"), t!(app, "latest-deliveries")];
    let content = html! {
        @if page.items.is_empty() {
            (empty(Icon::SEND, t!(app, "no-endpoints"), t!(app, "no-endpoints-next")))
        } @else {
            (table(headings, page.items.iter().zip(&latest).map(row)))
        }
        (pager(&app, last_if_more(&page).map(|endpoint| endpoint.id)))
    };
    let add = html! {
        @if app.may(Permission::ChangeWebhooks) { (add_button(app.link("/webhooks/new"), t!(app, "add-endpoint"))) }
    };
    Ok(app.sheet(t!(app, "webhooks")).lead(t!(app, "webhooks-lead")).actions(add).show(live("endpoints", content)))
}

async fn latest(app: &InApp, tenant: &Tenant, endpoint: EndpointId) -> Result<Vec<Delivery>> {
    let (name, window) = (endpoint.to_string(), Window { after: None, descending: true, limit: LATEST });
    let page = app.engine().deliveries(tenant, Some(&name), DeliveryFilter::default(), window, false).await?;
    Ok(page.map(|(delivery, _)| delivery).items)
}

/// A tick for each delivery, the newest last.
fn strip(v: &Visit, latest: &[Delivery]) -> Markup {
    let succeeded = latest.iter().filter(|delivery| delivery.status == Status::Succeeded).count();
    html! {
        @if latest.is_empty() {
            span.muted { (t!(v, "none-yet")) }
        } @else {
            span.strip aria-hidden="true" {
                @for _ in latest.len()..LATEST { i {} }
                @for delivery in latest.iter().rev() { i class=(<&str>::from(tone(delivery))) {} }
            }
            small { (t!(v, "so-many-delivered", succeeded = succeeded, count = latest.len())) }
        }
    }
}

//! Goes from an id to its page, in whichever application it is.

use crate::{
    refusals::Result,
    view::{
        Icon,
        parts::{empty, search_box, table, time},
    },
    visit::{Visit, with_query},
    visitors::Operator,
};
use axum::response::Response;
use maud::html;
use recado_core::{
    application::Application,
    id::{DeliveryId, MessageId},
    page::Window,
};
use recado_engine::Error;

fn message_path((app, message): &(Application, MessageId)) -> String {
    format!("/dashboard/apps/{}/events/{message}", app.id)
}

pub async fn show(Operator(v, _): Operator) -> Result<Response> {
    let text = v.query.text("q");
    let name = text.parse().map_or(text.into(), |delivery: DeliveryId| delivery.message.to_string());
    let found = v.engine().find_messages(&name).await?;
    match &found[..] {
        [only] => return Ok(v.see(&message_path(only))),
        [] => match other_path(&v, text).await {
            Ok(path) => return Ok(v.see(&path)),
            Err(Error::NotFound(_)) if names_a_customer(&v, text).await? => {
                return Ok(v.see(&with_query("/dashboard/apps", [("q", text)])));
            }
            Err(Error::NotFound(_)) => {}
            Err(error) => return Err(error.into()),
        },
        _ => {}
    }
    let row = |found @ (app, message): &(Application, MessageId)| {
        let name = html! { a.row href=(v.href(&message_path(found))) { (app.settings.name) } };
        [name, html! { code.muted { (message) } }, time(message.time())]
    };
    Ok(v.sheet(t!(v, "search")).lead(t!(v, "search-lead")).show(html! {
        .filters { (search_box(&v, "q", t!(v, "id-or-event-id"), &[])) }
        @if text.is_empty() {
            (empty(Icon::SEARCH, t!(v, "why-did-it-not-arrive"), t!(v, "search-next")))
        } @else if found.is_empty() {
            (empty(Icon::SEARCH, t!(v, "nothing-matches"), t!(v, "no-such-message-next")))
        } @else {
            (table([t!(v, "application"), t!(v, "id"), t!(v, "published")], found.iter().map(row)))
        }
    }))
}

async fn names_a_customer(v: &Visit, text: &str) -> Result<bool> {
    let first = Window { after: None, descending: true, limit: 1 };
    Ok(!text.is_empty() && !v.engine().find_applications(text, first).await?.0.is_empty())
}

/// The page of an endpoint or an application.
async fn other_path(v: &Visit, text: &str) -> Result<String, Error> {
    Ok(match text.parse() {
        Ok(endpoint) => format!("/dashboard/apps/{}/webhooks/{endpoint}", v.engine().app_of_endpoint(endpoint).await?),
        Err(_) => format!("/dashboard/apps/{}/webhooks", v.engine().application(text).await?.id),
    })
}

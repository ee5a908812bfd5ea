//! Sending messages again: one, those that failed, or those that were missed.

use crate::{refusals::Result, view::Choice, visitors::InApp};
use axum::response::Response;
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    account::Permission,
    id::DeliveryId,
    task::{Replay, Selection},
};

pub async fn one(app: InApp) -> Result<Response> {
    let (tenant, id) = (app.tenant(Permission::Send)?, app.form.required::<DeliveryId>("delivery")?);
    app.engine().replay(tenant, id).await?;
    Ok(app.go(&format!("/webhooks/{}?delivery={id}&done=replayed", id.endpoint)))
}

pub async fn failed(app: InApp) -> Result<Response> {
    many(&app, Selection::Failed, [t!(app, "replay-failed"), t!(app, "replay-failed-lead")], "").await
}

/// It offers a day at first, since any period would take in all that is older than the endpoint.
pub async fn missing(app: InApp) -> Result<Response> {
    many(&app, Selection::Missing, [t!(app, "replay-missing"), t!(app, "replay-missing-lead")], "24").await
}

async fn many(app: &InApp, of: Selection, [title, lead]: [String; 2], usual_hours: &str) -> Result<Response> {
    let (tenant, endpoint) = (app.tenant(Permission::Send)?, app.endpoint().await?);
    let submit = async {
        let since = match app.form.optional::<u16>("hours")? {
            Some(hours) => app.engine().now() - SignedDuration::from_hours(hours.into()),
            None => Timestamp::UNIX_EPOCH,
        };
        app.engine().start_replay(tenant, &endpoint.id.to_string(), Replay { of, since, until: None }).await?;
        Ok(app.go(&format!("/webhooks/{}?done=replaying", endpoint.id)))
    };
    let page = app.form(submit, |form| {
        let spans = [
            Choice::new("", t!(app, "any-time")),
            Choice::new("168", t!(app, "range-week")),
            Choice::new("24", t!(app, "range-day")),
            Choice::new("1", t!(app, "range-hour")),
        ];
        let fields = form.choices(("radio", "hours"), t!(app, "replay-span"), &spans, &[usual_hours]);
        let form = form.around(fields, title.clone(), Some(app.endpoint_link(endpoint.id, "")));
        app.endpoint_sheet(&endpoint, title).lead(lead).show(form)
    });
    page.await
}

//! Pausing, replaying and deleting.

use crate::{refusals::Result, view::Choice, visitors::InApp};
use axum::response::Response;
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    account::Permission,
    endpoint::EndpointSettings,
    id::DeliveryId,
    task::{Replay, Selection},
};

pub async fn pause(app: InApp) -> Result<Response> {
    change(&app, "paused", |settings| settings.paused = true).await
}

pub async fn resume(app: InApp) -> Result<Response> {
    change(&app, "resumed", |settings| (settings.paused, settings.disabled) = (false, false)).await
}

async fn change(app: &InApp, done: &str, edit: fn(&mut EndpointSettings)) -> Result<Response> {
    let (tenant, name) = (app.tenant(Permission::ChangeWebhooks)?, app.params.raw("endpoint"));
    let update = app.engine().update_endpoint(tenant, name, move |endpoint| {
        edit(&mut endpoint.settings);
        Ok(())
    });
    Ok(app.go(&format!("/webhooks/{}?done={done}", update.await?.id)))
}

pub async fn delete(app: InApp) -> Result<Response> {
    app.engine().retire_endpoint(app.tenant(Permission::ChangeWebhooks)?, app.params.raw("endpoint")).await?;
    Ok(app.go("/webhooks?done=endpoint-deleted"))
}

pub async fn replay(app: InApp) -> Result<Response> {
    let (tenant, id) = (app.tenant(Permission::Send)?, app.form.required::<DeliveryId>("delivery")?);
    app.engine().replay(tenant, id).await?;
    Ok(app.go(&format!("/webhooks/{}?delivery={id}&done=replayed", id.endpoint)))
}

pub async fn replay_failed(app: InApp) -> Result<Response> {
    let (tenant, endpoint) = (app.tenant(Permission::Send)?, app.endpoint().await?);
    let submit = async {
        let since = match app.form.optional::<u16>("hours")? {
            Some(hours) => app.engine().now() - SignedDuration::from_hours(hours.into()),
            None => Timestamp::UNIX_EPOCH,
        };
        let replay = Replay { of: Selection::Failed, since, until: None };
        app.engine().start_replay(tenant, &endpoint.id.to_string(), replay).await?;
        Ok(app.go(&format!("/webhooks/{}?done=replaying", endpoint.id)))
    };
    let page = app.form(submit, |form| {
        let spans = [
            Choice::new("", t!(app, "any-time")),
            Choice::new("168", t!(app, "range-week")),
            Choice::new("24", t!(app, "range-day")),
            Choice::new("1", t!(app, "range-hour")),
        ];
        let fields = form.choices(("radio", "hours"), t!(app, "replay-span"), &spans, &[""]);
        let form = form.around(fields, t!(app, "replay-failed"), Some(app.endpoint_link(endpoint.id, "")));
        app.endpoint_sheet(&endpoint, t!(app, "replay-failed")).lead(t!(app, "replay-failed-lead")).show(form)
    });
    page.await
}

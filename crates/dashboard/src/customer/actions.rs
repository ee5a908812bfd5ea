//! Pausing, resuming and deleting an endpoint.

use crate::{refusals::Result, visitors::InApp};
use axum::response::Response;
use recado_core::{account::Permission, endpoint::EndpointSettings};

pub async fn pause(app: InApp) -> Result<Response> {
    change(&app, "paused", |settings| settings.paused = true).await
}

/// Also enables it, so that one press always leaves it active.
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

//! An application's audit log.

use crate::{refusals::Result, view::audit, visitors::InApp};
use axum::response::Response;
use recado_core::{account::Permission, id::AuditId};

pub async fn list(app: InApp) -> Result<Response> {
    let id = app.tenant(Permission::ViewAccount)?.app.to_string();
    let page = app.engine().audit_log(Some(&id), app.window::<AuditId>()?.map(Into::into)).await?;
    Ok(app.sheet(t!(app, "audit")).lead(t!(app, "audit-lead")).show(audit::log(&app, &page, false)))
}

//! The audit log of the whole installation.

use crate::{refusals::Result, view::audit, visitors::Operator};
use axum::response::Response;
use recado_core::id::AuditId;

pub async fn list(Operator(v, _): Operator) -> Result<Response> {
    let page = v.engine().audit_log(None, v.window::<AuditId>()?.map(Into::into)).await?;
    Ok(v.sheet(t!(v, "audit")).lead(t!(v, "audit-lead")).show(audit::log(&v, &page, true)))
}

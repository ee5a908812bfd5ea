//! The pages of the installation as a whole.

mod applications;
mod event_types;
mod keys;
mod overview;
mod people;
mod reference;
mod search;

use crate::{
    refusals::Result,
    routes::{Routes, form},
    view,
    visitors::Operator,
};
use axum::{
    response::Response,
    routing::{get, post},
};
use recado_core::id::AuditId;

pub fn routes() -> Routes {
    vec![
        ("/overview", get(overview::show)),
        ("/apps", get(applications::list)),
        ("/apps/new", form(applications::create)),
        ("/search", get(search::show)),
        ("/event-types", get(event_types::list)),
        ("/event-types/new", form(event_types::create)),
        ("/event-types/edit", form(event_types::edit)),
        ("/keys", get(keys::list)),
        ("/keys/new", form(keys::create)),
        ("/keys/revoke", post(keys::revoke)),
        ("/people", get(people::list)),
        ("/people/invite", form(people::invite)),
        ("/people/uninvite", post(people::uninvite)),
        ("/people/{person}", get(people::show)),
        ("/people/{person}/verify", post(people::verify)),
        ("/people/{person}/reset", post(people::reset)),
        ("/people/{person}/delete", post(people::delete)),
        ("/audit", get(audit)),
        ("/reference", get(reference::show)),
    ]
}

async fn audit(Operator(v, _): Operator) -> Result<Response> {
    let page = v.engine().audit_log(None, v.window::<AuditId>()?.map(Into::into)).await?;
    Ok(v.sheet(t!(v, "audit")).lead(t!(v, "audit-lead")).show(view::audit::log(&v, &page, true)))
}

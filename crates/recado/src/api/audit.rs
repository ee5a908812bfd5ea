use super::{
    auth::Operator,
    list::{List, Order, list_query},
};
use crate::http::{Json, Query, Result, Routes, Time};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{audit::Entry, id::AuditId};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::Serialize;

pub fn routes() -> Routes {
    Routes::of("Audit").get("/audit", list, "List changes")
}

#[derive(Serialize, JsonSchema)]
struct EntryOut {
    #[schemars(with = "Time")]
    timestamp: Timestamp,
    #[serde(flatten)]
    entry: Entry,
}

list_query!(AuditQuery { order: Option<Order>, app: Option<String> });

async fn list(
    State(engine): State<Engine>,
    _: Operator,
    Query(query): Query<AuditQuery>,
) -> Result<Json<List<EntryOut>>> {
    let paging = query.paging::<AuditId>(query.order.unwrap_or(Order::Descending))?;
    let page = engine.audit_log(query.app.as_deref(), paging.window()).await?;
    Ok(Json(paging.list(page.map(|entry| (entry.id, EntryOut { timestamp: entry.id.time(), entry })))))
}

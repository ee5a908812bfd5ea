use super::{
    auth::Operator,
    list::{List, Order, list_query},
};
use crate::http::{Json, Query, Result};
use axum::{Router, extract::State, routing::get};
use jiff::Timestamp;
use recado_core::{audit::Entry, id::AuditId};
use recado_engine::Engine;
use serde::Serialize;

pub fn routes() -> Router<Engine> {
    Router::new().route("/audit", get(list))
}

#[derive(Serialize)]
struct EntryOut {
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

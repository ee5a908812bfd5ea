//! The operator's own keys.

use super::{
    auth::Operator,
    keys::{KeyIn, KeyOut, KeyPath},
    list::{List, ListQuery, Order},
};
use crate::http::{Json, Path, Query, Result};
use axum::{
    Router,
    extract::State,
    http::StatusCode,
    routing::{delete, get},
};
use recado_core::{access::OperatorScope, id::KeyId};
use recado_engine::Engine;

pub fn routes() -> Router<Engine> {
    Router::new().route("/key", get(list).post(create)).route("/key/{key}", delete(revoke))
}

async fn create(
    State(engine): State<Engine>,
    Operator(actor): Operator,
    Json(body): Json<KeyIn<OperatorScope>>,
) -> Result<(StatusCode, Json<KeyOut<OperatorScope>>)> {
    let (key, text) = engine.create_operator_key(actor, body.name, body.scopes).await?;
    Ok((StatusCode::CREATED, Json(KeyOut::new(key.id, key.name, key.scopes).with_text(text))))
}

async fn list(
    State(engine): State<Engine>,
    _: Operator,
    Query(query): Query<ListQuery>,
) -> Result<Json<List<KeyOut<OperatorScope>>>> {
    let paging = query.paging_or::<KeyId>(Order::Descending)?;
    let page = engine.operator_keys(paging.window()).await?;
    Ok(Json(paging.list(page.map(|key| (key.id, KeyOut::new(key.id, key.name, key.scopes))))))
}

async fn revoke(
    State(engine): State<Engine>,
    Operator(actor): Operator,
    Path(path): Path<KeyPath>,
) -> Result<StatusCode> {
    engine.revoke_operator_key(actor, path.key).await?;
    Ok(StatusCode::NO_CONTENT)
}

//! The operator's own keys.

use super::{
    auth::Operator,
    keys::{KeyIn, KeyOut, KeyPath},
    list::{List, ListQuery, Order},
};
use crate::http::{Created, Json, NoContent, Path, Query, Result, Routes};
use axum::extract::State;
use recado_core::{access::OperatorScope, id::KeyId};
use recado_engine::Engine;

pub fn routes() -> Routes {
    Routes::of("Access").get("/key", list, "List operator keys").post("/key", create, "Create an operator key").delete(
        "/key/{key}",
        revoke,
        "Revoke an operator key",
    )
}

async fn create(
    State(engine): State<Engine>,
    Operator(actor): Operator,
    Json(body): Json<KeyIn<OperatorScope>>,
) -> Result<Created<KeyOut<OperatorScope>>> {
    let (key, text) = engine.create_operator_key(actor, body.name, body.scopes).await?;
    Ok(Created(KeyOut::new(key.id, key.name, key.scopes).with_text(text)))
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
) -> Result<NoContent> {
    engine.revoke_operator_key(actor, path.key).await?;
    Ok(NoContent)
}

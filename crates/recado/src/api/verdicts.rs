//! "Why did it not arrive?"

use super::{
    auth::Views,
    list::{List, ListQuery, Order},
    messages::MessagePath,
};
use crate::http::{Json, Path, Query, Result, Routes};
use axum::extract::State;
use recado_core::{explanation::Explanation, id::EndpointId};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::Serialize;

pub fn routes() -> Routes {
    Routes::of("Messages").get("/app/{app}/msg/{msg}/verdict", list, "Explain how a message stands with each endpoint")
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct VerdictOut {
    endpoint_id: EndpointId,
    url: String,
    /// The verdict as a sentence.
    detail: String,
    #[serde(flatten)]
    explanation: Explanation,
}

async fn list(
    State(engine): State<Engine>,
    Views(tenant): Views,
    Path(path): Path<MessagePath>,
    Query(query): Query<ListQuery>,
) -> Result<Json<List<VerdictOut>>> {
    let paging = query.paging_or::<EndpointId>(Order::Ascending)?;
    let page = engine.explain(&tenant, &path.msg, &paging.window()).await?;
    Ok(Json(paging.list(page.map(|(endpoint, explanation)| {
        let (url, detail) = (endpoint.bare_url().into(), explanation.to_string());
        (endpoint.id, VerdictOut { endpoint_id: endpoint.id, url, detail, explanation })
    }))))
}

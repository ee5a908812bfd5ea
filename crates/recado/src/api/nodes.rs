use super::auth::Operator;
use crate::http::{Json, Result, Routes, Time};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{cluster::Node, id::NodeId};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::Serialize;

pub fn routes() -> Routes {
    Routes::of("Server").get("/node", list, "List the nodes and their partitions")
}

#[derive(Serialize, JsonSchema)]
struct Nodes {
    data: Vec<NodeOut>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct NodeOut {
    id: NodeId,
    name: String,
    version: String,
    leaving: bool,
    /// How far its machine's clock is ahead of the database's. Zero for under half a second.
    clock_skew_ms: i64,
    #[schemars(with = "Time")]
    joined_at: Timestamp,
    #[schemars(with = "Time")]
    seen_at: Timestamp,
    partitions: Vec<u16>,
}

async fn list(State(engine): State<Engine>, _: Operator) -> Result<Json<Nodes>> {
    let out = |Node { id, name, release, leaving, skew_ms, seen_at, partitions }| NodeOut {
        id,
        name,
        version: release,
        leaving,
        clock_skew_ms: skew_ms,
        joined_at: id.time(),
        seen_at,
        partitions,
    };
    Ok(Json(Nodes { data: engine.nodes().await?.into_iter().map(out).collect() }))
}

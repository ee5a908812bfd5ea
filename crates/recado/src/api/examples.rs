use super::{auth::OfApp, endpoints::EndpointPath, messages::MessageOut};
use crate::http::{Json, Path, Result, Routes};
use axum::extract::State;
use bytes::Bytes;
use recado_core::input::{self, Invalid};
use recado_engine::{Engine, Example};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::value::RawValue;

pub fn routes() -> Routes {
    Routes::of("Endpoints").post("/app/{app}/endpoint/{endpoint}/send-example", send, "Send an example")
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ExampleIn {
    event_type: String,
    /// Which of the schema's examples to send. The first if left out.
    example_index: Option<usize>,
    /// Sent in place of an example from the schema.
    #[schemars(extend("type" = ["object", "null"]))]
    payload: Option<Box<RawValue>>,
}

async fn send(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<EndpointPath>,
    Json(body): Json<ExampleIn>,
) -> Result<Json<MessageOut>> {
    let example = match (&body.payload, body.example_index.unwrap_or(0)) {
        (None, index) => Example::Numbered(index),
        (Some(given), 0) => Example::Given(Bytes::copy_from_slice(input::payload(given)?.as_bytes())),
        (Some(_), _) => return Err(Invalid::new("exampleIndex", "chooses nothing when a payload is given").into()),
    };
    let message = engine.send_example(&tenant, &path.endpoint, &body.event_type, example).await?;
    Ok(Json(MessageOut::new(&message, false)))
}

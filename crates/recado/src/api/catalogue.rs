//! The catalogue of event types as a whole: importing it and exporting it.

use super::{
    auth::{Operator, Reader},
    event_types::{EventTypeIn, EventTypeOut},
};
use crate::http::{Body, Expects, Json, NoContent, Refusal, Result, Routes, Time};
use axum::{extract::State, http::StatusCode};
use jiff::Timestamp;
use recado_core::{
    event_type::{self, EventTypeSettings},
    input::{self, Invalid},
};
use recado_engine::{Engine, Error, Import};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub fn routes() -> Routes {
    Routes::of("Event types")
        .post("/event-type/import/openapi", import_openapi, "Import event types from OpenAPI")
        .post("/environment/export", export, "Export the event types")
        .post("/environment/import", import, "Import exported event types")
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct OpenApiIn {
    /// The document as JSON. Give this or `specRaw`.
    spec: Option<Map<String, Value>>,
    /// The document as text, in YAML or JSON.
    spec_raw: Option<String>,
    /// Checks and answers, and changes nothing.
    dry_run: Option<bool>,
    /// Archives the types that the document lacks.
    replace_all: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
struct ImportOut {
    data: Imported,
}

#[derive(Serialize, JsonSchema)]
struct Imported {
    /// The names of the types that were written or archived.
    modified: Vec<String>,
    /// Only in a dry run: the types that would be written.
    #[serde(skip_serializing_if = "Option::is_none")]
    to_modify: Option<Vec<TypeFromOpenApi>>,
}

#[derive(Serialize, JsonSchema)]
struct TypeFromOpenApi {
    name: String,
    #[serde(flatten)]
    settings: EventTypeSettings,
}

async fn import_openapi(
    State(engine): State<Engine>,
    _: Operator,
    _: Expects<OpenApiIn>,
    Body(body): Body<16>,
) -> Result<Json<ImportOut>> {
    let OpenApiIn { spec, spec_raw, dry_run, replace_all } = input::json(&body).map_err(Refusal::UnreadableBody)?;
    let (field, document) = match (spec, spec_raw) {
        (Some(spec), None) => ("spec", Value::Object(spec)),
        (None, Some(text)) => ("specRaw", yaml_or_json(text).await?),
        _ => {
            let invalid = Invalid::new("spec", "or specRaw is required, and not both");
            return Err(Refusal::Coded(StatusCode::BAD_REQUEST, "generic_error", invalid));
        }
    };
    let types = event_type::from_openapi(&document).map_err(|invalid| invalid.within(field))?;
    let (dry_run, archive_others) = (dry_run == Some(true), replace_all == Some(true));
    let shown = |(name, settings)| TypeFromOpenApi { name, settings };
    let to_modify = dry_run.then(|| types.iter().cloned().map(shown).collect());
    let modified = engine.import_event_types(Import { types, archive_others, dry_run }).await.map_err(within(field))?;
    Ok(Json(ImportOut { data: Imported { modified, to_modify } }))
}

/// A large document takes long enough to hold up other requests, so it is read outside the runtime.
async fn yaml_or_json(text: String) -> Result<Value> {
    let read = tokio::task::spawn_blocking(move || {
        // OpenAPI is YAML 1.2, in which the country `NO` is no boolean.
        let options = serde_saphyr::options! { strict_booleans: true };
        let yaml = |_| {
            serde_saphyr::from_str_with_options(text.trim_start_matches('\u{feff}'), options)
                .map_err(|error| error.to_string())
        };
        input::json(text.as_bytes()).or_else(yaml)
    });
    read.await.map_err(|_| Error::Busy)?.map_err(|cause| {
        let problem = format!("is neither JSON nor YAML: {}", cause.lines().next().unwrap_or_default());
        Invalid::new("specRaw", problem).into()
    })
}

fn within(field: &str) -> impl Fn(Error) -> Error {
    move |error| if let Error::Invalid(invalid) = error { invalid.within(field).into() } else { error }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct EnvironmentOut {
    version: u8,
    #[schemars(with = "Time")]
    created_at: Timestamp,
    event_types: Vec<EventTypeOut>,
    /// Always empty: the server's settings are its flags.
    settings: Map<String, Value>,
    /// Always empty.
    connectors: Vec<Value>,
}

async fn export(State(engine): State<Engine>, _: Reader) -> Result<Json<EnvironmentOut>> {
    let event_types = engine.all_event_types().await?.into_iter().map(Into::into).collect();
    let (settings, connectors) = Default::default();
    Ok(Json(EnvironmentOut { version: 1, created_at: engine.now(), event_types, settings, connectors }))
}

/// Takes an export as it is.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct EnvironmentIn {
    event_types: Option<Vec<EventTypeIn>>,
    /// Must be empty.
    settings: Option<Map<String, Value>>,
    /// Must be empty.
    #[serde(alias = "transformationTemplates")]
    connectors: Option<Vec<Value>>,
    #[serde(rename = "version")]
    _version: Option<u8>,
    #[serde(rename = "createdAt")]
    _created_at: Option<Time>,
}

async fn import(
    State(engine): State<Engine>,
    _: Operator,
    _: Expects<EnvironmentIn>,
    Body(body): Body<16>,
) -> Result<NoContent> {
    let EnvironmentIn { event_types, settings, connectors, .. } =
        input::json(&body).map_err(Refusal::UnreadableBody)?;
    let unsupported = [("settings", settings.map(|it| it.len())), ("connectors", connectors.map(|it| it.len()))];
    if let Some((field, _)) = unsupported.into_iter().find(|(_, count)| *count > Some(0)) {
        return Err(Invalid::new(field, "can't be imported: only event types can. Leave it out").into());
    }
    let named =
        |(index, it): (usize, EventTypeIn)| it.into_named().map_err(|e| e.within(&format!("eventTypes[{index}]")));
    let types = event_types.into_iter().flatten().enumerate().map(named).collect::<Result<_, _>>()?;
    let import = Import { types, archive_others: false, dry_run: false };
    engine.import_event_types(import).await.map_err(within("eventTypes"))?;
    Ok(NoContent)
}

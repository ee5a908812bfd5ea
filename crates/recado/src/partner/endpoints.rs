use super::{ManagesWebhooks, ReadsWebhooks};
use crate::http::{
    Accepted, CursorPage, CursorQuery, Field, Json, NoContent, Path, Query, Result, Routes, Saved, Time, Write,
};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{
    endpoint::{Endpoint, EndpointSettings},
    fiscal::Environment,
    id::{DeliveryId, EndpointId},
    input::{self, Invalid},
    profile::Profile,
};
use recado_engine::{Conflict, Engine, Error, NewEndpoint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub fn routes() -> Routes {
    Routes::of("Partner: endpoints")
        .get("/webhook-endpoints", list, "List endpoints")
        .post("/webhook-endpoints", create, "Register an endpoint")
        .get("/webhook-endpoints/{id}", read, "Get an endpoint")
        .patch("/webhook-endpoints/{id}", patch, "Change an endpoint")
        .delete("/webhook-endpoints/{id}", retire, "Retire an endpoint")
        .post("/webhook-endpoints/{id}/test", test, "Send a test event")
        .post("/webhook-endpoints/{id}/rotate-secret", rotate, "Rotate an endpoint's secret")
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "PartnerEndpointStatus")]
enum Status {
    Active,
    Paused,
    Retired,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PartnerEndpointOut")]
struct EndpointOut {
    id: EndpointId,
    name: String,
    url: String,
    event_types: Vec<String>,
    status: Status,
    #[schemars(with = "Time")]
    created_at: Timestamp,
    #[schemars(with = "Time")]
    updated_at: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    signing_secret: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replayed: Option<bool>,
}

impl From<Endpoint> for EndpointOut {
    fn from(endpoint: Endpoint) -> Self {
        let live = if endpoint.is_active() { Status::Active } else { Status::Paused };
        Self {
            id: endpoint.id,
            name: endpoint.settings.description,
            url: endpoint.confidential.masked_url,
            event_types: endpoint.settings.event_types.unwrap_or_default(),
            status: if endpoint.retired { Status::Retired } else { live },
            created_at: endpoint.id.time(),
            updated_at: endpoint.updated_at,
            signing_secret: None,
            replayed: None,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schemars(rename = "PartnerEndpointIn")]
struct EndpointIn {
    name: String,
    url: String,
    event_types: Option<Vec<String>>,
}

async fn create(
    State(engine): State<Engine>,
    ManagesWebhooks(tenant): ManagesWebhooks,
    Json(EndpointIn { name, url, event_types }): Json<EndpointIn>,
) -> Result<Saved<EndpointOut>> {
    input::label("name", &name)?;
    let settings = EndpointSettings { description: name, event_types, ..Default::default() };
    let new = NewEndpoint { profile: Profile::Partner, url, settings, ..Default::default() };
    match engine.create_endpoint(&tenant, new).await {
        Ok(endpoint) => {
            let signing_secret = Some(endpoint.confidential.secrets.current.clone());
            Ok(Saved::new(true, EndpointOut { signing_secret, ..endpoint.into() }))
        }
        Err(Error::Conflict(Conflict::UrlInUse(id))) => {
            let endpoint = engine.endpoint(&tenant, &id.to_string()).await?;
            Ok(Saved::new(false, EndpointOut { replayed: Some(true), ..endpoint.into() }))
        }
        Err(error) => Err(error.into()),
    }
}

async fn list(
    State(engine): State<Engine>,
    ReadsWebhooks(tenant): ReadsWebhooks,
    Query(query): Query<CursorQuery>,
) -> Result<Json<CursorPage<EndpointOut>>> {
    let page = engine.endpoints(&tenant, &query.window::<EndpointId>()?.map(|id| id.0)).await?;
    Ok(Json(CursorPage::new(page.map(|endpoint| (endpoint.id, endpoint.into())))))
}

async fn read(
    State(engine): State<Engine>,
    ReadsWebhooks(tenant): ReadsWebhooks,
    Path(id): Path<String>,
) -> Result<Json<EndpointOut>> {
    Ok(Json(engine.endpoint(&tenant, &id).await?.into()))
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[schemars(rename = "PartnerEndpointPatch")]
struct EndpointPatch {
    name: Field<String>,
    url: Field<String>,
    event_types: Field<Vec<String>>,
    status: Field<Status>,
}

impl EndpointPatch {
    fn apply(self, Endpoint { settings, confidential, .. }: &mut Endpoint) -> Result<(), Invalid> {
        if let Field::Set(name) = &self.name {
            input::label("name", name)?;
        }
        self.name.required(Write::Patch, "name", &mut settings.description)?;
        self.url.required(Write::Patch, "url", &mut confidential.url)?;
        self.event_types.nullable(Write::Patch, &mut settings.event_types);
        match self.status {
            Field::Absent => {}
            Field::Set(Status::Paused) => settings.paused = true,
            // An endpoint that the operator disabled shows here as paused, so it resumes in the same way.
            Field::Set(Status::Active) => (settings.paused, settings.disabled) = (false, false),
            _ => return Err(Invalid::new("status", "must be `active` or `paused`. To retire an endpoint, DELETE it")),
        }
        Ok(())
    }
}

async fn patch(
    State(engine): State<Engine>,
    ManagesWebhooks(tenant): ManagesWebhooks,
    Path(id): Path<String>,
    Json(patch): Json<EndpointPatch>,
) -> Result<Json<EndpointOut>> {
    Ok(Json(engine.update_endpoint(&tenant, &id, |endpoint| Ok(patch.apply(endpoint)?)).await?.into()))
}

async fn retire(
    State(engine): State<Engine>,
    ManagesWebhooks(tenant): ManagesWebhooks,
    Path(id): Path<String>,
) -> Result<NoContent> {
    engine.retire_endpoint(&tenant, &id).await?;
    Ok(NoContent)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct TestIn {
    fiscal_account_id: Uuid,
    environment: Environment,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Queued {
    pub delivery_id: DeliveryId,
}

async fn test(
    State(engine): State<Engine>,
    ManagesWebhooks(tenant): ManagesWebhooks,
    Path(id): Path<String>,
    Json(body): Json<TestIn>,
) -> Result<Accepted<Queued>> {
    let delivery_id = engine.send_test(&tenant, &id, (body.fiscal_account_id, body.environment)).await?;
    Ok(Accepted(Queued { delivery_id }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schemars(rename = "PartnerRotationIn")]
struct RotationIn {
    overlap_seconds: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct RotationOut {
    signing_secret: String,
    #[schemars(with = "Time")]
    overlap_ends_at: Timestamp,
}

async fn rotate(
    State(engine): State<Engine>,
    ManagesWebhooks(tenant): ManagesWebhooks,
    Path(id): Path<String>,
    Json(body): Json<RotationIn>,
) -> Result<Json<RotationOut>> {
    let rotated = engine.rotate_secret(&tenant, &id, None, ("overlapSeconds", body.overlap_seconds));
    let (signing_secret, overlap_ends_at) = rotated.await?;
    Ok(Json(RotationOut { signing_secret, overlap_ends_at }))
}

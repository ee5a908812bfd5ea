use super::{
    auth::{Anyone, Operator},
    list::{List, Order, list_query},
};
use crate::http::{Created, Field, Json, NoContent, Path, Query, Result, Routes, Saved, Time, Write};
use axum::extract::State;
use jiff::Timestamp;
use recado_core::{
    event_type::{EventType, EventTypeSettings},
    input::Invalid,
};
use recado_engine::Engine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub fn routes() -> Routes {
    Routes::of("Event types")
        .get("/event-type", list, "List event types")
        .post("/event-type", create, "Create an event type")
        .get("/event-type/{name}", read, "Get an event type")
        .put("/event-type/{name}", put, "Replace or create an event type")
        .patch("/event-type/{name}", patch, "Change an event type")
        .delete("/event-type/{name}", delete, "Archive or expunge an event type")
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct EventTypeIn {
    /// Required where the path does not give it.
    name: Option<String>,
    /// Required, except in a PATCH.
    description: Field<String>,
    archived: Field<bool>,
    deprecated: Field<bool>,
    schemas: Field<Map<String, Value>>,
    group_name: Field<String>,
    feature_flags: Field<Vec<String>>,
    /// The older form of `featureFlags`, with one flag.
    feature_flag: Field<String>,
    /// The server sets these two. They are taken so that what was read can be written back.
    #[serde(rename = "createdAt")]
    _created_at: Option<Time>,
    #[serde(rename = "updatedAt")]
    _updated_at: Option<Time>,
}

impl EventTypeIn {
    fn apply(self, write: Write, name: &str, settings: &mut EventTypeSettings) -> Result<(), Invalid> {
        if self.name.is_some_and(|given| given != name) {
            return Err(Invalid::new("name", "differs from the path, and a type can't be renamed"));
        }
        self.description.required(write, "description", &mut settings.description)?;
        self.archived.defaulted(write, "archived", &mut settings.archived)?;
        self.deprecated.defaulted(write, "deprecated", &mut settings.deprecated)?;
        self.schemas.nullable(write, &mut settings.schemas);
        self.group_name.nullable(write, &mut settings.group_name);
        let mut flags = Some(std::mem::take(&mut settings.feature_flags));
        self.feature_flags.or(self.feature_flag.map(|flag| vec![flag])).nullable(write, &mut flags);
        settings.feature_flags = flags.unwrap_or_default();
        Ok(())
    }

    pub fn into_named(self) -> Result<(String, EventTypeSettings), Invalid> {
        let name = self.name.clone().ok_or(Invalid::new("name", "is required"))?;
        self.into_settings(&name).map(|settings| (name, settings))
    }

    fn into_settings(self, name: &str) -> Result<EventTypeSettings, Invalid> {
        let mut settings = EventTypeSettings::default();
        self.apply(Write::Whole, name, &mut settings).map(|()| settings)
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventTypeOut {
    name: String,
    #[serde(flatten)]
    settings: EventTypeSettings,
    /// The first of `featureFlags`, for older clients.
    feature_flag: Option<String>,
    #[schemars(with = "Time")]
    created_at: Timestamp,
    #[schemars(with = "Time")]
    updated_at: Timestamp,
}

impl From<EventType> for EventTypeOut {
    fn from(EventType { name, settings, created_at, updated_at }: EventType) -> Self {
        Self { name, feature_flag: settings.feature_flags.first().cloned(), settings, created_at, updated_at }
    }
}

list_query!(TypesQuery { order: Option<Order>, include_archived: Option<bool>, with_content: Option<bool> });

async fn list(
    State(engine): State<Engine>,
    Anyone(caller): Anyone,
    Query(query): Query<TypesQuery>,
) -> Result<Json<List<EventTypeOut>>> {
    let paging = query.paging::<String>(query.order.unwrap_or(Order::Ascending))?;
    let page =
        engine.event_types(query.include_archived == Some(true), paging.window(), caller.catalogue_flags()?).await?;
    Ok(Json(paging.list(page.map(|mut event_type| {
        event_type.settings.schemas.take_if(|_| query.with_content != Some(true));
        (event_type.name.clone(), event_type.into())
    }))))
}

async fn create(
    State(engine): State<Engine>,
    _: Operator,
    Json(body): Json<EventTypeIn>,
) -> Result<Created<EventTypeOut>> {
    let (name, settings) = body.into_named()?;
    Ok(Created(engine.create_event_type(name, settings).await?.into()))
}

async fn read(
    State(engine): State<Engine>,
    Anyone(caller): Anyone,
    Path(name): Path<String>,
) -> Result<Json<EventTypeOut>> {
    Ok(Json(engine.event_type(&name, caller.catalogue_flags()?).await?.into()))
}

async fn put(
    State(engine): State<Engine>,
    _: Operator,
    Path(name): Path<String>,
    Json(body): Json<EventTypeIn>,
) -> Result<Saved<EventTypeOut>> {
    let settings = body.into_settings(&name)?;
    let (event_type, created) = engine.put_event_type(name, settings).await?;
    Ok(Saved::new(created, event_type.into()))
}

async fn patch(
    State(engine): State<Engine>,
    _: Operator,
    Path(name): Path<String>,
    Json(body): Json<EventTypeIn>,
) -> Result<Json<EventTypeOut>> {
    let path = name.clone();
    Ok(Json(
        engine.update_event_type(&name, move |settings| Ok(body.apply(Write::Patch, &path, settings)?)).await?.into(),
    ))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DeleteQuery {
    #[serde(default)]
    expunge: bool,
}

async fn delete(
    State(engine): State<Engine>,
    _: Operator,
    Path(name): Path<String>,
    Query(query): Query<DeleteQuery>,
) -> Result<NoContent> {
    if query.expunge {
        engine.expunge_event_type(&name).await?;
    } else {
        let archive = |settings: &mut EventTypeSettings| {
            settings.archived = true;
            Ok(())
        };
        engine.update_event_type(&name, archive).await?;
    }
    Ok(NoContent)
}

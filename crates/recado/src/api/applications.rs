use super::{
    auth::{AppPath, OfApp, Operator, Views},
    list::{List, Order, list_query},
};
use crate::http::{Field, Json, NoContent, Path, Query, Refusal, Result, Routes, Saved, Time, Write};
use axum::{extract::State, http::StatusCode};
use jiff::Timestamp;
use recado_core::{
    application::{AppSettings, Application},
    id::AppId,
    input::{Invalid, Metadata},
    profile::Profile,
};
use recado_engine::{AppFilter, Conflict, Engine, Error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU16;
use uuid::Uuid;

pub fn routes() -> Routes {
    Routes::of("Applications")
        .get("/app", list, "List applications")
        .post("/app", create, "Create an application")
        .get("/app/{app}", read, "Get an application")
        .put("/app/{app}", put, "Replace or create an application")
        .patch("/app/{app}", patch, "Change an application")
        .delete("/app/{app}", delete, "Delete an application")
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct AppIn {
    /// Required, except in a PATCH.
    name: Field<String>,
    uid: Field<String>,
    metadata: Field<Metadata>,
    throttle_rate: Field<NonZeroU16>,
    /// The older name of `throttleRate`.
    rate_limit: Field<NonZeroU16>,
    client_id: Option<Uuid>,
    default_profile: Field<Profile>,
}

impl AppIn {
    fn apply(self, write: Write, settings: &mut AppSettings) -> Result<(), Invalid> {
        self.name.required(write, "name", &mut settings.name)?;
        self.uid.nullable(write, &mut settings.uid);
        self.metadata.defaulted(write, "metadata", &mut settings.metadata)?;
        self.throttle_rate.or(self.rate_limit).nullable(write, &mut settings.throttle_rate);
        self.default_profile.nullable(write, &mut settings.default_profile);
        if self.client_id.is_some_and(|id| id.is_nil()) {
            return Err(Invalid::new("clientId", "must not be the nil UUID"));
        }
        // Receivers know the customer by it, so leaving it out of a PUT keeps it.
        settings.client_id = self.client_id.unwrap_or(settings.client_id);
        Ok(())
    }

    fn into_settings(self) -> Result<AppSettings, Invalid> {
        let mut settings = AppSettings::default();
        self.apply(Write::Whole, &mut settings).map(|()| settings)
    }

    /// Creates the application that a path names by its uid, unless it exists.
    pub async fn ensure(self, engine: &Engine, name: &str) -> Result<()> {
        match engine.application(name).await {
            Err(Error::NotFound(_)) => {}
            found => return Ok(found.map(drop)?),
        }
        let settings = self.into_settings().map_err(|invalid| invalid.within("application"))?;
        if settings.uid.as_deref() != Some(name) {
            let code = if settings.uid.is_some() { "application_uid_mismatch" } else { "application_uid_missing" };
            let invalid = Invalid::new("application.uid", "must be the name that the path gives");
            return Err(Refusal::Coded(StatusCode::UNPROCESSABLE_ENTITY, code, invalid));
        }
        match engine.create_application(settings).await {
            Ok(_) | Err(Error::Conflict(Conflict::UidTaken)) => Ok(()),
            Err(Error::Invalid(invalid)) => Err(invalid.within("application").into()),
            Err(error) => Err(error.into()),
        }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct AppOut {
    id: AppId,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    uid: Option<String>,
    metadata: Metadata,
    throttle_rate: Option<NonZeroU16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rate_limit: Option<NonZeroU16>,
    client_id: Uuid,
    default_profile: Option<Profile>,
    #[schemars(with = "Time")]
    created_at: Timestamp,
    #[schemars(with = "Time")]
    updated_at: Timestamp,
}

impl From<Application> for AppOut {
    fn from(Application { id, settings, updated_at, .. }: Application) -> Self {
        let AppSettings { name, uid, client_id, metadata, throttle_rate, default_profile, .. } = settings;
        let (rate_limit, created_at) = (throttle_rate, id.time());
        Self { id, name, uid, metadata, throttle_rate, rate_limit, client_id, default_profile, created_at, updated_at }
    }
}

list_query!(AppsQuery {
    order: Option<Order>,
    exclude_apps_with_no_endpoints: Option<bool>,
    /// Leaves out those whose endpoints are all disabled.
    exclude_apps_with_disabled_endpoints: Option<bool>,
    /// Only `false`.
    exclude_apps_with_svix_play_endpoints: Option<bool>,
});

async fn list(State(engine): State<Engine>, _: Operator, Query(query): Query<AppsQuery>) -> Result<Json<List<AppOut>>> {
    if query.exclude_apps_with_svix_play_endpoints == Some(true) {
        return Err(Refusal::Query(Invalid::new("exclude_apps_with_svix_play_endpoints", "is not supported")));
    }
    let filter = AppFilter {
        exclude_without_endpoints: query.exclude_apps_with_no_endpoints == Some(true),
        exclude_all_disabled: query.exclude_apps_with_disabled_endpoints == Some(true),
    };
    let paging = query.paging::<AppId>(query.order.unwrap_or(Order::Ascending))?;
    Ok(Json(paging.list(engine.applications_where(filter, paging.window()).await?.map(|app| (app.id, app.into())))))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CreateQuery {
    #[serde(default)]
    get_if_exists: bool,
}

async fn create(
    State(engine): State<Engine>,
    _: Operator,
    Query(query): Query<CreateQuery>,
    Json(body): Json<AppIn>,
) -> Result<Saved<AppOut>> {
    let settings = body.into_settings()?;
    let existing = settings.uid.clone().filter(|_| query.get_if_exists);
    match (engine.create_application(settings).await, existing) {
        (Err(Error::Conflict(Conflict::UidTaken)), Some(uid)) => {
            Ok(Saved::new(false, engine.application(&uid).await?.into()))
        }
        (created, _) => Ok(Saved::new(true, created?.into())),
    }
}

async fn read(State(engine): State<Engine>, _: Views, Path(AppPath { app }): Path<AppPath>) -> Result<Json<AppOut>> {
    Ok(Json(engine.application(&app).await?.into()))
}

async fn put(
    State(engine): State<Engine>,
    Operator(actor): Operator,
    Path(AppPath { app }): Path<AppPath>,
    Json(body): Json<AppIn>,
) -> Result<Saved<AppOut>> {
    let (created, app) = match engine.tenant(actor, &app).await {
        Err(Error::NotFound(_)) => (true, engine.create_application(body.into_settings()?).await?),
        tenant => (false, engine.update_application(&tenant?, |it| Ok(body.apply(Write::Whole, it)?)).await?),
    };
    Ok(Saved::new(created, app.into()))
}

async fn patch(State(engine): State<Engine>, OfApp(tenant): OfApp, Json(body): Json<AppIn>) -> Result<Json<AppOut>> {
    Ok(Json(engine.update_application(&tenant, |settings| Ok(body.apply(Write::Patch, settings)?)).await?.into()))
}

async fn delete(State(engine): State<Engine>, OfApp(tenant): OfApp) -> Result<NoContent> {
    engine.delete_application(&tenant).await?;
    Ok(NoContent)
}

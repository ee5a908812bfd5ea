//! What the operator's invoicing backend reports.

use super::{
    auth::{OfApp, Publisher},
    list::{List, ListQuery, Order},
};
use crate::http::{self, Accepted, Body, Expects, File, Json, NoContent, Path, Query, Result, Routes, Saved};
use axum::extract::{Request, State};
use recado_core::{
    fiscal::{Account, Environment, Published, Report},
    id::Position,
};
use recado_engine::{Engine, MOST_FILE_BYTES};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub fn routes() -> Routes {
    Routes::of("Fiscal accounts")
        .get("/app/{app}/fiscal-account", list, "List fiscal accounts")
        .get("/app/{app}/fiscal-account/{account}", read, "Get a fiscal account")
        .put("/app/{app}/fiscal-account/{account}", register, "Register a fiscal account")
        .post("/app/{app}/fiscal-account/{account}/fact", report, "Report a fact")
        .put("/app/{app}/fiscal-account/{account}/document/{id}/pdf", store_pdf, "Store a fiscal document's PDF")
}

#[derive(Deserialize)]
struct AccountPath<Id = Uuid> {
    app: String,
    account: Id,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct AccountIn {
    external_tenant_id: String,
    rnc: Option<String>,
    name: Option<String>,
}

async fn register(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<AccountPath<String>>,
    Json(body): Json<AccountIn>,
) -> Result<Saved<Account>> {
    let account = Account::new(http::uuid_of("id", &path.account)?, body.external_tenant_id, body.rnc, body.name)?;
    let created = engine.register_account(&tenant, account.clone()).await?;
    Ok(Saved::new(created, account))
}

async fn read(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<AccountPath>,
) -> Result<Json<Account>> {
    Ok(Json(engine.account(&tenant, path.account).await?))
}

async fn list(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Query(query): Query<ListQuery>,
) -> Result<Json<List<Account>>> {
    let paging = query.paging_or::<Position>(Order::Descending)?;
    Ok(Json(paging.list(engine.accounts(&tenant, paging.window()).await?)))
}

#[derive(Serialize, JsonSchema)]
struct FactOut {
    events: Vec<Published>,
}

async fn report(
    State(engine): State<Engine>,
    _: Publisher,
    Path(path): Path<AccountPath>,
    _: Expects<Report>,
    Body(body): Body,
) -> Result<Accepted<FactOut>> {
    let events = engine.report_fact(&path.app, path.account, Report::parse(&body)?).await?;
    Ok(Accepted(FactOut { events }))
}

#[derive(Deserialize)]
struct PdfPath {
    account: Uuid,
    id: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PdfQuery {
    environment: Environment,
}

async fn store_pdf(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<PdfPath>,
    Query(query): Query<PdfQuery>,
    _: Expects<File>,
    request: Request,
) -> Result<NoContent> {
    let upload = http::raw_upload(request, MOST_FILE_BYTES)?;
    engine.store_pdf(&tenant, (path.account, query.environment), path.id, upload).await?;
    Ok(NoContent)
}

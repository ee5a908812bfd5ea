//! What the operator's invoicing backend reports.

use super::{
    auth::{OfApp, Publisher},
    list::{List, ListQuery, Order},
};
use crate::http::{self, Body, Json, Path, Query, Result};
use axum::{
    Router,
    extract::{Request, State},
    http::StatusCode,
    routing::{get, post, put},
};
use recado_core::{
    fiscal::{Account, Environment, Published, Report},
    id::Position,
};
use recado_engine::{Engine, MOST_FILE_BYTES};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub fn routes() -> Router<Engine> {
    Router::new()
        .route("/app/{app}/fiscal-account", get(list))
        .route("/app/{app}/fiscal-account/{account}", get(read).put(register))
        .route("/app/{app}/fiscal-account/{account}/fact", post(report))
        .route("/app/{app}/fiscal-account/{account}/document/{id}/pdf", put(store_pdf))
}

#[derive(Deserialize)]
struct AccountPath<Id = Uuid> {
    app: String,
    account: Id,
}

#[derive(Deserialize)]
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
) -> Result<(StatusCode, Json<Account>)> {
    let account = Account::new(http::uuid_of("id", &path.account)?, body.external_tenant_id, body.rnc, body.name)?;
    let created = engine.register_account(&tenant, account.clone()).await?;
    Ok((if created { StatusCode::CREATED } else { StatusCode::OK }, Json(account)))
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

#[derive(Serialize)]
struct FactOut {
    events: Vec<Published>,
}

async fn report(
    State(engine): State<Engine>,
    _: Publisher,
    Path(path): Path<AccountPath>,
    Body(body): Body,
) -> Result<(StatusCode, Json<FactOut>)> {
    let events = engine.report_fact(&path.app, path.account, Report::parse(&body)?).await?;
    Ok((StatusCode::ACCEPTED, Json(FactOut { events })))
}

#[derive(Deserialize)]
struct PdfPath {
    account: Uuid,
    id: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PdfQuery {
    environment: Environment,
}

async fn store_pdf(
    State(engine): State<Engine>,
    OfApp(tenant): OfApp,
    Path(path): Path<PdfPath>,
    Query(query): Query<PdfQuery>,
    request: Request,
) -> Result<StatusCode> {
    let upload = http::raw_upload(request, MOST_FILE_BYTES)?;
    engine.store_pdf(&tenant, (path.account, query.environment), path.id, upload).await?;
    Ok(StatusCode::NO_CONTENT)
}

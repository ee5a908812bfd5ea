//! Facts about new documents, each of which changes a resource and publishes one event.

use anyhow::Result;
use http::Method;
use jiff::Timestamp;
use serde_json::json;
use uuid::Uuid;

use super::messages::Load;
use crate::api::{Call, Endpoints};
use crate::load::{self, MARKER};
use crate::report::Figures;
use crate::sink::Sink;
use crate::subject::Subject;

pub async fn run(subject: &Subject, Load { plan, applications, rate, .. }: Load) -> Result<Figures> {
    let (api, mut sink) = (&subject.api, Sink::start(plan)?);
    let urls = sink.urls();
    let endpoints = Endpoints { profile: plan.profile, event_type: "document.state_changed", ..Endpoints::at(&urls) };
    let mut paths = Vec::new();
    for tenant in 0..applications {
        let application = api.create_application().await?;
        let account = format!("/api/v1/app/{application}/fiscal-account/{}", Uuid::new_v4());
        let body = json!({"externalTenantId": format!("tenant-{tenant}")});
        api.send(Call::json(Method::PUT, &account, body)).await?;
        api.create_endpoints(&application, &endpoints).await?;
        paths.push(account + "/fact");
    }

    let (start, now) = (subject.mark().await?, Timestamp::now().to_string());
    let accepted = load::publish(api, plan.events, rate, move |n| {
        let fact = json!({
            "fact": "document",
            "environment": "ecf",
            "occurredAt": now,
            "id": format!("{MARKER}{n}"),
            "status": "accepted",
            "encf": format!("E31{n:010}"),
            "issueDate": "2026-01-15",
            "totalAmount": "1180.00",
            "buyerRnc": "101000001",
        });
        Call::post(&paths[n % paths.len()], fact.to_string())
    });
    let mut figures = sink.settle(&accepted.await?).await?;
    figures.extend(subject.costs(&start, plan.events).await?);
    Ok(figures)
}

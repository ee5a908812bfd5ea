//! What an operator's backends would report: orders, the fate of invoices, and processed documents.

use super::customers::{CLIENT, EVENT_TYPES, FISCAL_ACCOUNT, PARTNER, SHOPS};
use anyhow::Result;
use axum::http::Method;
use jiff::Timestamp;
use recado_cli::Api;
use serde_json::json;
use std::{convert::Infallible, time::Duration};
use uuid::Uuid;

/// How many rounds are published at once, at the start.
pub const HEAD_START: usize = 12;

pub async fn keep_publishing(api: &Api) -> Result<Infallible> {
    let mut round = HEAD_START;
    loop {
        tokio::time::sleep(Duration::from_millis(fastrand::u64(300..1500))).await;
        // The visitor may have deleted a customer, and the others go on.
        _ = publish(api, round).await;
        round += 1;
    }
}

/// One step in the life of an order, an invoice and a document. Each takes three rounds.
pub async fn publish(api: &Api, round: usize) -> Result<()> {
    let (number, step) = (1000 + round / 3, round % 3);
    let order = async |shop| {
        let payload = json!({"order": number, "total": format!("{}.50", 10 + number * 37 % 190), "currency": "USD"});
        api.at(&["app", shop, "msg"]).post(&json!({"eventType": EVENT_TYPES[step].0, "payload": payload})).await
    };
    let fact = json!({
        "fact": "document",
        "environment": "ecf",
        "occurredAt": Timestamp::now(),
        "id": format!("inv-{number}"),
        "encf": format!("E31{number:010}"),
        "status": (["signed", "sent", "accepted"][step]),
    });
    let report = match step {
        2 if number % 4 == 0 => json!({"status": "Error", "statusMessage": "The file is not a PDF"}),
        _ => json!({"status": (["Pending", "Processing", "Completed"][step])}),
    };
    let facts = api.at(&["app", PARTNER, "fiscal-account", FISCAL_ACCOUNT, "fact"]);
    let document = api.at(&["app", CLIENT, "document", &Uuid::from_u128(number as u128).to_string()]);
    let results =
        tokio::join!(order(SHOPS[0]), order(SHOPS[1]), facts.post(&fact), document.send(Method::PUT, &report));
    <[_; 4]>::from(results).into_iter().try_for_each(|result| result.map(drop))
}

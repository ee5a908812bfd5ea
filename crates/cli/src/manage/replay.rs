//! `recado delivery replay`

use super::App;
use crate::{
    Api, Outcome,
    api::is_refusal,
    given,
    output::{Format, text},
};
use anyhow::{Context, Result};
use http::StatusCode;
use jiff::Timestamp;
use serde_json::{Value, json};
use std::time::Duration;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("which").required(true))]
pub struct Args {
    /// Each message's id or event id.
    #[arg(group = "which")]
    messages: Vec<String>,
    /// In place of those, the failed ones among all published since this time, or since so long ago. Retries can
    /// last three days, so go back further than that.
    #[arg(long, group = "which", value_parser = given::time, value_name = "TIME")]
    failed_since: Option<Timestamp>,
    /// In place of those, all since this time that were never sent to it, and that its rules let through now.
    #[arg(long, group = "which", value_parser = given::time, value_name = "TIME")]
    missing_since: Option<Timestamp>,
    #[command(flatten)]
    app: App,
    /// The endpoint's id or uid.
    #[arg(long)]
    endpoint: String,
}

impl Args {
    pub(crate) async fn run(self, api: &Api, format: Format) -> Result<Outcome> {
        let Self { messages, failed_since, missing_since, app, endpoint } = self;
        if let Some((since, route)) = failed_since.zip(Some("recover")).or(missing_since.zip(Some("replay-missing"))) {
            let task = app.route(api, &["endpoint", &endpoint, route]).post(&json!({"since": since})).await?;
            return report_task(api, task, format).await;
        }
        for message in messages {
            let resend = app.route(api, &["msg", &message, "endpoint", &endpoint, "resend"]);
            resend.post(&json!({})).await.with_context(|| format!("can't replay {message}"))?;
            format.line(&json!({"id": message, "queued": true}), format!("Queued {message}"))?;
        }
        Ok(Outcome::Fine)
    }
}

/// Waits for a background task to end.
async fn report_task(api: &Api, mut task: Value, format: Format) -> Result<Outcome> {
    let route = api.at(&["background-task", text(&task, "id")]);
    while task["status"] == "running" {
        tokio::time::sleep(Duration::from_millis(200)).await;
        task = match route.get().await {
            // A portal token may start a task, and may not look at one.
            Err(error) if is_refusal(&error, StatusCode::FORBIDDEN) => {
                return format.line(&task, format!("Started {}.", text(&task, "id"))).map(|()| Outcome::Fine);
            }
            read => read?,
        };
    }
    let data = &task["data"];
    let mut words = format!("Queued {}.", data["messagesSent"]);
    if let Some(erased @ 1..) = data["skipped"].as_u64() {
        words += &format!(" Left out because their payload is erased: {erased}.");
    }
    if let Some(error) = data["error"].as_str() {
        words += &format!(" Then it failed: {error}");
    }
    format.line(&task, words)?;
    Ok(Outcome::fine_if(task["status"] == "finished"))
}

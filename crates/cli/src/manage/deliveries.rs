//! `recado delivery`

use super::{App, tail};
use crate::{
    Api, Outcome,
    connection::Connection,
    given,
    output::{Column, Format, text},
};
use anyhow::Result;
use jiff::Timestamp;
use serde_json::{Value, json};
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  recado delivery list --app acme --status fail
  recado delivery tail --app acme
  recado delivery replay msg_… --app acme --endpoint main
  recado delivery replay --failed-since 2h --app acme --endpoint main";

const COLUMNS: &[Column] = &[
    ("MESSAGE", "/id"),
    ("ENDPOINT", "/endpointId"),
    ("TYPE", "/eventType"),
    ("PUBLISHED", "/timestamp"),
    ("STATUS", "/statusText"),
    ("ATTEMPTS", "/attempts"),
    ("LAST FAILURE", "/lastFailure/reason"),
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List deliveries, newest first.
    List {
        #[command(flatten)]
        scope: Scope,
        /// Only those that stand like this.
        #[arg(long)]
        status: Option<Status>,
        /// The most to list.
        #[arg(long, default_value_t = 50)]
        limit: usize,
    },
    /// Print the last few attempts, and then each new one as it ends.
    Tail(Scope),
    /// Send messages to an endpoint again.
    Replay {
        /// Each message's id or event id.
        #[arg(required_unless_present = "failed_since")]
        messages: Vec<String>,
        /// In place of those, all that have failed since this time, or since so long ago.
        #[arg(long, value_parser = given::time, value_name = "TIME", conflicts_with = "messages")]
        failed_since: Option<Timestamp>,
        #[command(flatten)]
        app: App,
        /// The endpoint's id or uid.
        #[arg(long)]
        endpoint: String,
    },
}

#[derive(clap::Args)]
pub struct Scope {
    #[command(flatten)]
    pub(super) app: App,
    /// The endpoint's id or uid [default: all of them].
    #[arg(long)]
    endpoint: Option<String>,
}

/// In the order of the API's numbers for them.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Status {
    #[value(alias = "succeeded")]
    Success,
    /// No attempt has been made yet.
    Pending,
    #[value(alias = "failed")]
    Fail,
    /// An attempt is open, or a retry waits.
    Sending,
}

impl Args {
    pub(crate) async fn run(self) -> Result<Outcome> {
        let (api, format) = (self.connection.open()?, self.format);
        match self.action {
            Action::List { scope, status, limit } => format.list(&scope.list(&api, status, limit).await?, COLUMNS)?,
            Action::Tail(scope) => tail::follow(&api.persistent(), &scope, format).await?,
            Action::Replay { failed_since: Some(since), app, endpoint, .. } => {
                let task = app.route(&api, &["endpoint", &endpoint, "recover"]).post(&json!({"since": since})).await?;
                return report_task(&api, task, format).await;
            }
            Action::Replay { messages, app, endpoint, .. } => {
                for message in messages {
                    let resend = app.route(&api, &["msg", &message, "endpoint", &endpoint, "resend"]);
                    resend.post(&json!({})).await.map_err(|error| error.context(format!("can't replay {message}")))?;
                    format.line(&json!({"id": message, "queued": true}), format!("Queued {message}"))?;
                }
            }
        }
        Ok(Outcome::Fine)
    }
}

impl Scope {
    pub async fn endpoints(&self, api: &Api) -> Result<Vec<Value>> {
        match &self.endpoint {
            Some(name) => Ok(vec![self.app.route(api, &["endpoint", name]).get().await?]),
            None => self.app.route(api, &["endpoint"]).list(usize::MAX).await,
        }
    }

    async fn list(&self, api: &Api, status: Option<Status>, limit: usize) -> Result<Vec<Value>> {
        let mut deliveries = Vec::new();
        for endpoint in self.endpoints(api).await? {
            let route = self.app.route(api, &["endpoint", text(&endpoint, "id"), "msg"]).with("with_content", false);
            let route = status.into_iter().fold(route, |route, status| route.with("status", status as u8));
            for mut delivery in route.list(limit).await? {
                delivery.as_object_mut().and_then(|fields| fields.shift_remove("payload"));
                delivery["endpointId"] = endpoint["id"].clone();
                deliveries.push(delivery);
            }
            // Ids sort by time.
            deliveries.sort_by(|a, b| text(b, "id").cmp(text(a, "id")));
            deliveries.truncate(limit);
        }
        Ok(deliveries)
    }
}

/// Waits for a background task to end.
async fn report_task(api: &Api, mut task: Value, format: Format) -> Result<Outcome> {
    let route = api.at(&["background-task", text(&task, "id")]);
    while task["status"] == "running" {
        tokio::time::sleep(Duration::from_millis(200)).await;
        task = route.get().await?;
    }
    let (queued, erased) = (&task["data"]["messagesSent"], &task["data"]["skipped"]);
    let error = task["data"]["error"].as_str().map(|error| format!(" Then it failed: {error}")).unwrap_or_default();
    format.line(&task, format!("Queued {queued}. Left out because their payload is erased: {erased}.{error}"))?;
    Ok(Outcome::fine_if(task["status"] == "finished"))
}

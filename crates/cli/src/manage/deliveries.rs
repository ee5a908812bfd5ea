//! `recado delivery`

use super::{App, replay, tail, why};
use crate::{
    Api, Outcome,
    connection::Connection,
    output::{Column, Format, drop_payload, text},
};
use anyhow::Result;
use serde_json::Value;

const EXAMPLES: &str = "\
Examples:
  recado delivery list --app acme --status fail
  recado delivery tail --app acme
  recado delivery why --app acme
  recado delivery replay msg_… --app acme --endpoint main
  recado delivery replay --failed-since 7d --app acme --endpoint main";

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
    /// Say what became of a message at each endpoint, and why.
    Why(why::Args),
    /// Send messages to an endpoint again.
    Replay(replay::Args),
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
            Action::Why(args) => args.run(&api, format).await?,
            Action::Replay(args) => return args.run(&api, format).await,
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
        let mut deliveries: Vec<Value> = Vec::new();
        for endpoint in self.endpoints(api).await? {
            let route = self.app.route(api, &["endpoint", text(&endpoint, "id"), "msg"]).with("with_content", false);
            let mut route = status.into_iter().fold(route, |route, status| route.with("status", status as u8));
            // Only newer ones can still get into a full list. With no `before`, the oldest of those would come first.
            if let Some(oldest) = deliveries.last().filter(|_| deliveries.len() == limit) {
                route = route.with("after", text(oldest, "timestamp")).with("before", "9999-01-01T00:00:00Z");
            }
            for mut delivery in route.list(limit).await? {
                drop_payload(&mut delivery);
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

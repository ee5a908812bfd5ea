//! `recado key`

use super::App;
use crate::{connection::Connection, output::Format};
use anyhow::Result;
use http::Method;
use serde_json::json;

const EXAMPLES: &str = "\
Examples:
  recado key create Backend --app acme --scope webhooks:manage,documents:read
  recado key revoke key_… --app acme";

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
    /// List the keys, newest first.
    List(App),
    /// Create a key. It is shown only this once.
    Create {
        name: String,
        /// webhooks:manage, webhooks:read, documents:read or documents:write.
        #[arg(long = "scope", required = true, value_delimiter = ',', value_name = "SCOPE")]
        scopes: Vec<String>,
        #[command(flatten)]
        app: App,
    },
    /// Revoke a key, at once and for good.
    Revoke {
        id: String,
        #[command(flatten)]
        app: App,
    },
}

impl Args {
    pub async fn run(self) -> Result<()> {
        let api = self.connection.open()?;
        let columns = |last| [("ID", "/id"), ("NAME", "/name"), ("SCOPES", "/scopes"), last];
        match self.action {
            Action::List(app) => self
                .format
                .list(&app.route(&api, &["key"]).list(usize::MAX).await?, &columns(("CREATED", "/createdAt"))),
            Action::Create { name, scopes, app } => {
                let scopes: Vec<_> = scopes.iter().map(|scope| scope.trim()).collect();
                let key = app.route(&api, &["key"]).post(&json!({"name": name, "scopes": scopes})).await?;
                self.format.item(&key, &columns(("KEY, SHOWN ONCE", "/key")))
            }
            Action::Revoke { id, app } => {
                app.route(&api, &["key", &id]).send(Method::DELETE, &json!({})).await?;
                self.format.line(&json!({"id": id, "revoked": true}), format!("Revoked {id}"))
            }
        }
    }
}

//! `recado app`

use crate::{
    connection::Connection,
    output::{Column, Format},
};
use anyhow::Result;
use serde_json::json;

const COLUMNS: &[Column] = &[("ID", "/id"), ("UID", "/uid"), ("NAME", "/name"), ("CREATED", "/createdAt")];

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  recado app create 'Acme Ltd' --uid acme\n  recado app list --json")]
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
    /// List every application, oldest first.
    List,
    /// Create an application: one of your customers.
    Create {
        name: String,
        /// Your own id for it, which any command takes in place of Recado's.
        #[arg(long)]
        uid: Option<String>,
    },
}

impl Args {
    pub async fn run(self) -> Result<()> {
        let route = self.connection.open()?.at(&["app"]);
        match self.action {
            Action::List => self.format.list(&route.list(usize::MAX).await?, COLUMNS),
            Action::Create { name, uid } => {
                self.format.item(&route.post(&json!({"name": name, "uid": uid})).await?, COLUMNS)
            }
        }
    }
}

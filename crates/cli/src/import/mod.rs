//! `recado import`

mod copy;
mod endpoint;
mod svix;

use crate::{
    Api, Outcome,
    connection::Connection,
    given::{self, Variable},
    output::{self, Format},
};
use anyhow::{Context, Result, ensure};
use copy::{Change, Copied, Importer};
use serde_json::{Value, json};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Example:
  SVIX_AUTH_TOKEN=… RECADO_ADMIN_TOKEN=… recado import svix --url https://svix.example.com

It only reads from Svix, and is safe to run again.
It exits with 3 if it lists anything for you to do.";

#[derive(clap::Subcommand)]
pub enum Source {
    /// Copy from a Svix server, through its API. Customers keep their secrets.
    Svix(Args),
}

// Here `--token` is Svix's, so Recado's goes by its longer name alone.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("token", |arg| arg.long("admin-token").alias(None)))]
#[command(mut_arg("token_file", |arg| arg.long("admin-token-file").alias(None)))]
pub struct Args {
    /// Svix's base URL.
    #[arg(long, env = "SVIX_SERVER_URL")]
    url: String,

    /// An organisation token of Svix's [env: SVIX_AUTH_TOKEN].
    #[arg(long = "token", value_name = "TOKEN")]
    svix_token: Option<String>,

    /// A file that holds that token [env: SVIX_AUTH_TOKEN_FILE].
    #[arg(long = "token-file", value_name = "FILE", conflicts_with = "svix_token")]
    svix_token_file: Option<PathBuf>,

    /// Where something is in both and differs, take Svix's. Otherwise it is listed and left.
    #[arg(long)]
    update: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Source {
    pub(crate) async fn run(self) -> Result<Outcome> {
        let Self::Svix(args) = self;
        let token = given::value(args.svix_token.as_deref(), args.svix_token_file.as_deref(), Variable::SvixAuthToken)?;
        let token = token.context("Svix's token is needed: give --token, --token-file or SVIX_AUTH_TOKEN")?;
        let svix = Api::new(args.url.trim(), &token, args.connection.ca_file.as_deref()).context("--url")?;
        let recado = args.connection.open()?;
        ensure!(svix.url() != recado.url(), "--url and --server are the same. The first is Svix, the second Recado");

        let copied = Importer { svix, recado, update: args.update }.everything().await?;
        if args.format.json {
            output::print(serde_json::to_string_pretty(&copied)?)?;
        } else {
            print_tables(&copied)?;
        }
        Ok(Outcome::fine_if(copied.iter().all(|it| it.todo.is_empty())))
    }
}

fn print_tables(copied: &[Copied]) -> Result<()> {
    let counts = |kind| {
        let count = |change| copied.iter().filter(|it| it.kind == kind && it.change == change).count();
        json!([kind, count(Change::Created), count(Change::Updated), count(Change::Kept), count(Change::Failed)])
    };
    let columns = [("", "/0"), ("CREATED", "/1"), ("UPDATED", "/2"), ("KEPT", "/3"), ("FAILED", "/4")];
    output::print_folded(&["event type", "application", "endpoint"].map(counts), &columns)?;

    let rows = |it: &Copied| -> Vec<Value> {
        let name = it.app.as_ref().map_or(it.name.clone(), |app| format!("{} of {app}", it.name));
        it.todo.iter().map(|todo| json!([format!("{} {name}", it.kind), todo])).collect()
    };
    let todos: Vec<_> = copied.iter().flat_map(rows).collect();
    if !todos.is_empty() {
        output::print("")?;
        output::print_folded(&todos, &[("WHAT", "/0"), ("TO DO", "/1")])?;
    }
    Ok(())
}

//! `recado demo`: a server with sample customers, their receivers and live traffic. It leaves nothing behind.

mod customers;
mod receivers;
mod traffic;

use super::serve::StopSignals;
use crate::{Clock, Server, Settings};
use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches};
use recado_cli::Api;
use std::{convert::Infallible, ffi::OsStr, path::Path, process::ExitCode};
use uuid::Uuid;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  recado demo --port 8071")]
pub struct Args {
    /// The port to listen on, at 127.0.0.1 [default: any free one].
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    port: u16,
}

pub async fn run(Args { port }: Args) -> Result<ExitCode> {
    let mut signals = StopSignals::catch()?;
    let folder = tempfile::Builder::new().prefix("recado-demo-").tempdir().context("can't make a temporary folder")?;
    let token = Uuid::new_v4().simple().to_string();
    let server = Server::start(settings(port, folder.path(), &token)?, Clock::default()).await?;
    let result = tokio::select! {
        () = signals.wait() => Ok(ExitCode::SUCCESS),
        Err(error) = play(&server, &token) => Err(error),
    };
    server.stop().await;
    result
}

/// Takes nothing from the environment, where the address of a real database or mail server may stand.
fn settings(port: u16, folder: &Path, token: &str) -> Result<Settings> {
    let line = format!("demo --listen 127.0.0.1:{port} --allow-destinations 127.0.0.0/8 --admin-token {token} --data");
    let arguments = line.split(' ').map(OsStr::new).chain([folder.as_os_str()]);
    let matches = Settings::command().mut_args(|arg| arg.env(None)).try_get_matches_from(arguments)?;
    Ok(Settings::from_arg_matches(&matches)?)
}

async fn play(server: &Server, token: &str) -> Result<Infallible> {
    let url = format!("http://{}", server.address());
    let api = Api::new(&url, token, None)?;
    let _receivers = customers::create(&api).await?;
    // So that the first page has something to show.
    for round in 0..traffic::HEAD_START {
        traffic::publish(&api, round).await?;
    }
    let link = server.operator_link("demo@example.com", "Demo").await?;
    println!(
        "Recado is running with sample customers and live traffic. Open the dashboard:

  {link}

Try the command line in another terminal:

  export RECADO_URL={url} RECADO_ADMIN_TOKEN={token}
  recado delivery tail --app bookshop

Ctrl-C stops it and removes its data."
    );
    traffic::keep_publishing(&api).await
}

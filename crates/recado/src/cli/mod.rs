//! The command line. Each command that needs the server's own code has a file here.

mod serve;

use crate::Settings;
use std::process::ExitCode;

/// A self-hosted webhook server.
#[derive(clap::Parser)]
#[command(name = "recado", version)]
pub enum Cli {
    /// Run the server. It needs no setting at all.
    Serve(Settings),
}

impl Cli {
    pub async fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Serve(settings) => serve::run(settings).await,
        }
    }
}

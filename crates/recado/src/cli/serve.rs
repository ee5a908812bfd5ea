//! `recado serve`

use crate::{Clock, Server, Settings};
use std::process::ExitCode;
use tokio::signal::unix::{Signal, SignalKind, signal};

pub async fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    crate::logging::start(settings.log, settings.log_format);
    settings.doubts().iter().for_each(|doubt| tracing::warn!("{doubt}"));

    let (mut signals, log_format) = (StopSignals::catch()?, settings.log_format);
    let server = Server::start(settings, Clock::default()).await?;
    // Delivering goes on without it, and the next start tries again.
    let link = server.first_run_link().await.inspect_err(|error| tracing::warn!(%error, "no first-run link was made"));
    if let Ok(Some(link)) = link {
        log_format.announce(&format!("Create the operator's account, within a day: {link}"));
    }
    signals.wait().await;
    tracing::info!("stopping");
    server.stop().await;
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}

/// SIGTERM and SIGINT. Once they are caught, one that comes early is kept and does not end the process.
pub struct StopSignals(Signal, Signal);

impl StopSignals {
    pub fn catch() -> std::io::Result<Self> {
        Ok(Self(signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?))
    }

    pub async fn wait(&mut self) {
        tokio::select! {
            _ = self.0.recv() => {}
            _ = self.1.recv() => {}
        }
    }
}

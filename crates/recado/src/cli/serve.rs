//! `recado serve`

use crate::{Clock, Server, Settings};
use std::process::ExitCode;
use tokio::signal::unix::{SignalKind, signal};

pub async fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    crate::logging::start(settings.log, settings.log_format);

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let server = Server::start(settings, Clock::default()).await?;
    tokio::select! {
        _ = terminate.recv() => {}
        _ = interrupt.recv() => {}
    }
    tracing::info!("stopping");
    server.stop().await;
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}

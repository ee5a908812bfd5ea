//! `recado health`: the health check of a container, which has no other HTTP client.

use anyhow::{Context, Result, ensure};
use std::{process::ExitCode, time::Duration};

/// Longer than the server waits for its database, so that its own answer says what is down.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(clap::Args)]
pub struct Args {
    /// The address that the server listens on.
    #[arg(long, env = "RECADO_LISTEN", default_value = crate::settings::DEFAULT_LISTEN, value_name = "HOST:PORT")]
    listen: String,
}

/// Every failure exits with 1, the one code that Docker defines as unhealthy.
pub async fn run(Args { listen }: Args) -> Result<ExitCode> {
    let client = reqwest::Client::builder().tls_backend_preconfigured(recado_egress::tls_config(None)?);
    let client = client.no_proxy().timeout(PATIENCE).build()?;
    // A connection to 0.0.0.0 or [::] goes to loopback.
    let answer = client.get(format!("http://{}/api/v1/health", listen.trim())).send().await;
    let answer = answer.with_context(|| format!("no answer from {listen} (RECADO_LISTEN)"))?;
    let (status, parts) = (answer.status(), answer.text().await?);
    ensure!(status.is_success(), "the server answered {}: {parts}", status.as_u16());
    println!("{parts}");
    Ok(ExitCode::SUCCESS)
}

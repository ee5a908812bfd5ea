//! The sample customers' servers. Each verifies what it gets, and some have their troubles.

use anyhow::Result;
use axum::{Router, http::StatusCode, routing::post};
use recado_core::profile::{Brand, Profile};
use recado_signature::Webhook;
use std::{io, time::Duration};
use tokio::{net::TcpListener, task::JoinSet};

#[derive(Clone, Copy)]
pub enum Health {
    Sound,
    /// Refuses one attempt in three.
    Flaky,
    /// Refuses every attempt.
    Broken,
}

/// They stop when this is dropped.
#[derive(Default)]
pub struct Receivers(JoinSet<io::Result<()>>);

impl Receivers {
    /// Returns the new receiver's URL.
    pub async fn start(&mut self, profile: Profile, secret: &str, health: Health) -> Result<String> {
        let verifier = profile.verifier(Brand::DEFAULT, secret)?;
        let routes = Router::new().route("/webhooks", post(move |_: Webhook| answer(health))).with_state(verifier);
        let socket = TcpListener::bind("127.0.0.1:0").await?;
        let url = format!("http://{}/webhooks", socket.local_addr()?);
        self.0.spawn(axum::serve(socket, routes).into_future());
        Ok(url)
    }
}

async fn answer(health: Health) -> (StatusCode, &'static str) {
    tokio::time::sleep(Duration::from_millis(fastrand::u64(5..60))).await;
    match health {
        Health::Flaky if fastrand::u8(..3) == 0 => (StatusCode::SERVICE_UNAVAILABLE, "Too busy, come back later"),
        Health::Broken => (StatusCode::INTERNAL_SERVER_ERROR, "No space left on device"),
        Health::Sound | Health::Flaky => (StatusCode::OK, "Thanks"),
    }
}

//! Puts a node together from its settings.

use crate::{
    Clock, Settings, api, descriptors::Descriptors, documents, http, metrics, partner, traces, traces::Traces,
};
use anyhow::Context;
use axum::Router;
use recado_dashboard::Dashboard;
use recado_egress::{Client, Guard};
use recado_engine::{Config, Engine};
use std::net::SocketAddr;

pub struct Server {
    engine: Engine,
    dashboard: Dashboard,
    listener: http::Listener,
    traces: Option<Traces>,
}

impl Server {
    /// Returns once it is serving and delivering.
    pub async fn start(settings: Settings, clock: Clock) -> anyhow::Result<Self> {
        let admin_token = settings.admin_token()?;
        let proxy = settings.egress_proxy()?;
        // First, so that a busy port does not cost the one showing of a generated token.
        let socket = http::bind(&settings.listen).await;
        let socket = socket.with_context(|| format!("can't listen on {} (RECADO_LISTEN)", settings.listen))?;
        let link_base = settings.public_url.clone().unwrap_or(local_url(socket.local_addr()?));
        let pages = settings.dashboard_options(&link_base)?;

        let Descriptors { slots, clients, .. } = Descriptors::claim()?;
        let traces = match &settings.otlp_endpoint {
            Some(url) => {
                Some(Traces::start(url, settings.storage.ca_file.as_deref()).await.context("RECADO_OTLP_ENDPOINT")?)
            }
            None => None,
        };
        let (key_rate, tracer) = (settings.key_rate, traces.as_ref().map(Traces::tracer));
        let guard = Guard::new(settings.allow_destinations);
        let client =
            Client::new(guard.clone(), proxy, settings.storage.ca_file.as_deref(), slots).context("RECADO_CA_FILE")?;
        let store = settings.storage.open().await?;
        let (brand, public_url) = (settings.header_brand, settings.public_url);
        let config = Config {
            name: format!("{} {}", whoami::hostname()?, socket.local_addr()?),
            store,
            clock,
            guard,
            client,
            brand,
            public_url,
            admin_token,
            validate_payloads: settings.validate_payloads,
            slots,
            key_rate,
            tracer,
        };
        let (engine, generated_token) = Engine::start(config).await?;
        engine.expire_after(settings.retention);
        if let Some(token) = generated_token {
            settings.log_format.announce(&format!("Admin token, shown only this once: {token}"));
        }

        let dashboard = Dashboard::start(engine.clone(), pages);
        let traced = if traces.is_some() { traces::continued } else { std::convert::identity };
        let parts = (engine.clone(), dashboard.clone());
        let whole = move || traced(all_routes(parts.0, &parts.1, &link_base));
        let routers = http::Routers::new(traced(api::frequent(&engine)), api::is_frequent, whole);
        let listener = http::Listener::serve(socket, routers, clients, settings.client_timeout.unsigned_abs())?;
        tracing::info!("listening on http://{}", listener.address);
        Ok(Self { engine, dashboard, listener, traces })
    }

    pub fn address(&self) -> SocketAddr {
        self.listener.address
    }

    /// A link that creates the first operator, unless there is one.
    pub async fn first_run_link(&self) -> anyhow::Result<Option<String>> {
        Ok(self.dashboard.first_run_link().await?)
    }

    /// Makes an operator of this address, and returns a link that signs them in for a day.
    pub async fn operator_link(&self, email: &str, name: &str) -> anyhow::Result<String> {
        Ok(self.dashboard.operator_link(email, name).await?)
    }

    /// Finishes the requests and attempts under way, within about ten seconds.
    pub async fn stop(self) {
        self.listener.stop().await;
        self.engine.stop().await;
        if let Some(traces) = self.traces {
            traces.stop().await;
        }
    }
}

/// Browsers refuse `0.0.0.0`, which is where a container listens.
fn local_url(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://127.0.0.1:{}", address.port())
    } else {
        format!("http://{address}")
    }
}

fn all_routes(engine: Engine, dashboard: &Dashboard, link_base: &str) -> Router {
    Router::new()
        .nest("/api/v1", api::routes(&engine, link_base))
        .nest("/partner/v1", partner::routes(&engine))
        .nest("/documents/v1", documents::routes(&engine))
        .merge(metrics::routes(&engine))
        .fallback(api::no_route)
        .with_state(engine)
        .merge(dashboard.routes())
}

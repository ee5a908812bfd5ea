//! The dashboard and the customer portal: pages rendered on the server, as a fourth dialect over the engine.
//!
//! `gate` turns each request into a [`Visit`](visit::Visit). A handler asks for the visitor that it needs, calls a use
//! case, and draws the result with the parts in `view`. Who may do what is the engine's business.

#[macro_use]
mod words;

mod account;
mod assets;
mod branding;
mod customer;
mod gate;
mod mail;
mod operator;
mod refusals;
mod routes;
mod view;
mod visit;
mod visitors;

pub use branding::{Branding, Colour, Logo};
pub use mail::MailServer;
pub use routes::paths;

use axum::Router;
use recado_core::{account::Purpose, audit::Actor, profile::Brand};
use recado_engine::Engine;
use std::sync::Arc;
use url::{Origin, Url};

pub struct Options {
    /// Where browsers reach the server.
    pub base: Url,
    pub branding: Branding,
    pub header_brand: Brand,
    /// The sites that may show the portal in a frame.
    pub portal_origins: Vec<Origin>,
    pub mail_server: Option<MailServer>,
    /// Makes the OpenAPI document, when the reference is first read.
    pub openapi: fn() -> serde_json::Value,
}

#[derive(Clone)]
pub struct Dashboard(Arc<Site>);

/// What all pages share.
struct Site {
    engine: Engine,
    base: Url,
    branding: Branding,
    header_brand: Brand,
    portal_origins: Vec<Origin>,
    assets: assets::Assets,
    openapi: std::sync::LazyLock<serde_json::Value>,
}

impl Site {
    /// A path as a page must write it, since a proxy may serve the whole site under a prefix.
    fn href(&self, path: &str) -> String {
        format!("{}{path}", self.base.path().trim_end_matches('/'))
    }

    /// A path as a whole URL, for use outside a page.
    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.base.as_str().trim_end_matches('/'))
    }
}

impl Dashboard {
    /// Also begins to send mail, if there is a server for it.
    pub fn start(engine: Engine, options: Options) -> Self {
        let Options { base, branding, header_brand, portal_origins, mail_server, openapi } = options;
        let (assets, openapi) = (assets::Assets::new(&branding), std::sync::LazyLock::new(openapi));
        let site = Arc::new(Site { engine, base, branding, header_brand, portal_origins, assets, openapi });
        if let Some(server) = mail_server {
            site.engine.start_mail(mail::Post { server, site: site.clone() });
        }
        Self(site)
    }

    pub fn routes(&self) -> Router {
        routes::router(&self.0)
    }

    /// A link that creates the first operator, unless there is one.
    pub async fn first_run_link(&self) -> recado_engine::Result<Option<String>> {
        let token = self.0.engine.first_run_token().await?;
        Ok(token.map(|token| self.0.url(&format!("/dashboard/first-run?token={token}"))))
    }

    /// Makes an operator of this address, and returns a link that signs them in for a day.
    pub async fn operator_link(&self, email: &str, name: &str) -> recado_engine::Result<String> {
        let token = self.0.engine.operator_token(Actor::System, (email, name), Purpose::SignIn).await?;
        Ok(self.0.url(&format!("/dashboard/enter?token={token}")))
    }
}

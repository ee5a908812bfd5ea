//! The settings of the dashboard, the portal and mail.

use crate::{Settings, openapi};
use anyhow::{Context, anyhow, ensure};
use recado_dashboard::{Branding, Colour, Logo, MailServer, Options};
use secrecy::{ExposeSecret, SecretString};
use std::path::PathBuf;
use url::{Origin, Url};

#[derive(Clone, Debug, clap::Args)]
pub struct DashboardSettings {
    /// smtps://user:password@host, or smtp://… for STARTTLS: the server for invitations, resets and alerts.
    #[arg(long, env = "RECADO_SMTP_URL", hide_env_values = true, value_name = "URL")]
    smtp_url: Option<SecretString>,

    /// The sender of mail [default: recado@ and the public URL's host].
    #[arg(long, env = "RECADO_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,

    /// The name on pages and in mail.
    #[arg(long, env = "RECADO_BRAND_NAME", default_value = "Recado", value_name = "NAME")]
    brand_name: String,

    /// An SVG, PNG, JPEG or WebP file to show beside that name.
    #[arg(long, env = "RECADO_BRAND_LOGO", value_name = "FILE")]
    brand_logo: Option<PathBuf>,

    /// The colour of buttons and links.
    #[arg(long, env = "RECADO_BRAND_COLOR", default_value = "#5546e8", value_name = "COLOUR")]
    brand_color: Colour,

    /// Comma-separated origins that may embed the portal, such as https://app.example.com.
    #[arg(long, env = "RECADO_PORTAL_ORIGINS", default_value = "", hide_default_value = true)]
    #[arg(value_parser = origins, value_name = "ORIGINS")]
    portal_origins: Origins,
}

/// An alias, so that clap takes the list as one value.
type Origins = Vec<Origin>;

fn origins(list: &str) -> anyhow::Result<Origins> {
    let origin = |text: &str| {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        // A path would seem to narrow it, and would not.
        let url =
            url.filter(|url| url.as_str() == format!("{}/", url.origin().ascii_serialization()) && !text.contains(';'));
        url.map(|url| url.origin())
            .with_context(|| format!("`{text}` is not an origin such as https://app.example.com"))
    };
    list.split([',', ' ']).map(str::trim).filter(|text| !text.is_empty()).map(origin).collect()
}

impl Settings {
    /// `link_base` is the public URL, or else the address that the server listens on.
    pub(crate) fn dashboard_options(&self, link_base: &str) -> anyhow::Result<Options> {
        let (DashboardSettings { brand_name, brand_logo, brand_color, .. }, base) =
            (&self.dashboard, Url::parse(link_base)?);
        recado_core::input::label("RECADO_BRAND_NAME", brand_name)?;
        let logo =
            brand_logo.as_deref().map(Logo::read).transpose().context("can't use the logo (RECADO_BRAND_LOGO)")?;
        Ok(Options {
            mail_server: self.mail_server(&base)?,
            base,
            branding: Branding { name: brand_name.trim().into(), logo, colour: *brand_color },
            header_brand: self.header_brand.clone(),
            portal_origins: self.dashboard.portal_origins.clone(),
            openapi: openapi::document,
        })
    }

    fn mail_server(&self, base: &Url) -> anyhow::Result<Option<MailServer>> {
        let Some(url) = &self.dashboard.smtp_url else { return Ok(None) };
        ensure!(self.public_url.is_some(), "RECADO_SMTP_URL needs RECADO_PUBLIC_URL, for the links in mail");
        let from =
            self.dashboard.mail_from.clone().unwrap_or(format!("recado@{}", base.host_str().unwrap_or_default()));
        let roots = self.storage.ca_file.as_ref().map(std::fs::read).transpose().context("RECADO_CA_FILE")?;
        let server = MailServer::new(url.expose_secret(), base.domain(), &from, roots.as_deref());
        server.map(Some).map_err(|error| anyhow!("can't use RECADO_SMTP_URL: {error}"))
    }
}

//! The server's settings. Each is a flag and an environment variable.

mod dashboard;
mod data_folder;
mod storage;

pub use data_folder::DataFolder;
pub use storage::{Storage, vault};

use crate::logging::LogFormat;
use anyhow::{Context, ensure};
use clap::CommandFactory;
use ipnet::IpNet;
use jiff::{SignedDuration, Span, SpanRelativeTo};
use recado_core::profile::Brand;
use recado_egress::Proxy;
use secrecy::{ExposeSecret, SecretString};
use std::{net::IpAddr, num::NonZeroU32, path::PathBuf};
use url::Url;

pub const DEFAULT_LISTEN: &str = "127.0.0.1:8071";

#[derive(Clone, Debug, clap::Parser)]
pub struct Settings {
    /// Address of every API.
    #[arg(long, env = "RECADO_LISTEN", default_value = DEFAULT_LISTEN, value_name = "HOST:PORT")]
    pub listen: String,

    #[command(flatten)]
    pub storage: Storage,

    /// Bearer token for /api/v1 [default: generated at the first start, and shown once].
    #[arg(long, env = "RECADO_ADMIN_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    pub admin_token: Option<SecretString>,

    /// A file that holds the admin token, unless that is given itself.
    #[arg(long, env = "RECADO_ADMIN_TOKEN_FILE", value_name = "FILE")]
    pub admin_token_file: Option<PathBuf>,

    /// Comma-separated networks that may be reached though not public, over plain HTTP too.
    #[arg(long, env = "RECADO_ALLOW_DESTINATIONS", default_value = "", hide_default_value = true)]
    #[arg(value_parser = networks, value_name = "NETWORKS")]
    pub allow_destinations: Networks,

    /// http://[user:password@]host:port of a proxy through which webhooks leave.
    #[arg(long, env = "RECADO_EGRESS_PROXY", hide_env_values = true, value_name = "URL")]
    pub egress_proxy: Option<SecretString>,

    /// Base of links that leave this machine, such as https://webhooks.example.com.
    #[arg(long, env = "RECADO_PUBLIC_URL", value_parser = base_url, value_name = "URL")]
    pub public_url: Option<String>,

    /// The first word in the names of the partner profile's headers.
    #[arg(long, env = "RECADO_HEADER_BRAND", default_value = Brand::DEFAULT, value_name = "NAME")]
    pub header_brand: Brand,

    /// How long messages, their attempts and idempotency keys are kept, such as 30d or 12h.
    #[arg(long, env = "RECADO_RETENTION", default_value = "90d", value_parser = period, value_name = "PERIOD")]
    pub retention: SignedDuration,

    /// Requests a second that each customer's key or portal token may make of this node.
    #[arg(long, env = "RECADO_KEY_RATE", default_value = "1000", value_name = "NUMBER")]
    pub key_rate: NonZeroU32,

    /// How long a client may stand idle or keep a request waiting. Keep it above a load balancer's idle timeout.
    #[arg(long, env = "RECADO_CLIENT_TIMEOUT", default_value = "75s", value_parser = period, value_name = "PERIOD")]
    pub client_timeout: SignedDuration,

    #[command(flatten)]
    pub dashboard: dashboard::DashboardSettings,

    /// An OpenTelemetry collector to send traces to, by OTLP over HTTP, such as http://localhost:4318.
    #[arg(long, env = "RECADO_OTLP_ENDPOINT", value_parser = base_url, value_name = "URL")]
    pub otlp_endpoint: Option<String>,

    /// The log's form.
    #[arg(long, env = "RECADO_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,

    /// Refuse a payload that matches none of its event type's schemas.
    #[arg(long, env = "RECADO_VALIDATE_PAYLOADS", value_parser = clap::builder::BoolishValueParser::new())]
    #[arg(num_args = 0..=1, default_value = "false", default_missing_value = "true", value_name = "BOOL")]
    #[arg(action = clap::ArgAction::Set)]
    pub validate_payloads: bool,

    /// The least level to log: error, warn, info or debug.
    #[arg(long, env = "RECADO_LOG", default_value = "info", value_name = "LEVEL")]
    pub log: tracing::Level,
}

/// An alias, so that clap takes the list as one value.
type Networks = Vec<IpNet>;

fn networks(list: &str) -> anyhow::Result<Networks> {
    let network = |text: &str| {
        let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        parsed.ok().with_context(|| format!("`{text}` is not a network such as 10.0.0.0/8, or an address"))
    };
    list.split(',').map(str::trim).filter(|text| !text.is_empty()).map(network).collect()
}

fn base_url(text: &str) -> anyhow::Result<String> {
    let url = Url::parse(text.trim())?;
    ensure!(matches!(url.scheme(), "http" | "https"), "it must begin with http:// or https://");
    ensure!(url.query().or(url.fragment()).is_none() && url.username().is_empty(), "it must end with its path");
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

fn period(text: &str) -> anyhow::Result<SignedDuration> {
    let span = text.trim().parse::<Span>().and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()));
    let period = span.ok().context("it must be a number with a unit of weeks or less, such as 90d, 12h or 30min")?;
    ensure!((1..=36_500 * 86_400).contains(&period.as_secs()), "it must be from 1s to 36500d");
    Ok(period)
}

impl Settings {
    // Secrets are checked here and not by clap, which would print the value that it refuses.
    pub fn admin_token(&self) -> anyhow::Result<Option<String>> {
        let token = match (&self.admin_token, &self.admin_token_file) {
            (Some(token), _) => token.expose_secret().trim().to_owned(),
            (None, Some(file)) => recado_cli::read_line(file).context("RECADO_ADMIN_TOKEN_FILE")?,
            (None, None) => return Ok(None),
        };
        let usable = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(usable, "RECADO_ADMIN_TOKEN must be ASCII with no spaces. Leave it unset to have one generated");
        Ok(Some(token))
    }

    /// What is valid, and probably not meant.
    pub fn doubts(&self) -> Vec<String> {
        let mut doubts: Vec<_> = unknown_variables().map(|name| format!("{name} is no setting of Recado's")).collect();
        if self.admin_token().is_ok_and(|token| token.is_some_and(|token| token.len() < 16)) {
            doubts.push("RECADO_ADMIN_TOKEN is short enough to guess; use 16 characters or more".into());
        }
        if self.allow_destinations.iter().any(|network| network.prefix_len() == 0) {
            doubts.push("RECADO_ALLOW_DESTINATIONS lets customers reach every private address".into());
        }
        doubts
    }

    pub fn egress_proxy(&self) -> anyhow::Result<Option<Proxy>> {
        let proxy = self.egress_proxy.as_ref().map(|url| Proxy::parse(url.expose_secret())).transpose();
        proxy.map_err(|invalid| anyhow::anyhow!("RECADO_EGRESS_PROXY {}", invalid.problem))
    }
}

/// A mistyped variable would otherwise be ignored in silence.
fn unknown_variables() -> impl Iterator<Item = String> {
    fn reads(command: &clap::Command, name: &str) -> bool {
        command.get_arguments().any(|argument| argument.get_env().is_some_and(|variable| variable == name))
            || command.get_subcommands().any(|command| reads(command, name))
    }
    let (names, cli) = (std::env::vars_os().filter_map(|(name, _)| name.into_string().ok()), crate::Cli::command());
    names.filter(move |name| name.starts_with("RECADO_") && !reads(&cli, name) && !recado_cli::reads_variable(name))
}

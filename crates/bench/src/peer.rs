//! Another sender to measure. It is already running on this machine, and speaks Svix's `/api/v1`.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, bail, ensure};
use url::{Host, Url};

use crate::api::Api;

/// How long each case keeps a peer busy.
const SECONDS: f64 = 10.0;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Also measure this server, which runs on loopback and speaks Svix's /api/v1. What the run creates there stays
    #[arg(long, value_name = "URL", value_parser = loopback, requires = "peer_token")]
    peer: Option<SocketAddr>,
    /// The peer's bearer token
    #[arg(long, value_name = "TOKEN", requires = "peer")]
    peer_token: Option<String>,
    /// The peer's name in the figures and the chart
    #[arg(long, value_name = "NAME", default_value = "peer", requires = "peer")]
    peer_name: String,
}

pub struct Peer {
    pub name: String,
    pub api: Api,
    pub seconds: f64,
}

impl Options {
    pub fn peer(self, percent: f64) -> Option<Peer> {
        let api = Api::new(self.peer?, &self.peer_token?);
        Some(Peer { name: self.peer_name, api, seconds: SECONDS * percent / 100.0 })
    }
}

/// The receiver is on loopback, and a load like this must never reach a real service by a slip.
fn loopback(text: &str) -> Result<SocketAddr> {
    let url = Url::parse(text)?;
    ensure!(url.scheme() == "http" && url.path() == "/", "it must be like http://127.0.0.1:8072");
    let address = match url.host() {
        Some(Host::Domain("localhost")) => Ipv4Addr::LOCALHOST.into(),
        Some(Host::Ipv4(address)) if address.is_loopback() => address.into(),
        Some(Host::Ipv6(address)) if address.is_loopback() => address.into(),
        _ => bail!("it must be on loopback"),
    };
    Ok(SocketAddr::new(address, url.port_or_known_default().context("it has no port")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_must_be_plain_http_on_loopback() {
        assert_eq!(loopback("http://localhost:8072").unwrap().to_string(), "127.0.0.1:8072");
        for url in ["http://192.0.2.1:8072", "http://svix.example", "https://127.0.0.1", "http://127.0.0.1/api/v1"] {
            assert!(loopback(url).is_err(), "{url}");
        }
    }
}

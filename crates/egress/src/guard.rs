//! Keeps customers' URLs from reaching into the operator's own network.

use std::net::IpAddr;
use std::sync::Arc;

use ipnet::IpNet;
use recado_core::input::Invalid;

use crate::public::{is_private, is_public};
use crate::target::{Origin, Target};

/// Passes public addresses over HTTPS, and the allowed networks over HTTP too. For an operational target, every
/// private network is allowed. It does no I/O.
#[derive(Clone, Debug)]
pub struct Guard {
    allowed: Arc<[IpNet]>,
}

impl Guard {
    pub fn new(allowed: Vec<IpNet>) -> Self {
        Self { allowed: allowed.into() }
    }

    /// Refuses a target that can be seen never to pass. A name's addresses may change, so they are vetted at each
    /// connection instead.
    pub fn check(&self, target: &Target) -> Result<(), Invalid> {
        self.check_origin(target.origin()).map_err(|problem| Invalid::new("url", problem))
    }

    pub(crate) fn check_origin(&self, origin: &Origin) -> Result<(), String> {
        match origin.evident_addresses() {
            Some(addresses) => self.vet(origin, &addresses).map(drop),
            None if !origin.tls && !origin.operational && self.allowed.is_empty() => Err(NEEDS_HTTPS.to_owned()),
            None => Ok(()),
        }
    }

    /// Those of `addresses` that may be connected to, or why there is none.
    pub(crate) fn vet(&self, origin: &Origin, addresses: &[IpAddr]) -> Result<Vec<IpAddr>, String> {
        let passes = |address: &IpAddr| {
            self.allowed.iter().any(|network| network.contains(address))
                || (origin.tls && is_public(*address))
                || (origin.operational && is_private(*address))
        };
        let vetted: Vec<_> = addresses.iter().map(IpAddr::to_canonical).filter(passes).collect();
        if !vetted.is_empty() {
            Ok(vetted)
        } else if addresses.iter().copied().any(is_public) {
            Err(NEEDS_HTTPS.to_owned())
        } else {
            // Naming the address would let a customer read the operator's private DNS.
            Err(format!(
                "{} is not on the public internet; use a public address, or have the operator add its network to \
                 RECADO_ALLOW_DESTINATIONS",
                origin.host.to_str()
            ))
        }
    }
}

const NEEDS_HTTPS: &str = "plain HTTP reaches only the networks in RECADO_ALLOW_DESTINATIONS; use an https:// URL";

//! Opens a connection: resolve, vet, and connect to a vetted address and no other.

use std::io::{self, ErrorKind};
use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use recado_core::failure::{Cause, Failure, Hint};
use rustls::ClientConfig;
use rustls::client::Resumption;
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_util::either::Either;

use crate::connection::Connection;
use crate::dns::{Dns, Resolver};
use crate::public::is_private;
use crate::target::Origin;
use crate::{Guard, Proxy, SetupError, shortage, tls};

/// How long an address has to itself before the next one is tried beside it. RFC 8305 suggests 250 ms for TCP alone;
/// here the TLS handshake is part of the race, since a dead server often sits behind a port that still accepts.
const HEAD_START: Duration = Duration::from_millis(400);
/// The first few are enough to get past a dead one, and a name with hundreds must not take a socket for each.
const MOST_ADDRESSES: usize = 8;
/// rustls keeps eight tickets for a server, so this remembers 512 of them.
const TLS_SESSIONS: usize = 4096;

pub(crate) struct Connector {
    guard: Guard,
    pub dns: Dns,
    tls: Arc<ClientConfig>,
    proxy: Option<Proxy>,
}

impl Connector {
    pub fn new(
        guard: Guard,
        proxy: Option<Proxy>,
        ca_file: Option<&Path>,
        resolver: Resolver,
    ) -> Result<Self, SetupError> {
        let mut config = tls::tls_config(ca_file)?;
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        config.resumption = Resumption::in_memory_sessions(TLS_SESSIONS);
        Ok(Self { guard, dns: Dns::new(resolver), tls: Arc::new(config), proxy })
    }

    /// The origin's addresses that the guard passes, in the order to try them. There is at least one.
    pub async fn addresses(&self, origin: &Origin) -> Result<Vec<IpAddr>, Failure> {
        let not_allowed = |reason| Failure::new(Cause::DestinationNotAllowed, reason);
        self.guard.check_origin(origin).map_err(not_allowed)?;
        let addresses = match origin.evident_addresses() {
            Some(addresses) => addresses,
            None => self.dns.resolve(&origin.host.to_str()).await?,
        };
        self.guard.vet(origin, &addresses).map(alternate_families).map_err(not_allowed)
    }

    /// Races the addresses, starting each when the one before has failed or has had its head start.
    pub async fn connect(&self, origin: &Origin, addresses: Vec<IpAddr>) -> Result<Connection, Failure> {
        let mut waiting = addresses.into_iter().take(MOST_ADDRESSES);
        let mut racing = FuturesUnordered::new();
        let mut failures = Vec::new();
        loop {
            racing.extend(waiting.next().map(|address| self.connect_to(origin, address)));
            tokio::select! {
                finished = racing.next() => match finished {
                    Some(Ok(connection)) => return Ok(connection),
                    Some(Err(failure)) => failures.push(failure),
                    None => break,
                },
                () = tokio::time::sleep(HEAD_START), if waiting.len() > 0 => {}
            }
        }
        // An address that got as far as TLS says more than one that could not be reached.
        let telling = failures.iter().position(|failure| failure.cause == Cause::TlsFailed);
        // One that could not even be tried might have answered.
        let untried = failures.iter().position(|failure| failure.is_ours);
        Err(failures.swap_remove(untried.or(telling).unwrap_or(0)))
    }

    async fn connect_to(&self, origin: &Origin, address: IpAddr) -> Result<Connection, Failure> {
        let unreachable = |error| shortage::failure(&error).unwrap_or_else(|| connect_failure(origin, &error));
        // A proxy is the way out of the operator's network, and its loopback is not this machine's.
        let tcp = match self.proxy.as_ref().filter(|_| !(origin.operational && is_private(address))) {
            Some(proxy) => proxy.tunnel(origin, (address, origin.port).into()).await?,
            None => TcpStream::connect((address, origin.port)).await.map_err(unreachable)?,
        };
        tcp.set_nodelay(true).map_err(unreachable)?;
        let socket = if origin.tls {
            let config = origin.certificate.as_ref().map_or_else(|| self.tls.clone(), |it| it.config(&self.tls).into());
            let stream = TlsConnector::from(config).connect(origin.host.clone(), tcp).await;
            Either::Right(Box::new(stream.map_err(|error| handshake_failure(origin, &error))?))
        } else {
            Either::Left(tcp)
        };
        Connection::over(socket).await.map_err(|error| unreachable(io::Error::other(error)))
    }
}

/// When IPv6 or IPv4 is broken, all of its addresses are, so they take turns.
fn alternate_families(mut addresses: Vec<IpAddr>) -> Vec<IpAddr> {
    for next in 1..addresses.len() {
        let previous = addresses[next - 1];
        if let Some(offset) = addresses[next..].iter().position(|address| address.is_ipv4() != previous.is_ipv4()) {
            addresses[next..=next + offset].rotate_right(1);
        }
    }
    addresses
}

fn connect_failure(origin: &Origin, error: &io::Error) -> Failure {
    if error.kind() == ErrorKind::ConnectionRefused {
        let reason =
            format!("{origin} refused the connection; check that the server is running and listens on that port");
        return Failure::new(Cause::ConnectionFailed, reason).hinting(Hint::Refused);
    }
    let reason = format!("could not connect to {origin}: {error}; check the address and any firewall before it");
    Failure::new(Cause::ConnectionFailed, reason)
}

fn handshake_failure(origin: &Origin, error: &io::Error) -> Failure {
    tls::failure(origin, error).unwrap_or_else(|| {
        let reason = format!("{origin} hung up during the TLS handshake; check that the port serves TLS 1.2 or 1.3");
        Failure::new(Cause::TlsFailed, reason).hinting(Hint::NotTls)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn families_take_turns_and_keep_their_own_order() {
        let parse = |text: &str| text.split(' ').map(|address| address.parse().unwrap()).collect::<Vec<_>>();
        assert_eq!(
            alternate_families(parse("::1 ::2 ::3 ::4 1.0.0.1 1.0.0.2")),
            parse("::1 1.0.0.1 ::2 1.0.0.2 ::3 ::4")
        );
    }
}

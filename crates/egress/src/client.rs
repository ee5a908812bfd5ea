//! One attempt, from the pool or a new connection to the reply, under one deadline.

use std::error::Error;
use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use http::Response;
use http::header::{HeaderName, LOCATION, RETRY_AFTER};
use hyper::body::Incoming;
use parking_lot::Mutex;
use recado_core::failure::{Cause, Failure, Hint, Reply};

use crate::connect::Connector;
use crate::connection::Connection;
use crate::pool::Pool;
use crate::target::Origin;
use crate::{Guard, Proxy, Request, Resolver, SetupError, dns, tls};

const SWEEP_INTERVAL: Duration = Duration::from_secs(5);

pub struct Client(Arc<Shared>);

struct Shared {
    connector: Connector,
    pool: Mutex<Pool<Connection>>,
}

/// What an attempt is waiting for, so that a timeout can say.
#[derive(Clone, Copy)]
enum Stage {
    Lookup,
    Connection,
    Head,
    Body { status: u16 },
}

impl Client {
    /// Must be called inside a tokio runtime.
    pub fn new(
        guard: Guard,
        proxy: Option<Proxy>,
        ca_file: Option<&Path>,
        max_idle_connections: usize,
    ) -> Result<Self, SetupError> {
        Self::with_resolver(guard, proxy, ca_file, max_idle_connections, Box::new(dns::system))
    }

    /// As [`Client::new`], with `resolver` in place of the system's.
    pub fn with_resolver(
        guard: Guard,
        proxy: Option<Proxy>,
        ca_file: Option<&Path>,
        max_idle_connections: usize,
        resolver: Resolver,
    ) -> Result<Self, SetupError> {
        let connector = Connector::new(guard, proxy, ca_file, resolver)?;
        let shared = Arc::new(Shared { connector, pool: Mutex::new(Pool::new(max_idle_connections)) });
        tokio::spawn(sweep(Arc::downgrade(&shared)));
        Ok(Self(shared))
    }

    /// Makes one attempt. A reply of any status is `Ok`: what it means is for the profile to say.
    pub async fn send(&self, request: Request<'_>) -> Result<Reply, Failure> {
        let mut stage = Stage::Head;
        let finished = tokio::time::timeout(request.timeout, self.attempt(&request, &mut stage)).await;
        finished.unwrap_or_else(|_| Err(timeout_failure(&request, stage)))
    }

    async fn attempt(&self, request: &Request<'_>, stage: &mut Stage) -> Result<Reply, Failure> {
        let origin = request.target.origin();
        let mut idle = self.take_idle(origin);
        let (mut connection, mut reply, body) = loop {
            let (mut connection, reused) = match idle.take() {
                Some(connection) => (connection, true),
                // Boxed, so that attempts on a kept connection do not carry the room for a handshake.
                None => (Box::pin(self.connect(origin, stage)).await?, false),
            };
            *stage = Stage::Head;
            let head = connection.send(request.to_post()?);
            match head.await {
                Ok(response) => break (connection, reply_head(request, &response), response.into_body()),
                // The receiver closed an idle connection just as it was reused, which is nobody's fault.
                Err(_) if reused && !connection.has_heard() => {}
                Err(error) => return Err(exchange_failure(origin, &error)),
            }
        };

        *stage = Stage::Body { status: reply.status };
        if (200..300).contains(&reply.status) {
            // Some receivers answer first and read afterwards. Leaving now would give them half an event.
            connection.finish_writing().await;
        }
        (reply.body, reply.cut) = connection.read(body, request.reply_cap).await;
        if connection.is_reusable() {
            let evicted = self.0.pool.lock().put(origin, connection, Instant::now());
            drop(evicted);
        }
        Ok(reply)
    }

    fn take_idle(&self, origin: &Origin) -> Option<Connection> {
        std::iter::from_fn(|| self.0.pool.lock().take(origin))
            .find_map(|mut connection| connection.is_reusable().then_some(connection))
    }

    async fn connect(&self, origin: &Origin, stage: &mut Stage) -> Result<Connection, Failure> {
        *stage = Stage::Lookup;
        let addresses = self.0.connector.addresses(origin).await?;
        *stage = Stage::Connection;
        self.0.connector.connect(origin, addresses).await
    }
}

/// Lets go of what has expired, for as long as the client lives.
async fn sweep(shared: Weak<Shared>) {
    loop {
        tokio::time::sleep(SWEEP_INTERVAL).await;
        let Some(shared) = shared.upgrade() else { return };
        shared.connector.dns.forget_expired();
        let expired = shared.pool.lock().take_expired(Instant::now());
        drop(expired);
    }
}

fn reply_head(request: &Request<'_>, response: &Response<Incoming>) -> Reply {
    let header = |name: HeaderName| str::from_utf8(response.headers().get(name)?.as_bytes()).ok();
    Reply {
        status: response.status().as_u16(),
        retry_after: header(RETRY_AFTER).map(str::to_owned),
        location: header(LOCATION).and_then(|location| request.target.locate(location)),
        ..Reply::default()
    }
}

fn timeout_failure(request: &Request<'_>, stage: Stage) -> Failure {
    let (origin, seconds) = (request.target.origin(), request.timeout.as_secs_f64());
    let timed_out = |reason| Failure::new(Cause::Timeout, reason);
    match stage {
        Stage::Lookup => {
            let reason = format!("{} was not resolved in {seconds} s; check its name servers", origin.host.to_str());
            timed_out(reason).hinting(Hint::SlowLookup)
        }
        Stage::Connection => {
            let reason = format!(
                "no connection to {origin} in {seconds} s; check that it is up and that no firewall drops traffic"
            );
            timed_out(reason).hinting(Hint::SlowConnection)
        }
        Stage::Head => {
            timed_out(format!("{origin} did not answer in {seconds} s; answer first, and do slow work afterwards"))
        }
        Stage::Body { status } => {
            let reason = format!(
                "{origin} answered {status} but did not finish in {seconds} s; read the request, and end the reply"
            );
            timed_out(reason).hinting(Hint::SlowBody)
        }
    }
}

fn exchange_failure(origin: &Origin, error: &hyper::Error) -> Failure {
    // In TLS 1.3 a server's objection arrives only after the client's side of the handshake is over.
    if let Some(failure) = error.source().and_then(|source| tls::failure(origin, source.downcast_ref()?)) {
        failure
    } else if error.is_parse_too_large() {
        let reason = format!("the answer of {origin} has over 100 headers, or over 64 KiB of them; send fewer");
        Failure::new(Cause::InvalidResponse, reason)
    } else if error.is_parse() {
        let reason = format!("the answer of {origin} is not valid HTTP/1.1 ({error}); check the URL's scheme and port");
        Failure::new(Cause::InvalidResponse, reason)
    } else {
        let reason = format!("{origin} closed the connection before answering; check its logs for a crash or a limit");
        Failure::new(Cause::ConnectionClosed, reason)
    }
}

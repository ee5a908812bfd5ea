//! A sender that parses, signs and forwards, but stores nothing and never retries: the limit for any durable one.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use bytes::Bytes;
use http::{HeaderName, StatusCode, Uri};
use http_body_util::Full;
use parking_lot::RwLock;
use recado_egress::{Guard, Headers, Request, Target};
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;

use crate::subject::LOOPBACK;
use crate::{signing, wire};

/// The HTTP client that the relay delivers with.
#[derive(Clone, Copy, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Client {
    /// hyper-util's, so that the limit does not move with Recado's own code.
    Stock,
    Egress,
}

enum Outlet {
    Stock(Arc<wire::Client>),
    Egress(Arc<recado_egress::Client>),
}

struct Relay {
    outlet: Outlet,
    /// An application's id is its index.
    applications: RwLock<Vec<Vec<(Uri, Target)>>>,
}

#[derive(Deserialize)]
struct MessageIn<'a> {
    #[serde(borrow)]
    payload: &'a RawValue,
}

#[derive(Deserialize)]
struct EndpointIn {
    url: String,
}

pub async fn run(client: Client) -> Result<()> {
    let outlet = match client {
        Client::Stock => Outlet::Stock(wire::client().into()),
        Client::Egress => {
            Outlet::Egress(recado_egress::Client::new(Guard::new(vec![LOOPBACK.parse()?]), None, None, 4096)?.into())
        }
    };
    let relay = Arc::new(Relay { outlet, applications: RwLock::default() });
    let listener = wire::listen(std::env::var("RECADO_LISTEN").context("RECADO_LISTEN")?.parse()?)?;
    let served = wire::serve(listener, None, move |parts, body| {
        std::future::ready(match relay.handle(parts.uri.path(), &body) {
            Ok(id) => (StatusCode::OK, json!({ "id": id.to_string() }).to_string().into()),
            Err(error) => (StatusCode::BAD_REQUEST, error.to_string().into()),
        })
    });
    Ok(served.await?)
}

impl Relay {
    fn handle(&self, path: &str, body: &Bytes) -> Result<usize> {
        match path.split('/').skip(3).collect::<Vec<_>>()[..] {
            ["app", id, "msg"] => {
                let message: MessageIn = serde_json::from_slice(body)?;
                let payload = body.slice_ref(message.payload.get().as_bytes());
                for endpoint in self.applications.read().get(id.parse::<usize>()?).context("no such application")? {
                    self.deliver(endpoint, payload.clone())?;
                }
            }
            ["app", id, "endpoint"] => {
                let EndpointIn { url } = serde_json::from_slice(body)?;
                let endpoint = (url.parse()?, Target::parse(&url)?);
                self.applications.write().get_mut(id.parse::<usize>()?).context("no such application")?.push(endpoint);
            }
            ["app"] => {
                let mut applications = self.applications.write();
                applications.push(Vec::new());
                return Ok(applications.len() - 1);
            }
            ["health"] | ["event-type", _] => {}
            _ => bail!("the relay has no route {path}"),
        }
        Ok(0)
    }

    /// A delivery that fails shows in the figures as missing.
    fn deliver(&self, (uri, target): &(Uri, Target), body: Bytes) -> Result<()> {
        let signature = signing::sign_standard("msg", "0", &body);
        let signed =
            [("webhook-id", "msg".into()), ("webhook-timestamp", "0".into()), ("webhook-signature", signature)]
                .map(|(name, value)| (HeaderName::from_static(name), value));
        match &self.outlet {
            Outlet::Stock(client) => {
                let request = http::Request::post(uri).header("content-type", "application/json");
                let request = signed.into_iter().fold(request, |request, (name, value)| request.header(name, value));
                let (client, request) = (client.clone(), request.body(Full::new(body))?);
                tokio::spawn(async move { wire::send(&client, request).await });
            }
            Outlet::Egress(client) => {
                let (client, target) = (client.clone(), target.clone());
                tokio::spawn(async move {
                    let (custom, signed, timeout) = (&Headers::default(), signed.into(), Duration::from_secs(30));
                    client.send(Request { target: &target, custom, signed, body, timeout, reply_cap: 1024 }).await
                });
            }
        }
        Ok(())
    }
}

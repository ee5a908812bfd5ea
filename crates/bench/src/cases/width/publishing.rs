//! Messages of some shape, published in some way, and their deliveries.

use std::collections::HashMap;
use std::time::Instant;

use anyhow::{Context, Result};
use http::{HeaderMap, Method};
use recado_testkit::Authority;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::api::{Api, Call, Endpoints, each};
use crate::load::{self, EVENT_TYPE};
use crate::report::Figures;
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};
use crate::{storage, wire};

/// Outbox rows in one of the operator's transactions.
const TRANSACTION: usize = 100;

pub struct Publishing {
    pub plan: Plan,
    pub via: Via,
    pub applications: usize,
    pub kilobytes: usize,
    /// Further fields of each message, with a comma before each.
    pub more: fn(usize) -> String,
    /// Further fields of each endpoint.
    pub endpoint: Value,
    /// How many more endpoints the first application has, and their fields, which keep every message out.
    pub idle: (usize, Value),
    pub https: bool,
    /// The server checks payloads against a schema.
    pub validated: bool,
}

pub enum Via {
    Single,
    Batch,
    /// With an application for each of the plan's endpoints.
    Broadcast,
    Resource,
    Outbox,
    /// In batches, and then pulled.
    Feed,
    /// By this route of the endpoint, which missed the messages because it had these fields.
    Replay(&'static str, Value),
}

impl Publishing {
    pub fn of(events: usize) -> Self {
        Self {
            plan: Plan::of(events),
            via: Via::Single,
            applications: events.min(50),
            kilobytes: 1,
            more: |_| String::new(),
            endpoint: json!({}),
            idle: (0, json!({})),
            https: false,
            validated: false,
        }
    }

    pub async fn run(&self, bench: &Bench) -> Result<Figures> {
        let authority = Authority::generate();
        let sink =
            Sink::open(wire::reserve(wire::ANY_PORT)?, self.https.then(|| authority.acceptor(false)), self.plan)?;
        let mut flags = vec![format!("--ca-file={}", authority.file().display())];
        flags.extend(self.validated.then(|| "--validate-payloads".into()));
        bench.on_recado_with(&flags, async |subject| self.measure(subject, sink).await).await
    }

    async fn measure(&self, subject: &Subject, mut sink: Sink) -> Result<Figures> {
        let (api, events, size, more) = (&subject.api, self.plan.events, self.kilobytes * 1024, self.more);
        let fields = move |n| load::fields(n, size) + &more(n);
        let (applications, endpoint) = self.subscribe(api, &sink).await?;
        if let Via::Replay(_, before) = &self.via {
            api.patch(&endpoint, before.clone()).await?;
            load::fill_with(api, &applications, 0..events, fields).await?;
            api.patch(&endpoint, json!({"disabled": false, "channels": null})).await?;
        }

        let (start, began) = (subject.mark().await?, Instant::now());
        let of = |n: usize| format!("/api/v1/app/{}", applications[n % applications.len()]);
        let send = async |call| api.send(call).await.map(drop);
        match &self.via {
            Via::Single => {
                let publish = |n| Call::post(of(n) + "/msg?with_content=false", format!("{{{}}}", fields(n)));
                each(events, async |n| send(publish(n)).await).await?;
            }
            Via::Resource => {
                let state = |n| format!(r#"{{"state":"issued","data":{}}}"#, load::payload(n, size));
                let report = |n| Call::new(Method::PUT, format!("{}/resource/invoice/{n}", of(n)), state(n));
                each(events, async |n| send(report(n)).await).await?;
            }
            Via::Broadcast => {
                each(events, async |n| send(Call::post("/api/v1/msg/broadcast", format!("{{{}}}", fields(n)))).await)
                    .await?;
            }
            Via::Batch | Via::Feed => load::fill_with(api, &applications, 0..events, fields).await?,
            Via::Outbox => through_outbox(subject, &applications, events, size).await?,
            Via::Replay(route, _) => {
                send(Call::post(format!("{endpoint}/{route}"), r#"{"since":"2000-01-01T00:00:00Z"}"#)).await?
            }
        }
        if let Via::Feed = self.via {
            pull(api, &endpoint, &sink).await?;
        }
        let mut figures = sink.settle_all(began).await?;
        figures.extend(subject.costs(&start, events * self.plan.fanout * self.kilobytes * self.idle.0.max(1)).await?);
        Ok(figures)
    }

    /// Returns the applications, and the path of the first one's endpoint.
    async fn subscribe(&self, api: &Api, sink: &Sink) -> Result<(Vec<String>, String)> {
        let event_type = if let Via::Resource = self.via { "invoice.state_changed" } else { EVENT_TYPE };
        api.create_event_type(event_type).await?;
        let line = json!({"required": ["sku", "cents"], "properties": {"sku": {"pattern": "^[0-9a-f]+$"}}});
        let schema = json!({"type": "object", "required": ["invoice"], "properties": {"lines": {"items": line}}});
        api.patch(&format!("/api/v1/event-type/{event_type}"), json!({"schemas": {"1": schema}})).await?;

        let urls = sink.urls();
        let create = async |n: usize| {
            let (url, fields) = (&urls[n % urls.len()..][..1], self.endpoint.clone());
            let endpoints = Endpoints { urls: url, profile: self.plan.profile, event_type, fields };
            let application = api.create_application().await?;
            Ok((api.create_endpoints(&application, &endpoints).await?.remove(0), application))
        };
        let count = if let Via::Broadcast = self.via { urls.len() } else { self.applications };
        let (mut endpoints, applications): (Vec<_>, Vec<_>) = each(count, create).await?.into_iter().unzip();
        // Whatever reached one of these would show as a duplicate.
        let idle = vec![urls[0].clone(); self.idle.0];
        api.create_endpoints(&applications[0], &Endpoints { fields: self.idle.1.clone(), ..Endpoints::at(&idle) })
            .await?;
        Ok((applications, endpoints.swap_remove(0)))
    }
}

async fn through_outbox(subject: &Subject, applications: &[String], events: usize, size: usize) -> Result<()> {
    let operator = storage::connect(subject.storage()?.database_url().context("the outbox needs PostgreSQL")?).await?;
    let sql = "SELECT publish(app, $1, payload) FROM unnest($2::text[], $3::text[]) AS event (app, payload)";
    for first in (0..events).step_by(TRANSACTION) {
        let row = |n: usize| (&applications[n % applications.len()], load::payload(n, size));
        let (applications, payloads): (Vec<_>, Vec<_>) = (first..events.min(first + TRANSACTION)).map(row).unzip();
        operator.execute(sql, &[&EVENT_TYPE, &applications, &payloads]).await?;
    }
    Ok(())
}

#[derive(Deserialize)]
struct FeedPage {
    data: Vec<FeedItem>,
    iterator: String,
    done: bool,
}

#[derive(Deserialize)]
struct FeedItem {
    headers: HashMap<String, String>,
    body: String,
}

async fn pull(api: &Api, feed: &str, sink: &Sink) -> Result<()> {
    let mut after = String::new();
    loop {
        let page = api.send(Call::get(&format!("{feed}/feed?limit=250{after}"))).await?;
        let FeedPage { data, iterator, done } = serde_json::from_slice(&page)?;
        for FeedItem { headers, body } in data {
            sink.pulled(&HeaderMap::try_from(&headers)?, body.as_bytes());
        }
        if done {
            return Ok(());
        }
        after = format!("&iterator={iterator}");
    }
}

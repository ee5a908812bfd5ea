//! The dashboard's pages, with five million deliveries stored, all of one application among two thousand.
//!
//! A tenth are really sent. The rest go to disabled and paused endpoints, which is quick, and fills the tables of failed
//! and of pending deliveries all the same.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use http::{HeaderMap, Request, header};
use http_body_util::Full;
use serde_json::{Value, json};

use crate::api::{Api, Call, Endpoints};
use crate::load::{self, EVENT_TYPE};
use crate::report::{self, Rows};
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};
use crate::wire;

const READS: usize = 30;
/// How many endpoints there are of each kind.
const LIVE: usize = 2;
const IDLE: [(&str, usize); 2] = [("disabled", 10), ("paused", 8)];

pub async fn run(bench: &Bench, subject: &Subject) -> Result<Rows> {
    let (api, events) = (&subject.api, bench.scaled(250_000));
    let mut sink = Sink::start(Plan { fanout: LIVE, ..Plan::of(events) })?;
    api.create_event_type(EVENT_TYPE).await?;
    let applications = sink.subscribe(api, 1).await?;
    let of_app = format!("/api/v1/app/{}", applications[0]);
    for (state, count) in IDLE {
        for _ in 0..count {
            api.send(Call::post(format!("{of_app}/endpoint"), json!({"url": sink.urls()[0], state: true}).to_string()))
                .await?;
        }
    }
    api.create_applications(bench.scaled(2000), &Endpoints::at(&[])).await?;
    let due = Instant::now();
    load::fill(api, &applications, events).await?;
    sink.settle_all(due).await?;

    let endpoints = ids(api, &format!("{of_app}/endpoint?order=ascending")).await?;
    let message = ids(api, &format!("{of_app}/msg?limit=1")).await?.remove(0);
    let app = format!("/dashboard/apps/{}", applications[0]);
    let [live, failed, paused] =
        [0, LIVE, endpoints.len() - 1].map(|index| format!("{app}/webhooks/{}", endpoints[index]));
    let pages = [
        ("overview", "/dashboard/overview".into()),
        ("overview, week", "/dashboard/overview?range=week".into()),
        ("applications", "/dashboard/apps".into()),
        ("applications, no match", "/dashboard/apps?q=none".into()),
        ("search, no match", "/dashboard/search?q=none".into()),
        ("event types", "/dashboard/event-types".into()),
        ("operator keys", "/dashboard/keys".into()),
        ("people", "/dashboard/people".into()),
        ("audit", "/dashboard/audit".into()),
        ("reference", "/dashboard/reference?tag=Endpoints".into()),
        ("webhooks", format!("{app}/webhooks")),
        ("add endpoint", format!("{app}/webhooks/new")),
        ("endpoint", live.clone()),
        ("endpoint, none failed", format!("{live}?status=failed")),
        ("endpoint, none of a type", format!("{live}?type=none")),
        ("endpoint, all failed", format!("{failed}?status=failed")),
        ("endpoint, none succeeded", format!("{failed}?status=succeeded")),
        ("endpoint, all pending", paused),
        ("events", format!("{app}/events")),
        ("events, none of a type", format!("{app}/events?type=none")),
        ("event", format!("{app}/events/{message}")),
        ("catalogue", format!("{app}/catalogue")),
        ("documents", format!("{app}/documents")),
        ("keys", format!("{app}/keys")),
        ("members", format!("{app}/members")),
    ];

    let (cookie, mut rows) = (sign_in(api).await?, Vec::new());
    for (name, path) in pages {
        let read = async || api.send(Call::get(&path).header("cookie", &cookie)).await.map(drop);
        rows.push((name.into(), report::repeat(READS, read).await?));
    }
    Ok(rows)
}

async fn ids(api: &Api, path: &str) -> Result<Vec<String>> {
    let page: Value = serde_json::from_slice(&api.send(Call::get(path)).await?)?;
    let items = page["data"].as_array().context("a list has no `data`")?;
    Ok(items.iter().filter_map(|item| item["id"].as_str().map(String::from)).collect())
}

/// Becomes an operator by way of the admin token, and returns the session's cookie.
async fn sign_in(api: &Api) -> Result<String> {
    let [(_, base), (_, token)] = api.environment();
    let post = async |path: &str, form: String| -> Result<HeaderMap> {
        let answer = wire::client().request(Request::post(format!("{base}{path}")).body(Full::from(form))?).await?;
        ensure!(answer.status().is_redirection(), "signing in was answered with {}", answer.status());
        Ok(answer.into_parts().0.headers)
    };
    let reset = post("/dashboard/recover", format!("email=bench@example.com&token={token}")).await?;
    let session = post(reset[header::LOCATION].to_str()?, format!("password={token}")).await?;
    Ok(session[header::SET_COOKIE].to_str()?.split(';').take(1).collect())
}

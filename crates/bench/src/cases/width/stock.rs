//! The data that lists are read from. What is rare is also the oldest, which is the worst place for a scan.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use http::Method;
use jiff::Timestamp;
use serde_json::json;
use uuid::Uuid;

use crate::api::{Api, Call, Endpoints, each};
use crate::load::{self, EVENT_TYPE};
use crate::report::{self, Rows};
use crate::signing::Profile;
use crate::sink::{Plan, Sink};
use crate::subject::Subject;

/// This many messages have the type, channel and tag `rare`, and fail.
const RARE: usize = 10;
const SCOPES: &[&str] = &["webhooks:read", "documents:read"];

/// What each word in braces stands for, in a path or a command.
pub type Names = Vec<(&'static str, String)>;

/// Something to create: its name, its usual number, and the call for each.
type Kind<'a> = (&'a str, usize, &'a dyn Fn(usize) -> Call);

/// `scaled` gives how many there are of something, from its usual number. The rows time the filling.
pub async fn lay_in(subject: &Subject, scaled: impl Fn(usize) -> usize) -> Result<(Names, Rows)> {
    let api = &subject.api;
    for name in [EVENT_TYPE, "rare"] {
        api.create_event_type(name).await?;
    }
    let (mut names, mut rows) = busy(subject, scaled(5000).max(RARE * 2)).await?;
    let busy = format!("/api/v1/app/{}", names[0].1);

    let (wide, count) = (api.create_application().await?, scaled(100).min(990));
    let urls = Sink::start(Plan { fanout: count, ..Plan::of(0) })?.urls();
    let paused = Endpoints { profile: Profile::Partner, fields: json!({"paused": true}), ..Endpoints::at(&urls) };
    let (endpoints, creating) = subject.timed(count, api.create_endpoints(&wide, &paused)).await?;
    rows.push(("creating an endpoint of {wide}".into(), creating));
    load::fill(api, std::slice::from_ref(&wide), 60).await?;
    names.extend([
        ("{wide-key}", api.create_key(&wide, SCOPES).await?),
        ("{wide-msg}", newest(api, &format!("/api/v1/app/{wide}/msg")).await?),
        ("{wide-ep}", last_part(&endpoints[0])),
        ("{wide}", wide),
    ]);

    let (count, none) = (scaled(500), Endpoints::at(&[]));
    let (idle, creating) = subject.timed(count, api.create_applications(count, &none)).await?;
    rows.push(("creating an application".into(), creating));
    let account = Uuid::new_v4();
    let put = |path: String, body| Call::json(Method::PUT, path, body);
    let post = |path: String, body| Call::json(Method::POST, path, body);
    let tenant = |id: Uuid| put(format!("{busy}/fiscal-account/{id}"), json!({"externalTenantId": id}));
    let fact = |n| json!({"fact": "document", "environment": "ecf", "occurredAt": Timestamp::now(), "id": n, "status": "accepted"});
    api.send(tenant(account)).await?;
    let kinds: [Kind; _] = [
        ("an event type", 50, &|n| put(format!("/api/v1/event-type/type.{n}"), json!({"description": "More"}))),
        ("a key", 50, &|_| post(format!("{busy}/key"), json!({"name": "more", "scopes": SCOPES}))),
        ("an operator key", 50, &|_| post("/api/v1/key".into(), json!({"name": "more", "scopes": ["read"]}))),
        ("a task", 50, &|n| post(format!("/api/v1/app/{}/msg/expunge-all-contents", idle[n]), json!({}))),
        ("a fiscal account", 100, &|_| tenant(Uuid::new_v4())),
        ("an issued document", 500, &|n| post(format!("{busy}/fiscal-account/{account}/fact"), fact(n))),
        ("a document", 500, &|_| put(format!("{busy}/document/{}", Uuid::new_v4()), json!({"status": "Processing"}))),
    ];
    for (kind, usual, call) in kinds {
        let (_, creating) =
            subject.timed(scaled(usual), each(scaled(usual), async |n| api.send(call(n)).await)).await?;
        rows.push((format!("creating {kind}"), creating));
    }
    names.push(("{account}", account.to_string()));
    Ok((names, rows))
}

/// An application with many messages, for a `standard`, a `partner` and a paused endpoint. Its id is the first name.
async fn busy(subject: &Subject, events: usize) -> Result<(Names, Rows)> {
    let (api, application) = (&subject.api, [subject.api.create_application().await?]);
    let plan = |profile| Plan { profile, refuse_below: RARE, ..Plan::of(events) };
    let (mut standard, mut partner) = (Sink::start(plan(Profile::Standard))?, Sink::start(plan(Profile::Partner))?);
    let mut names = vec![("{busy}", application[0].clone()), ("{key}", api.create_key(&application[0], SCOPES).await?)];
    for (name, sink, profile) in [
        ("{ep}", &standard, Profile::Standard),
        ("{partner-ep}", &partner, Profile::Partner),
        ("{paused-ep}", &standard, Profile::Standard),
    ] {
        let fields = json!({"filterTypes": [EVENT_TYPE, "rare"], "retrySchedule": [], "paused": name == "{paused-ep}"});
        let created = api
            .create_endpoints(&application[0], &Endpoints { profile, fields, ..Endpoints::at(&sink.urls()) })
            .await?;
        names.push((name, last_part(&created[0])));
    }

    let fields = |event_type: &str, label: &str, n| {
        let payload = load::payload(n, 200);
        format!(
            r#""eventType":"{event_type}","eventId":"e{n}","channels":["{label}"],"tags":["{label}"],"payload":{payload}"#
        )
    };
    let began = Instant::now();
    load::fill_with(api, &application, 0..RARE, |n| fields("rare", "rare", n)).await?;
    load::fill_with(api, &application, RARE..events / 2, |n| fields(EVENT_TYPE, "usual", n)).await?;
    let midway = Timestamp::now();
    // Times are compared to the millisecond.
    tokio::time::sleep(Duration::from_millis(2)).await;
    load::fill_with(api, &application, events / 2..events, |n| fields(EVENT_TYPE, "usual", n)).await?;
    let rows = report::rows([
        ("filling {ep}", standard.settle_all(began).await?),
        ("filling {partner-ep}", partner.settle_all(began).await?),
    ]);
    names.extend([
        ("{midway}", midway.to_string()),
        ("{msg}", newest(api, &format!("/api/v1/app/{}/msg", application[0])).await?),
    ]);
    Ok((names, rows))
}

async fn newest(api: &Api, list: &str) -> Result<String> {
    Ok(api.read(Call::get(list)).await?["data"][0]["id"].as_str().context("a list is empty")?.to_owned())
}

fn last_part(path: &str) -> String {
    path.rsplit('/').take(1).collect()
}

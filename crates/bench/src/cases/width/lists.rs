//! Each list and filter of the three APIs, and the commands that manage customers. A page should cost the same however
//! much is stored.
//!
//! `{busy}` is an application with many messages, and `{wide}` one with many endpoints.

use anyhow::{Context, Result, ensure};
use http::Method;
use serde_json::{Value, json};

use super::{grow, stock, succeed};
use crate::api::Call;
use crate::report::{self, Figures, Rows};
use crate::subject::{Bench, Subject};

const READS: usize = 5;
const RUNS: usize = 3;

/// Paths, each with the queries to try. One that ends in `!` must find nothing, and any other list something.
type Reads = &'static [(&'static str, &'static [&'static str])];

const PLAIN: &[&str] = &[""];
const BY_MESSAGE: &[&str] =
    &["", "before={midway}", "after={midway}", "event_types=rare", "channel=usual", "channel=rare", "tag=none!"];

const OPERATOR: Reads = &[
    (
        "/app",
        &["", "order=descending&exclude_apps_with_no_endpoints=true", "exclude_apps_with_disabled_endpoints=true"],
    ),
    ("/app/{busy}/msg", BY_MESSAGE),
    ("/app/{busy}/msg/e0", PLAIN),
    ("/app/{busy}/msg/{msg}/endpoint", PLAIN),
    ("/app/{busy}/msg/{msg}/verdict", PLAIN),
    ("/app/{busy}/endpoint/{ep}/msg", BY_MESSAGE),
    ("/app/{busy}/endpoint/{ep}/msg", &["status=0", "status=1!", "status=2", "status=3!"]),
    ("/app/{busy}/endpoint/{paused-ep}/msg", &["status=0!", "status=1", "status=3!"]),
    ("/app/{busy}/attempt/endpoint/{ep}", BY_MESSAGE),
    ("/app/{busy}/attempt/endpoint/{ep}", &["with_msg=true", "status=0", "status=2", "status_code_class=500!"]),
    ("/app/{busy}/attempt/msg/e0", &["", "endpoint_id={ep}", "status=0!"]),
    ("/app/{busy}/endpoint/{ep}/stats", PLAIN),
    ("/app/{busy}/endpoint/{ep}/attempt-stats", PLAIN),
    ("/app/{busy}/endpoint/{paused-ep}/stats", PLAIN),
    ("/app/{busy}/key", PLAIN),
    ("/app/{busy}/fiscal-account", PLAIN),
    ("/app/{wide}/endpoint", PLAIN),
    ("/app/{wide}/endpoint/{wide-ep}", PLAIN),
    ("/app/{wide}/msg/{wide-msg}/endpoint", PLAIN),
    ("/app/{wide}/msg/{wide-msg}/verdict", PLAIN),
    ("/event-type", &["", "include_archived=true&with_content=true"]),
    ("/background-task", &["", "status=failed!", "task=message.broadcast!"]),
    ("/audit", &["", "app={busy}"]),
    ("/key", PLAIN),
    ("/operational-webhook/endpoint", &["!"]),
];
const BUSY_PARTNER: Reads = &[
    ("/webhook-deliveries", &["", "status=succeeded", "status=failed", "status=running!", "eventType=rare"]),
    ("/webhook-deliveries", &["endpointId={partner-ep}", "status=succeeded&eventType=rare!"]),
    ("/fiscal-accounts", PLAIN),
    ("/fiscal-accounts/{account}/production", PLAIN),
];
const WIDE_PARTNER: Reads = &[
    ("/webhook-endpoints", PLAIN),
    ("/webhook-deliveries", &["", "status=failed!", "eventType=rare!", "endpointId={wide-ep}"]),
];

/// The prefix, whose key is used, and the reads.
const DIALECTS: [(&str, &str, Reads); 5] = [
    ("/api/v1", "", OPERATOR),
    ("/partner/v1", "{key}", BUSY_PARTNER),
    ("/partner/v1", "{wide-key}", WIDE_PARTNER),
    ("/documents/v1", "{key}", &[("/documents", PLAIN)]),
    ("", "", &[("/metrics", PLAIN)]),
];

const COMMANDS: &[&str] = &[
    "app list",
    "app create More",
    "endpoint list --app {wide}",
    "endpoint secret {ep} --app {busy}",
    "endpoint pause {wide-ep} --app {wide}",
    "key list --app {busy}",
    "key create More --scope webhooks:read --app {busy}",
    "delivery list --app {busy}",
    "delivery list --app {busy} --status fail",
    "delivery list --app {wide}",
    "delivery replay e0 --app {busy} --endpoint {paused-ep}",
    "send --app {busy} --type other --payload {}",
];

pub async fn run(bench: &Bench) -> Result<Rows> {
    grow(async |factor| bench.on_recado(async |subject| measure(bench, subject, factor).await).await).await
}

async fn measure(bench: &Bench, subject: &Subject, factor: usize) -> Result<Rows> {
    let (api, (names, mut rows)) = (&subject.api, stock::lay_in(subject, |usual| bench.scaled(usual) * factor).await?);
    let fill_in = |text: &str| names.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value));
    let signed = |call: Call, key: &str| match key {
        "" => call,
        key => call.bearer(&fill_in(key)).header("x-partner-key", fill_in(key)),
    };

    for (prefix, key, reads) in DIALECTS {
        for (path, query) in reads.iter().flat_map(|(path, queries)| queries.iter().map(move |query| (path, query))) {
            let name = format!("{prefix}{path}?{}", query.trim_end_matches('!')).trim_end_matches('?').to_owned();
            let (path, mut answer) = (fill_in(&name), Default::default());
            let read = async || api.send(signed(Call::get(&path), key)).await.map(|body| answer = body);
            rows.push((format!("{name} {key}").trim_end().into(), repeat(subject, READS, read).await?));
            let found = length(&answer);
            ensure!(found.is_none_or(|found| (found == 0) == query.ends_with('!')), "{name} found {found:?} items");
        }
    }

    let name = "/partner/v1/fiscal-accounts/{account}/documents/status/batch";
    let ids =
        json!({"environment": "ecf", "ids": Vec::from_iter((0..bench.scaled(500).min(500)).map(|n| n.to_string()))});
    let read = async || api.send(signed(Call::json(Method::POST, fill_in(name), ids.clone()), "{key}")).await.map(drop);
    rows.push((name.into(), repeat(subject, READS, read).await?));

    for line in COMMANDS {
        let mut command = bench.command();
        command.args(fill_in(line).split(' ')).envs(api.environment());
        let figures = repeat(subject, RUNS, async || succeed(&mut command).await).await;
        rows.push((format!("recado {line}"), figures.context(*line)?));
    }
    Ok(rows)
}

/// The latencies, and what each time cost the server.
async fn repeat(subject: &Subject, times: usize, work: impl AsyncFnMut() -> Result<()>) -> Result<Figures> {
    let start = subject.mark_work().await?;
    let latencies = report::repeat(times, work).await?;
    Ok(latencies.into_iter().chain(subject.costs(&start, times).await?).collect())
}

/// The number of items, if the answer is a list in any dialect.
fn length(answer: &[u8]) -> Option<usize> {
    let answer: Value = serde_json::from_slice(answer).ok()?;
    ["/data", "/items", "/response/items"].into_iter().find_map(|list| Some(answer.pointer(list)?.as_array()?.len()))
}

//! The table of ways to publish and to deliver. Each gets a server of its own.

use anyhow::{Context, Result};
use serde_json::json;

use super::publishing::{Publishing, Via};
use super::{documents, grow};
use crate::cases::messages::Load;
use crate::cases::{facts, send};
use crate::report::{Rows, rows};
use crate::signing::Profile;
use crate::sink::Plan;
use crate::subject::Bench;

const EVENTS: usize = 2000;
const FILTER: &str = "payload.lines.exists(line, line != null && line.cents >= 0) && eventType.startsWith('invoice.')";

enum Feature {
    Publishing(Box<Publishing>),
    Facts,
    Send,
    Documents,
}

pub async fn run(bench: &Bench) -> Result<Rows> {
    let mut all = Vec::new();
    for (index, (name, _)) in table(bench, 1).iter().enumerate().filter(|(_, (name, _))| bench.wants(name)) {
        let rows = grow(async |factor| measure(bench, table(bench, factor).swap_remove(index), factor).await);
        all.extend(rows.await.with_context(|| format!("feature {name}"))?);
    }
    Ok(all)
}

/// The factor multiplies the events, but where a name says what else an item is.
fn table(bench: &Bench, factor: usize) -> Vec<(&'static str, Feature)> {
    let few = bench.scaled(EVENTS);
    let (plain, plan) = (|| Publishing::of(few * factor), Plan::of(few * factor));
    let to = |endpoint| Publishing { endpoint, ..plain() };
    let via = |via| Publishing { via, ..plain() };
    let signed = |profile| Publishing { plan: Plan { profile, ..plan }, ..plain() };
    let (ordered, filtered) = (|| to(json!({"ordered": true})), || to(json!({"filter": FILTER})));
    let replay = |route, before| Publishing { applications: 1, ..via(Via::Replay(route, before)) };
    let among = |idle| Publishing { applications: 1, idle: (20 * factor, idle), ..Publishing::of(few) };
    let everyone = Plan { fanout: bench.scaled(200) * factor, ..Plan::of(5) };
    let mut publishing = vec![
        ("plain", plain()),
        ("https", Publishing { https: true, ..plain() }),
        ("partner", signed(Profile::Partner)),
        ("ed25519", signed(Profile::Ed25519)),
        ("custom headers", to(json!({"headers": {"authorization": "Bearer 0123456789", "x-tenant": "acme"}}))),
        ("event ids", Publishing { more: |n| format!(r#","eventId":"{:x}""#, n.reverse_bits()), ..plain() }),
        (
            "channels, tags",
            Publishing { more: |_| r#","channels":["a","b"],"tags":["c"]"#.into(), ..to(json!({"channels": ["b"]})) },
        ),
        ("payload retention", Publishing { more: |_| r#","payloadRetentionHours":1"#.into(), ..plain() }),
        ("schema", Publishing { validated: true, ..plain() }),
        ("filter", filtered()),
        ("filter, a KB", Publishing { kilobytes: 5 * factor, plan: Plan::of(few.div_ceil(2)), ..filtered() }),
        ("filter, an endpoint that it keeps out", among(json!({"filter": "payload.invoice == 'none'"}))),
        ("channels, an endpoint that they keep out", among(json!({"channels": ["none"]}))),
        ("ordered, a key each", Publishing { more: |n| format!(r#","orderingKey":"{n}""#), ..ordered() }),
        ("ordered, one line for each application", ordered()),
        (
            "ordered, one line in all",
            Publishing { applications: 1, plan: Plan::of(plan.events.div_ceil(10)), ..ordered() },
        ),
        ("throttled", to(json!({"throttleRate": 100}))),
        ("one in flight", to(json!({"maxInFlight": 1}))),
        ("batch", via(Via::Batch)),
        ("broadcast", Publishing { plan: everyone, ..via(Via::Broadcast) }),
        ("resources", via(Via::Resource)),
        ("feed", Publishing { applications: 1, endpoint: json!({"feed": true, "url": null}), ..via(Via::Feed) }),
        ("recover", replay("recover", json!({"disabled": true}))),
        ("bulk-replay", replay("bulk-replay", json!({"disabled": true}))),
        ("replay-missing", replay("replay-missing", json!({"channels": ["none"]}))),
    ];
    publishing.extend(bench.database_url.is_some().then(|| ("outbox", via(Via::Outbox))));
    let others = [("facts", Feature::Facts), ("recado send", Feature::Send), ("documents", Feature::Documents)];
    publishing.into_iter().map(|(name, shape)| (name, Feature::Publishing(shape.into()))).chain(others).collect()
}

async fn measure(bench: &Bench, (name, feature): (&str, Feature), factor: usize) -> Result<Rows> {
    let load = Load::of(bench.scaled(EVENTS) * factor);
    let partner = Load { plan: Plan { profile: Profile::Partner, ..load.plan }, ..load };
    Ok(match feature {
        Feature::Publishing(publishing) => rows([(name, publishing.run(bench).await?)]),
        Feature::Facts => rows([(name, bench.on_recado(async |subject| facts::run(subject, partner).await).await?)]),
        Feature::Send => {
            let (server, command) = bench.on_recado(async |subject| send::measure(bench, subject, load).await).await?;
            rows([(name, server), ("recado send, the command", command)])
        }
        Feature::Documents => {
            bench.on_recado(async |subject| documents::run(subject, bench.scaled(200) * factor).await).await?
        }
    })
}

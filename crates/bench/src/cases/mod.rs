//! The list of cases.

mod backlog;
mod facts;
mod failed_page;
mod messages;
mod pages;
mod replay;
mod send;
pub mod soak;
mod timers;
mod uploads;
mod width;

use std::time::Duration;

use anyhow::{Context, Result};

use self::messages::Load;
use self::timers::Timer;
use crate::peer::Peer;
use crate::relay::Client;
use crate::report::{self, Figure, Rows, compare, rows};
use crate::signing::Profile;
use crate::sink::Plan;
use crate::subject::Bench;

/// The name of the row that the rate cases set the others against.
pub const RELAY: &str = "relay";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Case {
    /// 100,000 events of 1 KB for 50 applications, over 128 connections
    Base,
    /// With an Idempotency-Key on each publish
    Idempotency,
    /// Ten endpoints for each application
    Fanout,
    /// 10,000 applications
    Apps,
    /// Events of 64 KiB
    Large,
    /// Receivers that take 200 ms
    Slow,
    /// 300 events a second
    Latency,
    /// 100 events a second, behind 20,000 for 200 receivers that never answer
    Stalled,
    /// 100,000 applications with an endpoint each, against the base case
    Endpoints,
    /// Ten million deliveries for dead endpoints: a restart, the base case meanwhile, the drain, and the base case after
    Backlog,
    /// `partner` endpoints against `standard` ones
    Partner,
    /// A page of failed deliveries among a million
    FailedPage,
    /// Each page of the dashboard, with five million deliveries stored
    Pages,
    /// Fiscal facts against plain publishes
    Facts,
    /// 100,000 messages due in one second, and other customers meanwhile
    Timers,
    /// 100,000 documents that expire in one second, and other customers meanwhile
    ResourceTimers,
    /// A million deliveries recovered with one call, and other customers meanwhile
    Replay,
    /// Twenty uploads of 25 MiB at once
    Uploads,
    /// `recado send` with a file of a million lines, against the base case
    Send,
    /// The relay with Recado's HTTP client against the relay with hyper-util's
    Client,
    /// Each way to publish and to deliver, on a usual input and on ten times that
    Features,
    /// Each list, filter and managing command, on a usual amount of data and on ten times that
    Lists,
    /// Retention, backup, restore and migration, on a usual amount of data and on ten times that
    Upkeep,
}

impl Case {
    /// One round, on each of `databases`.
    pub async fn run(self, databases: &[Bench], peer: Option<&Peer>) -> Result<Rows> {
        if let Some(load) = self.load(&databases[0]) {
            return against_relay(load, databases, peer).await;
        }
        let mut all = Vec::new();
        for bench in databases {
            let prefix = if databases.len() > 1 { format!("{}: ", bench.database()) } else { String::new() };
            all.extend(self.on(bench).await?.into_iter().map(|(name, figures)| (format!("{prefix}{name}"), figures)));
        }
        Ok(all)
    }

    /// The load of a case that any sender can carry.
    fn load(self, bench: &Bench) -> Option<Load> {
        let of = |events| Load::of(bench.scaled(events));
        let base = Load::base(bench);
        Some(match self {
            Self::Base => base,
            Self::Idempotency => Load { idempotency_keys: true, ..base },
            Self::Fanout => Load { plan: Plan { fanout: 10, ..of(20_000).plan }, ..base },
            Self::Apps => Load { applications: bench.scaled(10_000), ..base },
            Self::Large => Load { size: 65_536, ..of(10_000) },
            Self::Slow => Load { plan: Plan { delay: Duration::from_millis(200), ..base.plan }, ..base },
            Self::Latency => Load { rate: Some(300.0), ..of(3000) },
            Self::Stalled => Load { rate: Some(100.0), stalled_events: bench.scaled(20_000), ..of(1000) },
            _ => return None,
        })
    }

    async fn on(self, bench: &Bench) -> Result<Rows> {
        let base = Load::base(bench);
        let partner = Load { plan: Plan { profile: Profile::Partner, ..base.plan }, ..base };
        let against_base = async |name, load: Load| {
            Ok(compare(rows([("base", base.on_recado(bench).await?), (name, load.on_recado(bench).await?)])))
        };
        match self {
            Self::Endpoints => against_base("endpoints", Load { applications: bench.scaled(100_000), ..base }).await,
            Self::Partner => against_base("partner", partner).await,
            Self::Facts => {
                let plain = partner.on_recado(bench).await?;
                let facts = bench.on_recado(async |subject| facts::run(subject, partner).await).await?;
                Ok(compare(rows([("publishes", plain), ("facts", facts)])))
            }
            Self::Client => {
                let stock = base.on_relay(bench, Client::Stock).await?;
                Ok(compare(rows([("hyper-util", stock), ("egress", base.on_relay(bench, Client::Egress).await?)])))
            }
            Self::Features => width::features(bench).await,
            Self::Lists => width::lists(bench).await,
            Self::Upkeep => width::upkeep(bench).await,
            Self::Backlog => backlog::run(bench).await,
            Self::Send => send::run(bench, base, Load::of(bench.scaled(1_000_000))).await,
            Self::FailedPage => bench.on_recado(async |subject| failed_page::run(bench, subject).await).await,
            Self::Pages => bench.on_recado(async |subject| pages::run(bench, subject).await).await,
            Self::Timers => bench.on_recado(async |subject| timers::run(bench, subject, Timer::Message).await).await,
            Self::ResourceTimers => {
                bench.on_recado(async |subject| timers::run(bench, subject, Timer::Document).await).await
            }
            Self::Replay => bench.on_recado(async |subject| replay::run(bench, subject).await).await,
            Self::Uploads => bench.on_recado(async |subject| uploads::run(bench, subject).await).await,
            _ => unreachable!("{self} is run against the relay"),
        }
    }
}

async fn against_relay(load: Load, databases: &[Bench], peer: Option<&Peer>) -> Result<Rows> {
    // The limit for a healthy customer is a sender with no stalled ones at all.
    let relay = Load { stalled_events: 0, ..load }.on_relay(&databases[0], Client::Stock).await?;
    let mut rows = rows([(RELAY, relay)]);
    for bench in databases {
        rows.push((format!("Recado on {}", bench.database()), load.on_recado(bench).await?));
    }
    // A peer is never started afresh, so it would carry stalled events into every later case.
    if let Some(peer) = peer.filter(|_| load.stalled_events == 0) {
        let figures = load.on_peer(peer).await.with_context(|| format!("on {}", peer.name))?;
        for (_, recado) in rows.iter_mut().skip(1).filter(|_| load.rate.is_none()) {
            report::relate(recado, &figures, Figure::PerSecond, Figure::TimesPeer);
        }
        rows.push((peer.name.clone(), figures));
    }
    Ok(compare(rows))
}

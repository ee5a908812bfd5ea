//! The list of cases.

mod facts;
mod failed_page;
mod messages;
mod pages;
mod replay;
mod send;
pub mod soak;
mod timers;
mod uploads;

use std::time::Duration;

use anyhow::Result;

use self::messages::Load;
use crate::relay::Client;
use crate::report::{Rows, compare};
use crate::signing::Profile;
use crate::sink::Plan;
use crate::subject::Bench;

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
    /// A million deliveries recovered with one call, and other customers meanwhile
    Replay,
    /// Twenty uploads of 25 MiB at once
    Uploads,
    /// `recado send` with a file of a million lines, against the base case
    Send,
    /// The relay with Recado's HTTP client against the relay with hyper-util's
    Client,
}

impl Case {
    pub async fn run(self, bench: &Bench) -> Result<Rows> {
        let of = |events| Load::of(bench.scaled(events));
        let base = of(100_000);
        let partner = Load { plan: Plan { profile: Profile::Partner, ..base.plan }, ..base };
        let load = match self {
            Self::Base => base,
            Self::Idempotency => Load { idempotency_keys: true, ..base },
            Self::Fanout => Load { plan: Plan { fanout: 10, ..of(20_000).plan }, ..base },
            Self::Apps => Load { applications: bench.scaled(10_000), ..base },
            Self::Large => Load { size: 65_536, ..of(10_000) },
            Self::Slow => Load { plan: Plan { delay: Duration::from_millis(200), ..base.plan }, ..base },
            Self::Latency => Load { rate: Some(300.0), ..of(3000) },
            Self::Stalled => Load { rate: Some(100.0), stalled_events: bench.scaled(20_000), ..of(1000) },
            Self::Partner => {
                let standard = base.on_recado(bench).await?;
                return Ok(compare(("standard", standard), ("partner", partner.on_recado(bench).await?)));
            }
            Self::Facts => {
                let plain = partner.on_recado(bench).await?;
                let facts = bench.on_recado(async |subject| facts::run(subject, partner).await).await?;
                return Ok(compare(("publishes", plain), ("facts", facts)));
            }
            Self::Client => {
                let stock = base.on_relay(bench, Client::Stock).await?;
                return Ok(compare(("hyper-util", stock), ("egress", base.on_relay(bench, Client::Egress).await?)));
            }
            Self::Send => return send::run(bench, base, of(1_000_000)).await,
            Self::FailedPage => return bench.on_recado(async |subject| failed_page::run(bench, subject).await).await,
            Self::Pages => return bench.on_recado(async |subject| pages::run(bench, subject).await).await,
            Self::Timers => return bench.on_recado(async |subject| timers::run(bench, subject).await).await,
            Self::Replay => return bench.on_recado(async |subject| replay::run(bench, subject).await).await,
            Self::Uploads => return bench.on_recado(async |subject| uploads::run(bench, subject).await).await,
        };
        // The limit for a healthy customer is a sender with no stalled ones at all.
        let relay = Load { stalled_events: 0, ..load }.on_relay(bench, Client::Stock).await?;
        Ok(compare(("relay", relay), ("recado", load.on_recado(bench).await?)))
    }
}

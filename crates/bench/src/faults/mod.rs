//! The fault run: publishes while things break, then checks from outside that every promise was kept.
//!
//! Faults reach only what the run made itself: its server's process, its database and its sockets. The seed fixes the
//! faults, their order and their lengths, though not how they fall among the server's threads.

mod checker;
mod fault;
mod ledger;
mod publisher;
mod server;
mod site;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::watch;

pub use self::checker::Verdict;
use self::fault::Fault;
use self::ledger::Ledger;
use self::site::Site;

/// How long a fault waits for traffic to hit. The server may be in no state to carry any.
const WAIT_FOR_TRAFFIC: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 5_000_000)]
    pub events: usize,
    #[arg(long, default_value_t = 1000)]
    pub faults: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Start a PostgreSQL server, and run on that in place of SQLite
    #[arg(long)]
    pub postgres: bool,
}

pub async fn run(binary: &Path, options: Options) -> Result<Verdict> {
    let (ledger, began) = (Arc::new(Ledger::new(options.events)), Instant::now());
    let mut site = Site::start(binary, options.postgres, &ledger).await?;
    let verdict = async {
        let (api, customers) = (site.server.api.clone(), site.subscribe().await?);
        let (release, released) = watch::channel(0);
        let publishing = publisher::publish(&api, &customers, &ledger, released);
        let ((), faults) = tokio::try_join!(publishing, break_things(&mut site, &ledger, options, release))?;
        let arrived_under_faults = ledger.counts().arrived;
        let findings = checker::check(&api, &customers, &ledger).await?;
        let (counts, crashes) = (ledger.counts(), site.server.crashes()?);
        anyhow::Ok(Verdict { faults, counts, arrived_under_faults, findings, crashes, took: began.elapsed() })
    }
    .await;
    site.server.kill().await?;
    if verdict.as_ref().is_ok_and(Verdict::is_sound) {
        return verdict;
    }
    eprintln!("the server's last words:\n{}", site.server.end_of_log()?);
    verdict.context("the fault run broke off")
}

/// Lets the events through a share at a time, so that each fault meets some. Returns how often each kind struck.
async fn break_things(
    site: &mut Site,
    ledger: &Ledger,
    options: Options,
    release: watch::Sender<usize>,
) -> Result<BTreeMap<Fault, usize>> {
    let mut random = fastrand::Rng::with_seed(options.seed);
    let schedule = Fault::schedule(options.faults, options.postgres, &mut random);
    let (mut struck, mut done) = (BTreeMap::new(), 0);
    let share = |faults: usize| options.events * faults / options.faults;
    while done < schedule.len() {
        // One time in three, a second fault strikes during the first.
        let together = &schedule[done..schedule.len().min(done + 1 + usize::from(random.u8(..3) == 0))];
        // Publishing is quicker than delivering, and would otherwise leave most deliveries until after the last fault.
        soon(|| ledger.counts().arrived >= share(done.saturating_sub(10))).await;
        let acknowledged = ledger.counts().acknowledged + random.usize(..=share(1) / 2);
        release.send_replace(share(done + together.len()));
        soon(|| ledger.counts().acknowledged > acknowledged).await;

        for &fault in together {
            site.inject(fault, &mut random).await.with_context(|| format!("cannot inject {fault}"))?;
            *struck.entry(fault).or_default() += 1;
        }
        let longest = if random.u8(..20) == 0 { 2500 } else { 300 };
        tokio::time::sleep(Duration::from_millis(random.u64(20..longest))).await;
        site.mend().await?;

        if (done + together.len()) / 100 > done / 100 {
            eprintln!("{} faults: {}", done + together.len(), ledger.counts());
        }
        done += together.len();
    }
    release.send_replace(options.events);
    site.server.set_clock(site::FURTHEST_JUMP)?;
    Ok(struck)
}

async fn soon(is_met: impl Fn() -> bool) {
    let deadline = Instant::now() + WAIT_FOR_TRAFFIC;
    while !is_met() && Instant::now() < deadline {
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

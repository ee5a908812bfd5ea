//! Recado's benchmark. It drives a real `recado serve` from outside, on loopback, and verifies every delivery.
//! Times drift from machine to machine, so most cases also run a baseline and report the ratio to it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use recado_bench::cases::{Case, soak};
use recado_bench::report::Report;
use recado_bench::subject::Bench;
use recado_bench::{binary, chart, faults, peer, relay};
use url::Url;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Builds Recado, runs each case on a fresh server and prints the figures. Needs Linux.
#[derive(Parser)]
struct Options {
    /// The cases to run [default: all, or with --chart those that it shows]
    cases: Vec<Case>,
    /// Measure on PostgreSQL in place of SQLite. Each run creates a database there, and drops it
    #[arg(long, global = true, value_name = "URL")]
    database_url: Option<Url>,
    /// With --database-url, measure on SQLite as well. --chart implies this
    #[arg(long, requires = "database_url")]
    both: bool,
    #[command(flatten)]
    peer: peer::Options,
    /// Draw the rates as an SVG bar chart
    #[arg(long, value_name = "PATH")]
    chart: Option<PathBuf>,
    /// Repeat each case, and report the median and the spread
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Run this percentage of each case's events
    #[arg(long, default_value_t = 100.0)]
    percent: f64,
    /// Of the case `features`, run only those with this in their names. May be repeated
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Measure this binary instead of building one
    #[arg(long, global = true, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    /// Be the relay, which the benchmark starts as a process of its own
    #[arg(long, hide = true)]
    relay: Option<relay::Client>,
    #[command(subcommand)]
    long_run: Option<LongRun>,
}

#[derive(clap::Subcommand)]
enum LongRun {
    /// Half of the peak load with a short retention, and each minute's memory, database size and p99
    Soak(soak::Options),
    /// Publish under seeded faults, then compare what was acknowledged, what arrived and what the API says
    Faults(faults::Options),
}

fn main() -> Result<()> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    match options.relay {
        Some(client) => tokio::runtime::Runtime::new()?.block_on(relay::run(client)),
        // The load and the receiver keep to one thread, which leaves the other cores to what is measured.
        None => tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(run(options)),
    }
}

async fn run(options: Options) -> Result<()> {
    ensure!(options.percent > 0.0 && options.percent <= 10_000.0, "--percent must be above 0, and at most 10000");
    let peer = options.peer.peer(options.percent);
    let bench = Bench {
        binary: options.binary.map_or_else(binary::build, Ok)?,
        database_url: options.database_url,
        percent: options.percent,
        only: options.only,
    };
    match options.long_run {
        Some(LongRun::Soak(soak)) => return soak::run(&bench, soak).await,
        Some(LongRun::Faults(faults)) => {
            ensure!(
                bench.database_url.is_none(),
                "a fault run breaks its database, so it starts its own: use --postgres"
            );
            let verdict = faults::run(&bench.binary, faults).await?;
            println!("{verdict}");
            ensure!(verdict.is_sound(), "the server broke a promise");
            return Ok(());
        }
        None => {}
    }
    let usual = if options.chart.is_some() { &chart::CASES.map(|(case, _)| case) } else { Case::value_variants() };
    let cases = if options.cases.is_empty() { usual } else { &options.cases };
    let both = bench.database_url.is_some() && (options.both || options.chart.is_some());
    let sqlite = both.then(|| Bench { database_url: None, ..bench.clone() });
    let databases: Vec<_> = sqlite.into_iter().chain([bench]).collect();
    let mut report = Report::default();
    let finished: Result<()> = async {
        for round in 1..=options.rounds {
            for case in cases {
                eprintln!("{case}: round {round} of {}", options.rounds);
                report.add(*case, case.run(&databases, peer.as_ref()).await.with_context(|| format!("case {case}"))?);
            }
        }
        Ok(())
    }
    .await;
    // What was measured before a case broke is still worth having.
    println!("{}", if options.json { report.json().to_string() } else { report.table() });
    finished?;
    if let Some(path) = options.chart {
        fs::write(&path, chart::draw(&report)?).with_context(|| format!("cannot write {}", path.display()))?;
    }
    ensure!(report.is_sound(), "some deliveries were missing, early or wrongly signed");
    Ok(())
}

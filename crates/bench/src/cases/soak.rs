//! Half of the peak load for many minutes, with a short retention. Memory, size and latency must level off.

use anyhow::{Result, ensure};

use super::messages::Load;
use crate::load::EVENT_TYPE;
use crate::report::Figure;
use crate::sink::Sink;
use crate::subject::{Bench, Subject};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 30)]
    minutes: u16,
    /// The server's RECADO_RETENTION
    #[arg(long, default_value = "2min")]
    retention: String,
    /// Events a second [default: half of what `base` reaches now]
    #[arg(long)]
    rate: Option<u32>,
    /// Publish as fast as the server takes it, to see whether its peak holds
    #[arg(long, conflicts_with = "rate")]
    flat_out: bool,
    /// Send an Idempotency-Key with each publish
    #[arg(long)]
    idempotency_keys: bool,
}

pub async fn run(bench: &Bench, options: Options) -> Result<()> {
    let of = |events| Load { idempotency_keys: options.idempotency_keys, ..Load::of(events) };
    let rate = match options.rate {
        Some(rate) => rate.into(),
        None => {
            let peak = of(bench.scaled(100_000)).on_recado(bench).await?[&Figure::PerSecond];
            if options.flat_out { peak } else { peak / 2.0 }
        }
    };
    println!("{rate:.0} events a second, kept for {}", options.retention);
    let minute = Load { rate: (!options.flat_out).then_some(rate), ..of((rate * 60.0) as usize) };
    let flags = [format!("--retention={}", options.retention)];
    bench.on_recado_with(&flags, async |subject| soak(subject, minute, options.minutes).await).await
}

async fn soak(subject: &Subject, load: Load, minutes: u16) -> Result<()> {
    use Figure::{Duplicates, Invalid, Missing, P50Ms, P99Ms, PerSecond, Refused};
    let (api, mut sink) = (&subject.api, Sink::start(load.plan)?);
    api.create_event_type(EVENT_TYPE).await?;
    let applications = sink.subscribe(api, load.applications).await?;

    let columns = [PerSecond, P50Ms, P99Ms, Refused, Missing, Duplicates];
    println!("minute  memory_mb    disk_mb{}", columns.map(|name| format!(" {name:>10}")).concat());
    for minute in 1..=minutes {
        let figures = load.deliver(api, applications.clone(), &mut sink).await?;
        let (memory, disk) = subject.footprint().await?;
        let cell = |name| {
            let decimals = usize::from(matches!(name, P50Ms | P99Ms));
            format!(" {:>10.decimals$}", figures.get(&name).unwrap_or(&f64::NAN))
        };
        println!("{minute:>6} {memory:>10.0} {disk:>10.0}{}", columns.map(cell).concat());
        ensure!(figures[&Missing] + figures[&Invalid] == 0.0, "some deliveries were missing or wrongly signed");
        sink.reset();
    }
    Ok(())
}

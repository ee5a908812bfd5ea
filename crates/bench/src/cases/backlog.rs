//! Ten million deliveries wait for endpoints that refuse connections. The server is killed and started again, other
//! customers publish, the endpoints come back, and the others publish again with all of that stored.

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;

use super::messages::Load;
use crate::api::{Call, Endpoints, each};
use crate::load::{self, EVENT_TYPE};
use crate::report::{self, Figure, Figures, Rows, compare};
use crate::sink::{Plan, Sink};
use crate::subject::{Bench, Subject};
use crate::wire;

pub async fn run(bench: &Bench) -> Result<Rows> {
    let base = Load::base(bench);
    let mut rows = report::rows([("base, empty", base.on_recado(bench).await?)]);
    let count = bench.scaled(10_000_000);
    let note = |name: &str, figures| {
        report::progress(name, &figures);
        rows.push((name.to_owned(), figures));
    };
    bench.on_recado(async |subject| measure(subject, base, count, note).await).await?;
    Ok(compare(rows))
}

async fn measure(subject: &mut Subject, base: Load, count: usize, mut note: impl FnMut(&str, Figures)) -> Result<()> {
    let (api, port) = (&subject.api.clone(), wire::reserve(wire::ANY_PORT)?);
    let urls = [format!("http://{}/0", port.local_addr()?)];
    // Paused only for the filling, which attempts would slow. With the short waits no retry holds up the drain's end.
    let dead = Endpoints { fields: json!({"paused": true, "retrySchedule": vec![1; 50]}), ..Endpoints::at(&urls) };
    api.create_event_type(EVENT_TYPE).await?;
    let applications = api.create_applications(base.applications, &Endpoints::at(&[])).await?;
    let endpoints =
        each(applications.len(), async |n| api.create_endpoints(&applications[n], &dead).await).await?.concat();

    let (_, filling) =
        subject.timed(count, load::fill_with(api, &applications, 0..count, |n| load::fields(n, 0))).await?;
    note("filling", filling);
    each(endpoints.len(), async |n| api.patch(&endpoints[n], json!({"paused": false})).await).await?;

    subject.kill().await?;
    let mut restart = Figures::from([(Figure::ReadyMs, subject.start().await?.as_secs_f64() * 1e3)]);
    restart.extend(subject.memory()?);
    note("restart", restart);
    note("base, meanwhile", base.run(subject).await?);
    let attempts = api.read(Call::get(&endpoints[0].replace("/endpoint/", "/attempt/endpoint/"))).await?;
    let cause = &attempts["data"][0]["failure"]["cause"];
    ensure!(cause == "CONNECTION_FAILED", "a dead endpoint's last attempt ended with {cause}");

    let (start, back) = (subject.mark().await?, Instant::now());
    let mut sink = Sink::open(port, None, Plan::of(count))?;
    let mut drain = sink.settle_all(back).await?;
    drain.extend(subject.costs(&start, count).await?);
    note("drain", drain);
    note("base, stored", base.run(subject).await?);
    Ok(())
}

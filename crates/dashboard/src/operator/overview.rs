//! How the installation is doing: charts, the endpoints in most trouble, and the nodes.

use crate::{
    customer::{address, state},
    refusals::Result,
    view::{
        Icon,
        chart::{Chart, Marks, Series},
        failure,
        parts::{Tone, add_button, badge, duration, empty, live, table, tabs, time},
    },
    visit::Visit,
    visitors::Operator,
};
use axum::response::Response;
use jiff::Timestamp;
use maud::{Markup, html};
use recado_core::{
    account::{Permission, Person},
    activity::{MOST_BACKLOG, Range, Rollup},
    cluster::Node,
    id::PARTITIONS,
    page::Window,
};
use recado_engine::Error;

const MOST_TROUBLED: usize = 8;

pub async fn show(Operator(v, operator): Operator) -> Result<Response> {
    let range: Range = v.query.optional("range")?.unwrap_or_default();
    let (times, steps): (Vec<_>, Vec<_>) = v.engine().activity(range).await?.into_iter().unzip();
    let mut total = Rollup::default();
    steps.iter().for_each(|step| total.add(step));
    let is_new = v.engine().applications(Window { after: None, descending: true, limit: 1 }).await?.items.is_empty();
    let content = html! {
        @if is_new {
            (empty(Icon::APPS, t!(v, "no-applications"), html! {
                p { (t!(v, "no-applications-next")) }
                (add_button(v.href("/dashboard/apps/new"), t!(v, "add-application")))
            }))
        } @else {
            (live("charts", charts(&v, range, &times, &steps, &total)))
            h2 { (t!(v, "most-trouble")) }
            (live("trouble", troubled(&v, &operator, &total).await?))
        }
        h2 { (t!(v, "nodes")) }
        (live("nodes", nodes(&v).await?))
    };
    let ranges = [("", t!(v, "range-hour")), ("day", t!(v, "range-day")), ("week", t!(v, "range-week"))];
    Ok(v.sheet(t!(v, "overview")).actions(tabs(&v, "range", t!(v, "period"), ranges)).show(content))
}

fn charts(v: &Visit, range: Range, times: &[Timestamp], steps: &[Rollup], total: &Rollup) -> Markup {
    let series = |tone, label, value: &dyn Fn(&Rollup) -> Option<u64>| Series {
        tone,
        label,
        values: steps.iter().map(value).collect(),
    };
    let (count, time_style) = (|number| v.words.number(number), if range == Range::Week { "date" } else { "clock" });
    let chart = |title, headline, marks, series, unit: &dyn Fn(u64) -> String| {
        Chart { title, headline, marks, times, steps: times.len(), time_style, series, unit }.draw()
    };
    let pending = |number| if number < MOST_BACKLOG { count(number) } else { format!("{}+", count(number)) };
    let share = format!("{:.1}%", total.failed as f64 * 100.0 / total.attempts().max(1) as f64);
    let minutes = range.step().as_mins();
    html! {
        .charts {
            (chart(
                t!(v, "throughput", minutes = minutes),
                (count(total.succeeded), t!(v, "delivered-in-all")),
                Marks::StackedBars,
                vec![series("accent", t!(v, "succeeded"), &|step| Some(step.succeeded))],
                &count,
            ))
            (chart(
                t!(v, "failures", minutes = minutes),
                (count(total.failed), t!(v, "share-of-attempts", share = share)),
                Marks::StackedBars,
                vec![series("bad", t!(v, "failed"), &|step| Some(step.failed))],
                &count,
            ))
            (chart(
                t!(v, "latency"),
                (total.percentile(50).map_or("–".into(), duration), t!(v, "at-the-median")),
                Marks::Lines,
                vec![
                    series("accent", "p50".into(), &|step| step.percentile(50)),
                    series("warn", "p95".into(), &|step| step.percentile(95))
                ],
                &duration,
            ))
            (chart(
                t!(v, "backlog"),
                (pending(total.backlog), t!(v, "pending-at-most")),
                Marks::StackedBars,
                vec![series("warn", t!(v, "pending"), &|step| Some(step.backlog))],
                &pending,
            ))
        }
    }
}

async fn troubled(v: &Visit, operator: &Person, total: &Rollup) -> Result<Markup> {
    let mut suspects: Vec<_> =
        total.troubled().into_iter().map(|(id, trouble)| (trouble.app, id, Some(trouble))).collect();
    // One that has failed for hours is tried so seldom that it may not be among those.
    suspects.extend(v.engine().failing_endpoints(MOST_TROUBLED).await?.iter().map(|it| (it.app, it.id, None)));
    let (mut rows, mut shown) = (Vec::new(), Vec::new());
    for (app, id, trouble) in suspects {
        if shown.contains(&id) || (trouble.is_some() && shown.len() == MOST_TROUBLED) {
            continue;
        }
        let find = async {
            let admission = v.engine().admit_person(operator, &app.to_string()).await?;
            let endpoint = v.engine().endpoint(admission.permit(Permission::ViewWebhooks)?, &id.to_string()).await?;
            Ok((endpoint, admission.app.settings.name))
        };
        let (endpoint, application) = match find.await {
            Err(Error::NotFound(_)) => continue,
            found => found?,
        };
        let href = v.href(&format!("/dashboard/apps/{app}/webhooks/{id}"));
        let failure = html! {
            @if let Some(it) = &trouble { (failure::summary_of(v.words, it.cause, it.status)) }
            @if let Some(since) = endpoint.failing_since { small { (t!(v, "failing-notice")) " " (time(since)) } }
        };
        shown.push(id);
        rows.push([
            html! { a.row href=(href) { (address(v, &endpoint)) } small { (application) } },
            state(v, &endpoint),
            failure,
            html! { (trouble.map_or("–".into(), |it| v.words.number(it.failed))) },
        ]);
    }
    Ok(match rows.is_empty() {
        true => empty(Icon::CHECK, t!(v, "no-trouble"), t!(v, "no-trouble-next")),
        false => table([t!(v, "endpoint"), t!(v, "status"), t!(v, "latest-failure"), t!(v, "failed-attempts")], rows),
    })
}

async fn nodes(v: &Visit) -> Result<Markup> {
    let row = |node: Node| {
        let state = if node.leaving {
            badge(Tone::Warn, t!(v, "node-leaving"))
        } else {
            badge(Tone::Good, t!(v, "node-serving"))
        };
        [
            html! { b { (node.name) } small { (node.release) } },
            state,
            html! { (t!(v, "so-many-partitions", count = node.partitions.len(), all = PARTITIONS)) },
            html! { (format!("{:+} ms", node.skew_ms)) },
            time(node.seen_at),
        ]
    };
    let headings = [t!(v, "node"), t!(v, "status"), t!(v, "partitions"), t!(v, "clock-skew"), t!(v, "last-seen")];
    Ok(table(headings, v.engine().nodes().await?.into_iter().map(row)))
}

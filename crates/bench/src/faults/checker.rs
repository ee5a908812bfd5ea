//! Compares three accounts of a run: what was acknowledged, what arrived, and what the API says.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Deserialize;
use tokio::task::JoinSet;

use super::fault::Fault;
use super::ledger::{Counts, Event, Id, Ledger};
use super::site::Customer;
use crate::api::{Api, Call};

/// With no arrival for this long, what is still pending is stuck.
const PATIENCE: Duration = Duration::from_secs(60);

// The statuses of a delivery.
const SUCCESS: u8 = 0;
const PENDING: u8 = 1;
const FAIL: u8 = 2;
const SENDING: u8 = 3;

/// Broken promises, counted in events.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Acknowledged, and never arrived under that id.
    pub lost: usize,
    /// Still pending or running when all is quiet.
    pub stuck: usize,
    /// Given up on, though every receiver came back within the retry schedule.
    pub failed: usize,
    /// Acknowledged, and unknown to the API.
    pub unlisted: usize,
    /// Known to the API though never acknowledged, or listed twice: a repeated publish made a second message.
    pub surplus: usize,
}

#[derive(Debug)]
pub struct Verdict {
    pub faults: BTreeMap<Fault, usize>,
    pub counts: Counts,
    pub arrived_under_faults: usize,
    pub findings: Findings,
    pub crashes: usize,
    pub took: Duration,
}

#[derive(Deserialize)]
struct Page {
    data: Vec<Listed>,
    iterator: Option<String>,
    done: bool,
}

#[derive(Deserialize)]
struct Listed {
    id: String,
    status: u8,
}

pub async fn check(api: &Api, customers: &[Customer], ledger: &Ledger) -> Result<Findings> {
    let list =
        |it: &Customer| format!("/api/v1/app/{}/endpoint/{}/msg?with_content=false", it.application, it.endpoint);
    let lists: Vec<_> = customers.iter().map(list).collect();
    let (mut arrived, mut progress) = (0, Instant::now());
    while progress.elapsed() < PATIENCE && !is_idle(api, &lists).await.unwrap_or(false) {
        tokio::time::sleep(Duration::from_millis(250)).await;
        if ledger.counts().arrived > arrived {
            (arrived, progress) = (ledger.counts().arrived, Instant::now());
        }
    }

    let (mut readers, mut listed) = (JoinSet::new(), Vec::new());
    for list in lists {
        readers.spawn(read_all(api.clone(), list));
    }
    for deliveries in readers.join_all().await {
        listed.extend(deliveries?);
    }
    Ok(compare(&ledger.events(), listed))
}

async fn page(api: &Api, path: &str) -> Result<Page> {
    Ok(serde_json::from_slice(&api.send(Call::get(path)).await?)?)
}

async fn is_idle(api: &Api, lists: &[String]) -> Result<bool> {
    // In this order, since a delivery moves from the first status to the second.
    for status in [PENDING, SENDING] {
        for list in lists {
            if !page(api, &format!("{list}&limit=1&status={status}")).await?.data.is_empty() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

async fn read_all(api: Api, list: String) -> Result<Vec<(Id, u8)>> {
    let (mut all, mut after) = (Vec::new(), String::new());
    loop {
        let Page { data, iterator, done } = page(&api, &format!("{list}&limit=250{after}")).await?;
        all.extend(data.iter().map(|listed| (Id::of(listed.id.as_bytes()), listed.status)));
        match iterator.filter(|_| !done) {
            Some(iterator) => after = format!("&iterator={iterator}"),
            None => return Ok(all),
        }
    }
}

fn compare(events: &[Event], mut listed: Vec<(Id, u8)>) -> Findings {
    listed.sort_unstable();
    let mut findings = Findings { surplus: listed.len(), ..Findings::default() };
    for event in events {
        let Some(id) = event.acknowledged_as else { continue };
        findings.lost += usize::from(event.arrived_as != Some(id));
        let status = listed.binary_search_by_key(&id, |&(id, _)| id).ok().map(|index| listed[index].1);
        findings.surplus -= usize::from(status.is_some());
        match status {
            Some(SUCCESS) => {}
            Some(FAIL) => findings.failed += 1,
            Some(_) => findings.stuck += 1,
            None => findings.unlisted += 1,
        }
    }
    findings
}

impl Verdict {
    pub fn is_sound(&self) -> bool {
        self.findings == Findings::default() && self.counts.corrupt == 0 && self.crashes == 0
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { faults, counts, arrived_under_faults, findings, crashes, took } = self;
        let Findings { lost, stuck, failed, unlisted, surplus } = findings;
        let kinds: Vec<_> = faults.iter().map(|(fault, count)| format!("{count} {fault}")).collect();
        writeln!(f, "{} faults in {} s: {}", faults.values().sum::<usize>(), took.as_secs(), kinds.join(", "))?;
        writeln!(f, "{counts}; {arrived_under_faults} had arrived when the faults and the publishing ended")?;
        write!(
            f,
            "{lost} lost, {stuck} stuck, {failed} failed, {unlisted} unlisted, {surplus} surplus, {crashes} crashes"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_broken_promise_is_counted_under_its_own_name() {
        let id = |n: u8| Id::of(&[n]);
        let event = |n, arrived: Option<u8>| Event { acknowledged_as: Some(id(n)), arrived_as: arrived.map(id) };
        let events = [event(0, Some(0)), event(1, None), event(2, Some(9)), event(3, Some(3)), event(4, Some(4))];
        let listed = [(0, SUCCESS), (1, SUCCESS), (2, FAIL), (3, SENDING), (9, SUCCESS), (0, SUCCESS)];
        let findings = compare(&events, listed.map(|(n, status)| (id(n), status)).into());
        assert_eq!(findings, Findings { lost: 2, stuck: 1, failed: 1, unlisted: 1, surplus: 2 });
    }
}

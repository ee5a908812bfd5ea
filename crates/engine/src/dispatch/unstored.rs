//! What is known of attempts and not yet stored: which are open, and how others ended.

use recado_core::{
    delivery::Outcome,
    id::{AppId, DeliveryId, EndpointId},
};
use rustc_hash::FxHashMap;
use std::time::Duration;
use tokio::time::Instant;

/// Outcomes wait this long for others. They touch index pages of each endpoint, so larger commits cost far less for each
/// one. No publisher waits on them, and after a crash the attempts are made again.
const LINGER: Duration = Duration::from_millis(25);
/// They wait this long once a commit has had this many.
const BUSY: (Duration, usize) = (Duration::from_millis(100), 100);
/// More than this in one commit would hold up the publishes behind it.
const ENOUGH: usize = 500;
/// An attempt that ends sooner than this is never written as running, unless a change to its endpoint needs it.
const MARK_AFTER: Duration = Duration::from_millis(250);
const RETRY_AFTER: Duration = Duration::from_millis(250);
/// Past this, no attempt starts until the outcomes are stored.
const MOST_BYTES: usize = 16 * 1024 * 1024;

#[derive(Clone)]
pub(crate) struct News {
    pub outcomes: Vec<Outcome>,
    pub running: Vec<DeliveryId>,
    pub slow: Vec<(AppId, EndpointId, bool)>,
}

#[derive(Default)]
pub(super) struct Unstored {
    /// When each started, or `None` once it is marked.
    open: FxHashMap<DeliveryId, Option<Instant>>,
    outcomes: Vec<Outcome>,
    bytes: usize,
    slow: FxHashMap<EndpointId, (AppId, bool)>,
    is_busy: bool,
    pub flush_at: Option<Instant>,
}

impl Unstored {
    pub fn has_room(&self) -> bool {
        self.bytes < MOST_BYTES
    }

    pub fn open(&mut self, delivery: DeliveryId) {
        let now = Instant::now();
        self.open.insert(delivery, Some(now));
        self.flush_by(now + MARK_AFTER);
    }

    /// `slow` is set if the attempt changed whether its endpoint is slow.
    pub fn end(&mut self, outcome: Outcome, slow: Option<bool>) {
        let delivery = outcome.attempt.delivery;
        self.open.remove(&delivery);
        self.slow.extend(slow.map(|slow| (delivery.endpoint, (outcome.app, slow))));
        // The next delivery with its ordering key waits for this one to be stored.
        let linger = match outcome.progress.ordering_key {
            Some(_) => Duration::ZERO,
            None if self.outcomes.len() >= ENOUGH => Duration::ZERO,
            None if self.is_busy => BUSY.0,
            None => LINGER,
        };
        self.flush_by(Instant::now() + linger);
        self.keep(outcome);
    }

    fn keep(&mut self, outcome: Outcome) {
        self.bytes += 512 + outcome.attempt.response.len();
        self.outcomes.push(outcome);
    }

    fn flush_by(&mut self, at: Instant) {
        self.flush_at = Some(self.flush_at.map_or(at, |earlier| earlier.min(at)));
    }

    pub fn take(&mut self, mark_all: bool) -> Option<News> {
        let (now, mut running) = (Instant::now(), Vec::new());
        (self.bytes, self.flush_at) = (0, None);
        for (&delivery, started) in &mut self.open {
            if started.take_if(|started| mark_all || now >= *started + MARK_AFTER).is_some() {
                running.push(delivery);
            } else if started.is_some() {
                self.flush_at = Some(now + MARK_AFTER);
            }
        }
        let slow = self.slow.drain().map(|(endpoint, (app, slow))| (app, endpoint, slow)).collect();
        let outcomes = std::mem::take(&mut self.outcomes);
        self.is_busy = outcomes.len() >= BUSY.1;
        (!outcomes.is_empty() || !running.is_empty()).then_some(News { outcomes, running, slow })
    }

    /// Keeps what could not be stored, for another try.
    pub fn put_back(&mut self, News { outcomes, running, slow }: News) {
        let now = Instant::now();
        outcomes.into_iter().for_each(|outcome| self.keep(outcome));
        running.into_iter().for_each(|delivery| _ = self.open.entry(delivery).and_modify(|it| *it = Some(now)));
        slow.into_iter().for_each(|(app, endpoint, slow)| _ = self.slow.entry(endpoint).or_insert((app, slow)));
        self.flush_at = Some(now + RETRY_AFTER);
    }
}

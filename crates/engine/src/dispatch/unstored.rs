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
/// They wait this long once a commit has had `BUSY_COMMIT` of them.
const BUSY_LINGER: Duration = Duration::from_millis(100);
const BUSY_COMMIT: usize = 100;
/// A commit takes this many outcomes of a backlog. More would hold up the publishes behind it.
const STEP: usize = 250;
/// Outcomes are sorted by endpoint this many at a time. Among more, each step would touch many pages of attempts.
const SORTED: usize = 2500;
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
    /// Those that wait for others.
    lingering: Vec<Outcome>,
    lingers_until: Option<Instant>,
    /// Those that have waited enough, by endpoint, so that each step touches the pages of few.
    ready: Vec<Outcome>,
    bytes: usize,
    slow: FxHashMap<EndpointId, (AppId, bool)>,
    is_busy: bool,
    /// Deliveries queued since the last step. The next is larger by these, or storing would fall behind publishing.
    pub queued: usize,
    pub flush_at: Option<Instant>,
}

fn weight(outcome: &Outcome) -> usize {
    512 + outcome.attempt.response.len()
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
            None if self.is_busy => BUSY_LINGER,
            None => LINGER,
        };
        self.keep(outcome, Instant::now() + linger);
    }

    fn keep(&mut self, outcome: Outcome, until: Instant) {
        self.lingers_until = Some(self.lingers_until.map_or(until, |earlier| earlier.min(until)));
        self.flush_by(until);
        self.bytes += weight(&outcome);
        self.lingering.push(outcome);
    }

    fn flush_by(&mut self, at: Instant) {
        self.flush_at = Some(self.flush_at.map_or(at, |earlier| earlier.min(at)));
    }

    /// Takes all that there is if `all`. Otherwise it takes one step of outcomes, and the attempts that have lasted.
    pub fn take(&mut self, all: bool) -> Option<News> {
        let (now, mut running) = (Instant::now(), Vec::new());
        let step = if all { usize::MAX } else { STEP + 2 * std::mem::take(&mut self.queued) };
        if all || self.ready.is_empty() {
            self.is_busy = self.lingering.len() >= BUSY_COMMIT;
            self.ready.extend(self.lingering.drain(..self.lingering.len().min(step.max(SORTED))));
            self.ready.sort_by_cached_key(|outcome| outcome.attempt.delivery.endpoint);
            self.lingers_until.take_if(|_| self.lingering.is_empty());
        }
        let outcomes = self.ready.split_off(self.ready.len().saturating_sub(step));
        self.bytes -= outcomes.iter().map(weight).sum::<usize>();
        self.flush_at = if self.ready.is_empty() { self.lingers_until } else { Some(now) };

        let mut any_unmarked = false;
        for (&delivery, started) in &mut self.open {
            if started.take_if(|started| all || now >= *started + MARK_AFTER).is_some() {
                running.push(delivery);
            }
            any_unmarked |= started.is_some();
        }
        if any_unmarked {
            self.flush_by(now + MARK_AFTER);
        }
        let slow = self.slow.drain().map(|(endpoint, (app, slow))| (app, endpoint, slow)).collect();
        (!outcomes.is_empty() || !running.is_empty()).then_some(News { outcomes, running, slow })
    }

    /// Keeps what could not be stored, for another try.
    pub fn put_back(&mut self, News { outcomes, running, slow }: News) {
        let now = Instant::now();
        outcomes.into_iter().for_each(|outcome| self.keep(outcome, now + RETRY_AFTER));
        running.into_iter().for_each(|delivery| _ = self.open.entry(delivery).and_modify(|it| *it = Some(now)));
        slow.into_iter().for_each(|(app, endpoint, slow)| _ = self.slow.entry(endpoint).or_insert((app, slow)));
        self.flush_at = Some(now + RETRY_AFTER);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use recado_core::{
        delivery::{Attempt, Next, Progress},
        id::{AttemptId, MessageId},
    };

    fn ended(count: i64) -> Unstored {
        let mut unstored = Unstored::default();
        for n in 0..count {
            let attempt = Attempt {
                id: AttemptId(n),
                delivery: DeliveryId { message: MessageId(n), endpoint: EndpointId(n % 50) },
                number: 1,
                manual: false,
                url: String::new(),
                duration_ms: 0,
                response_status: Some(200),
                response: Vec::new(),
                failure: None,
            };
            let outcome = Outcome { app: AppId(1), progress: Progress::default(), attempt, next: Next::Succeeded };
            unstored.end(outcome, None);
        }
        unstored
    }

    #[test]
    fn a_backlog_goes_in_small_steps_of_few_endpoints_and_each_outcome_once() {
        let (mut unstored, mut stored) = (ended(6000), Vec::new());
        let refused = unstored.take(false).unwrap();
        assert_eq!(
            refused.outcomes.chunk_by(|a, b| a.attempt.delivery.endpoint == b.attempt.delivery.endpoint).count(),
            5
        );
        unstored.put_back(refused);
        while unstored.flush_at.is_some() {
            let outcomes = unstored.take(false).unwrap().outcomes;
            assert!(outcomes.len() <= STEP);
            stored.extend(outcomes.iter().map(|outcome| outcome.attempt.id.0));
        }
        stored.sort_unstable();
        assert_eq!((stored, unstored.bytes), ((0..6000).collect(), 0));
    }

    #[test]
    fn a_step_keeps_up_with_publishing_and_a_sync_takes_all() {
        let mut unstored = ended(9000);
        unstored.queued = 1000;
        assert_eq!(unstored.take(false).unwrap().outcomes.len(), STEP + 2000);
        assert_eq!(unstored.take(true).unwrap().outcomes.len(), 7000 - STEP);
        assert_eq!(unstored.flush_at, None);
    }
}

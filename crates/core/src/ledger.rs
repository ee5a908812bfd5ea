//! One application's resources in memory, with a clock that tests move. It runs rules as the engine does.

use crate::{
    id::{AppId, BlobId, IdSource},
    resource::{Draft, Event, Halt, Key, Loaded, Resource},
};
use jiff::Timestamp;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

pub struct Ledger {
    pub now: Timestamp,
    pub resources: BTreeMap<Key, Resource>,
    pub events: Vec<Event>,
    pub blobs: BTreeSet<BlobId>,
    ids: IdSource,
}

pub fn at(instant: &str) -> Timestamp {
    instant.parse().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

impl Ledger {
    pub fn new(now: &str) -> Self {
        let (resources, events, blobs) = Default::default();
        Self { now: at(now), resources, events, blobs, ids: IdSource::new(0, 0) }
    }

    /// Runs the rule until it has all that it reads, and commits its changes unless it halts.
    pub fn run<T>(&mut self, rule: impl Fn(&mut Draft) -> Result<T, Halt>) -> Result<T, Halt> {
        let mut loaded = Loaded::default();
        loop {
            let mut draft = Draft::new(AppId(1), self.now, &loaded, &self.ids);
            let value = match rule(&mut draft) {
                Err(Halt::Needs(key)) => {
                    assert!(!key.id.contains('\0'), "PostgreSQL refuses {key:?}");
                    loaded.insert(key.clone(), self.resources.get(&key).cloned());
                    continue;
                }
                outcome => outcome?,
            };
            self.resources.extend(draft.changes.resources);
            self.events.extend(draft.changes.events);
            self.blobs.extend(draft.changes.kept_blobs);
            self.blobs.retain(|blob| !draft.changes.erased_blobs.contains(blob));
            return Ok(value);
        }
    }

    /// Jumps to `now`, fires the timers that are due, and returns what they published.
    pub fn wake(&mut self, now: Timestamp, on_timer: impl Fn(&mut Draft, &Key) -> Result<(), Halt>) -> Vec<Value> {
        self.now = now;
        let (before, due) = (self.events.len(), |resource: &Resource| resource.wake_at.is_some_and(|at| at <= now));
        for (key, _) in self.resources.clone().iter().filter(|(_, resource)| due(resource)) {
            self.run(|draft| on_timer(draft, key)).unwrap();
            assert!(!due(&self.resources[key]), "the timer of {key:?} would fire for ever");
        }
        self.payloads(before)
    }

    /// The payloads of the events from number `first` on.
    pub fn payloads(&self, first: usize) -> Vec<Value> {
        self.events[first..].iter().map(|event| serde_json::from_slice(&event.payload).unwrap()).collect()
    }
}

//! What the publisher was told and what the receiver saw, event by event.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;

use bytes::Bytes;
use http::HeaderMap;
use parking_lot::{Mutex, MutexGuard};

use crate::signing::Profile;
use crate::{load, sink};

pub const PAYLOAD_BYTES: usize = 200;

/// Stands for a message's id, of which millions would take too much memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(NonZeroU64);

#[derive(Clone, Copy, Default)]
pub struct Event {
    pub acknowledged_as: Option<Id>,
    pub arrived_as: Option<Id>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub acknowledged: usize,
    pub arrived: usize,
    /// Further arrivals under the same id, which delivery at least once allows.
    pub duplicates: usize,
    /// Arrivals with a wrong signature, a changed body, or a second id for one event.
    pub corrupt: usize,
}

pub struct Ledger {
    events: Mutex<Vec<Event>>,
    counts: Mutex<Counts>,
}

impl Id {
    pub fn of(text: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self(NonZeroU64::MIN.saturating_add(hasher.finish()))
    }
}

impl Ledger {
    pub fn new(events: usize) -> Self {
        Self { events: Mutex::new(vec![Event::default(); events]), counts: Mutex::default() }
    }

    pub fn events(&self) -> MutexGuard<'_, Vec<Event>> {
        self.events.lock()
    }

    pub fn counts(&self) -> Counts {
        *self.counts.lock()
    }

    pub fn acknowledge(&self, event: usize, id: &str) {
        self.events()[event].acknowledged_as = Some(Id::of(id.as_bytes()));
        self.counts.lock().acknowledged += 1;
    }

    pub fn receive(&self, headers: &HeaderMap, body: &Bytes) {
        let is_intact =
            |&n: &usize| Profile::Standard.verifies(headers, body) && load::payload(n, PAYLOAD_BYTES) == *body;
        let (number, id) = (sink::event_number(body).filter(is_intact), headers.get("webhook-id"));
        let (mut events, mut counts) = (self.events(), self.counts.lock());
        let Some((event, id)) = number.and_then(|n| events.get_mut(n)).zip(id.map(|id| Id::of(id.as_bytes()))) else {
            return counts.corrupt += 1;
        };
        match event.arrived_as.replace(id) {
            None => counts.arrived += 1,
            Some(earlier) if earlier == id => counts.duplicates += 1,
            Some(_) => counts.corrupt += 1,
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { acknowledged, arrived, duplicates, corrupt } = self;
        write!(f, "{acknowledged} acknowledged, {arrived} arrived, {duplicates} duplicates, {corrupt} corrupt")
    }
}

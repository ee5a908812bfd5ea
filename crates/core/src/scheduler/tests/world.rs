//! A driver with no I/O. It never wakes a lane needlessly, so a lost hint shows as a lost delivery, and it checks at
//! each attempt what must always hold.

use super::*;
use crate::{delivery::Progress, message::Message};
use bytes::Bytes;
use std::collections::BTreeMap;

/// A failed delivery is tried again after this long, up to [`ATTEMPTS`] times in all.
pub const RETRY: Duration = seconds(5);
pub const ATTEMPTS: u32 = 3;
const SWEEP: Duration = seconds(16);

impl Route for Policy {
    fn policy(&self) -> &Policy {
        self
    }
}

/// What a receiver does with each request.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub after: Duration,
    pub pace: Pace,
}

pub struct Start {
    pub at: Timestamp,
    pub message: MessageId,
    /// How long after it fell due.
    pub late: Duration,
}

pub struct Endpoint {
    policy: Policy,
    pub answer: Answer,
    /// The store's rows for it, by when they fall due, with how many attempts each has had.
    pending: BTreeMap<(Timestamp, MessageId), u32>,
    /// Those that are sent and whose outcome is not stored, with when they were due.
    unsettled: FxHashMap<MessageId, Timestamp>,
    pub in_flight: usize,
    pub starts: Vec<Start>,
    /// The deliveries that have left the store.
    pub ended: usize,
}

enum Event {
    Answered(Slot, MessageId, Answer),
    Stored(DeliveryId, Pace),
    Read(Load),
    Loaded(Policy, Vec<Job>, Option<Timestamp>),
    Sweep,
}

pub struct World {
    pub now: Timestamp,
    pub scheduler: Scheduler<Policy>,
    /// The payload of every message.
    pub payload: Bytes,
    /// How long the store takes over each step: a read, its way back, a commit.
    pub latency: Duration,
    pub most_queued_bytes: usize,
    endpoints: Vec<Endpoint>,
    events: BTreeMap<(Timestamp, i64), Event>,
    counter: i64,
}

impl std::ops::Index<EndpointId> for World {
    type Output = Endpoint;

    fn index(&self, id: EndpointId) -> &Endpoint {
        &self.endpoints[id.0 as usize]
    }
}

impl std::ops::IndexMut<EndpointId> for World {
    fn index_mut(&mut self, id: EndpointId) -> &mut Endpoint {
        &mut self.endpoints[id.0 as usize]
    }
}

fn owning_all(limits: Limits) -> Scheduler<Policy> {
    let mut scheduler = Scheduler::new(limits);
    scheduler.take_up(&Vec::from_iter(0..crate::id::PARTITIONS));
    scheduler
}

/// What a test does.
impl World {
    pub fn new(limits: Limits) -> Self {
        let (now, scheduler) = (Timestamp::constant(1_800_000_000, 0), owning_all(limits));
        let (payload, endpoints, events) = Default::default();
        let mut world =
            Self { now, scheduler, payload, latency: ms(1), most_queued_bytes: 0, endpoints, events, counter: 0 };
        world.after(SWEEP, Event::Sweep);
        world
    }

    pub fn endpoint(&mut self, app: i64, answer: Answer) -> EndpointId {
        let (app, endpoint) = (AppId(app), EndpointId(self.endpoints.len() as i64));
        let (max_in_flight, rate, app_rate) = Default::default();
        let policy =
            Policy { app, endpoint, version: 1, mode: Mode::Send, max_in_flight, rate, app_rate, probed_from: None };
        let (pending, unsettled, starts) = Default::default();
        self.endpoints.push(Endpoint { policy, answer, pending, unsettled, in_flight: 0, starts, ended: 0 });
        endpoint
    }

    pub fn change(&mut self, endpoint: EndpointId, edit: impl FnOnce(&mut Policy)) {
        let policy = &mut self.endpoints[endpoint.0 as usize].policy;
        edit(policy);
        policy.version += 1;
        self.scheduler.reroute(policy, self.now);
        self.act();
    }

    /// Commits messages that are due now, and hands them over in memory.
    pub fn publish(&mut self, endpoint: EndpointId, count: usize) {
        let policy = self[endpoint].policy;
        for _ in 0..count {
            let message = self.insert(endpoint, self.now);
            self.scheduler.offer(&policy, self.job(policy.app, message, 0), self.now);
        }
        self.act();
    }

    /// Commits deliveries of which the scheduler gets only a hint, as of replays or messages for later.
    pub fn store(&mut self, endpoint: EndpointId, count: usize, due_in: Duration) {
        (0..count).for_each(|_| _ = self.insert(endpoint, self.now + due_in));
        self.scheduler.wake(self[endpoint].policy.app, endpoint, self.now + due_in, self.now);
        self.act();
    }

    /// Loses everything but the store, and which endpoints were slow.
    pub fn crash(&mut self) {
        let fresh = owning_all(self.scheduler.limits);
        let old = std::mem::replace(&mut self.scheduler, fresh);
        self.events.retain(|_, event| matches!(event, Event::Sweep));
        for Endpoint { policy: Policy { app, endpoint, .. }, pending, unsettled, in_flight, .. } in &mut self.endpoints
        {
            (*unsettled, *in_flight) = Default::default();
            if old.lanes.get(endpoint).is_some_and(|lane| lane.slow) {
                self.scheduler.recall_slow(*app, *endpoint);
            }
            if let Some(&(due, _)) = pending.keys().next() {
                self.scheduler.wake(*app, *endpoint, due, self.now);
            }
        }
        self.act();
    }

    pub fn run(&mut self, span: Duration) {
        let end = self.now + span;
        while self.now < end {
            let event = self.events.keys().next().map(|&(at, _)| at);
            self.now = event.into_iter().chain(self.scheduler.next_alarm()).fold(end, Ord::min).max(self.now);
            if let Some(due) = self.events.first_entry().filter(|first| first.key().0 <= self.now) {
                let event = due.remove();
                self.handle(event);
            }
            self.act();
        }
    }
}

/// What the engine, the store and the receivers would do.
impl World {
    fn after(&mut self, span: Duration, event: Event) {
        self.counter += 1;
        self.events.insert((self.now + span, self.counter), event);
    }

    fn insert(&mut self, endpoint: EndpointId, due: Timestamp) -> MessageId {
        self.counter += 1;
        let message = MessageId(self.counter);
        self[endpoint].pending.insert((due, message), 0);
        message
    }

    fn job(&self, app: AppId, message: MessageId, attempts: u32) -> Job {
        let message = Message::new(message, app, "", self.payload.clone()).into();
        Job { message, progress: Progress { attempts, ..Progress::default() } }
    }

    fn act(&mut self) {
        self.most_queued_bytes = self.most_queued_bytes.max(self.scheduler.queued_bytes);
        while let Some(action) = self.scheduler.poll(self.now) {
            match action {
                Action::Send { route, job, slot } => self.send(route, job, slot),
                Action::Load(load) => self.after(self.latency, Event::Read(load)),
            }
        }
    }

    fn send(&mut self, route: Policy, job: Job, slot: Slot) {
        let (now, message, endpoint) = (self.now, job.message.id, &mut self[route.endpoint]);
        assert_eq!((route.version, route.mode), (endpoint.policy.version, Mode::Send), "a stale route");
        let mut due_rows = endpoint.pending.range(..=(now, MessageId(i64::MAX)));
        let (&(due, _), &attempts) = due_rows.find(|((_, id), _)| *id == message).expect("it is pending and due");
        assert_eq!(job.progress.attempts, attempts, "a stale job");
        assert!(endpoint.unsettled.insert(message, due).is_none(), "in flight twice");
        endpoint.in_flight += 1;
        assert!(route.max_in_flight.is_none_or(|most| endpoint.in_flight <= most.get().into()));

        endpoint.starts.push(Start { at: now, message, late: now.duration_since(due).unsigned_abs() });
        let answer = endpoint.answer;
        self.after(answer.after, Event::Answered(slot, message, answer));
    }

    fn handle(&mut self, event: Event) {
        let now = self.now;
        match event {
            Event::Answered(slot, message, Answer { after, pace }) => {
                self[slot.endpoint].in_flight -= 1;
                self.after(self.latency, Event::Stored(DeliveryId { message, endpoint: slot.endpoint }, pace));
                self.scheduler.finished(slot, pace, after, now);
            }
            Event::Stored(id, pace) => {
                let endpoint = &mut self[id.endpoint];
                let due = endpoint.unsettled.remove(&id.message).unwrap();
                let attempts = endpoint.pending.remove(&(due, id.message)).unwrap() + 1;
                let retry = (pace != Pace::Success && attempts < ATTEMPTS).then(|| now + RETRY);
                endpoint.pending.extend(retry.map(|due| ((due, id.message), attempts)));
                endpoint.ended += usize::from(retry.is_none());
                self.scheduler.settled(id, retry, now);
            }
            Event::Read(load) => {
                let (jobs, next_due) = self.read(&load);
                self.after(self.latency, Event::Loaded(self[load.endpoint].policy, jobs, next_due));
            }
            Event::Loaded(route, jobs, next_due) => {
                self.scheduler.loaded(route.endpoint, Some((route, jobs)), next_due, now)
            }
            Event::Sweep => {
                self.scheduler.sweep();
                self.after(SWEEP, Event::Sweep);
            }
        }
    }

    fn read(&mut self, load: &Load) -> (Vec<Job>, Option<Timestamp>) {
        let Endpoint { policy, pending, unsettled, ended, .. } = &mut self[load.endpoint];
        match policy.mode {
            Mode::Send => {}
            Mode::Hold => return (Vec::new(), Some(self.now)),
            Mode::Drain => {
                let is_open = |message: &MessageId| load.skip.contains(message) || unsettled.contains_key(message);
                *ended += pending.extract_if(.., |(_, message), _| !is_open(message)).count();
                return (Vec::new(), None);
            }
        }
        let mut jobs = Vec::new();
        for (&(due, message), &attempts) in
            self[load.endpoint].pending.iter().filter(|(key, _)| !load.skip.contains(&key.1))
        {
            if due > self.now || jobs.len() == load.most || jobs.len() * self.payload.len() > load.most_bytes {
                return (jobs, Some(due));
            }
            jobs.push(self.job(load.app, message, attempts));
        }
        (jobs, None)
    }
}

//! The scheduler's view of one endpoint's pending deliveries: a few in memory, and when the rest fall due.

use super::{Mode, Pace, Route, throttle::Throttle};
use crate::{
    delivery::Job,
    id::{AppId, MessageId},
};
use jiff::Timestamp;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// A receiver gets this many requests at once until it has shown that it can take more.
const FIRST_WINDOW: usize = 8;
/// A crowded node narrows it to this.
pub(super) const CROWDED_WINDOW: usize = 2;
const WIDEST_WINDOW: usize = 128;
/// Past this many failures in a row a receiver seems dead. One that reaches nobody counts ten times.
const MOST_STRIKES: u32 = 1000;
/// While both kinds wait, one attempt in this many goes to a retry or a replay.
pub const BACKLOG_SHARE: u32 = 4;

pub(super) struct Lane<R> {
    pub app: AppId,
    /// `None` until the first load, and again once the lane has long been idle.
    pub route: Option<R>,
    /// The version of the last route that a change handed it.
    pub rerouted_at: i64,
    /// Just committed, and handed over in memory.
    fresh: VecDeque<Job>,
    /// Read back from the store.
    backlog: VecDeque<Job>,
    started: u32,
    /// Queued, in flight, or waiting for the outcome to be stored. A load must skip these.
    pub held: FxHashSet<MessageId>,
    /// When the earliest stored delivery that is not held falls due.
    pub stored_due: Option<Timestamp>,
    /// `Some` during a load. It collects what was settled meanwhile, which the load may still have seen as pending.
    pub loading: Option<Vec<MessageId>>,
    pub in_flight: usize,
    /// When an attempt last ended, or one started with no other open.
    pub heard_at: Timestamp,
    window: usize,
    strikes: u32,
    /// Its last attempt held a slot for long.
    pub slow: bool,
    pub throttle: Throttle,
    /// Set by a probe, or by a failure when it seems dead. Any change to the endpoint ends the rest.
    pub rests_until: Option<Timestamp>,
    /// It stands in a queue for a slot.
    pub awaits_turn: bool,
    /// It stands in a queue for a load.
    pub awaits_load: bool,
    pub alarm: Option<Timestamp>,
    /// It has done something since the last sweep.
    pub used: bool,
}

/// What a queued job costs in memory.
pub(super) fn weight(job: &Job) -> usize {
    job.message.size() + 512
}

impl<R: Route> Lane<R> {
    pub fn new(app: AppId) -> Self {
        Self {
            app,
            route: None,
            rerouted_at: 0,
            fresh: VecDeque::new(),
            backlog: VecDeque::new(),
            started: 0,
            held: FxHashSet::default(),
            stored_due: None,
            loading: None,
            in_flight: 0,
            heard_at: Timestamp::UNIX_EPOCH,
            window: FIRST_WINDOW,
            strikes: 0,
            slow: false,
            throttle: Throttle::default(),
            rests_until: None,
            awaits_turn: false,
            awaits_load: false,
            alarm: None,
            used: true,
        }
    }

    /// A lane with no route yet loads as if it were sending, and so learns its route.
    pub fn mode(&self) -> Mode {
        self.route.as_ref().map_or(Mode::Send, |route| route.policy().mode)
    }

    /// Routes reach a lane by several paths, and an older one may come last.
    pub fn adopt(&mut self, route: &R) {
        if self.route.as_ref().is_none_or(|ours| ours.policy().version < route.policy().version) {
            self.route = Some(route.clone());
            self.rests_until = None;
        }
    }

    /// How many jobs of each kind are worth keeping in memory.
    pub fn depth(&self) -> usize {
        self.window * 4
    }

    /// Something that it asked for or started has not been settled yet.
    pub fn is_busy(&self) -> bool {
        !self.held.is_empty() || self.loading.is_some()
    }

    pub fn queued(&self) -> usize {
        self.fresh.len() + self.backlog.len()
    }

    pub fn has_room_for_fresh(&self) -> bool {
        // One commit can bring a burst to a lane that is new, and reading it back costs more than holding it.
        self.fresh.len() < if self.slow { self.depth() } else { self.depth().max(256) }
    }

    pub fn has_room_for_backlog(&self) -> bool {
        self.backlog.len() <= self.depth() / 2
    }

    pub fn has_open_window(&self) -> bool {
        self.in_flight < self.window.min(self.widest())
    }

    /// It could start an attempt, and has no job in memory.
    pub fn is_starved(&self) -> bool {
        self.queued() == 0 && self.has_open_window()
    }

    fn widest(&self) -> usize {
        self.route.as_ref().and_then(|route| route.policy().max_in_flight).map_or(WIDEST_WINDOW, |n| n.get().into())
    }

    /// Queues a job unless it is held already. Returns the weight added.
    pub fn push(&mut self, job: Job, fresh: bool) -> usize {
        if !self.held.insert(job.message.id) {
            return 0;
        }
        let weight = weight(&job);
        if fresh { &mut self.fresh } else { &mut self.backlog }.push_back(job);
        weight
    }

    pub fn pop(&mut self) -> Option<Job> {
        self.started = self.started.wrapping_add(1);
        if self.started.is_multiple_of(BACKLOG_SHARE) {
            self.backlog.pop_front().or_else(|| self.fresh.pop_front())
        } else {
            self.fresh.pop_front().or_else(|| self.backlog.pop_front())
        }
    }

    /// Forgets the queued jobs, which are all in the store too. Returns the weight freed.
    pub fn spill(&mut self) -> usize {
        if self.queued() > 0 {
            self.note_stored(Timestamp::UNIX_EPOCH);
        }
        let jobs = std::mem::take(&mut self.fresh).into_iter().chain(std::mem::take(&mut self.backlog));
        jobs.inspect(|job| _ = self.held.remove(&job.message.id)).map(|job| weight(&job)).sum()
    }

    pub fn note_stored(&mut self, due: Timestamp) {
        self.stored_due = Some(self.stored_due.map_or(due, |known| known.min(due)));
    }

    pub fn seems_dead(&self) -> bool {
        self.strikes > MOST_STRIKES
    }

    /// Widens the window while it is what holds the lane back, and narrows it at signs of strain.
    pub fn learn(&mut self, pace: Pace) {
        self.strikes = match pace {
            Pace::Success | Pace::Crowded => 0,
            Pace::Unsent => self.strikes,
            Pace::Unreachable => self.strikes.saturating_add(10),
            Pace::Failure | Pace::Overloaded | Pace::TimedOut => self.strikes.saturating_add(1),
        };
        self.window = match pace {
            _ if self.seems_dead() => 1,
            Pace::Success if self.queued() > 0 => (self.window + 1).min(self.widest()),
            Pace::Success | Pace::Failure | Pace::Unreachable | Pace::Unsent => self.window,
            Pace::Crowded => self.window - usize::from(self.window > CROWDED_WINDOW),
            Pace::Overloaded => self.window.div_ceil(2),
            Pace::TimedOut => 1,
        };
    }

    /// Gives back what a lane needs only while it works.
    pub fn shrink(&mut self) {
        // A lane that rests keeps its route, or the same one would pass for a change.
        self.route.take_if(|_| self.rests_until.is_none());
        (self.fresh, self.backlog, self.held) = Default::default();
    }
}

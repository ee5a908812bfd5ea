//! Decides which delivery is attempted next. It does no I/O: its driver reports what happened, calls [`Scheduler::poll`]
//! until that returns nothing, and does what each [`Action`] says.
//!
//! The store holds every pending delivery. A lane holds a few of one endpoint's, so memory grows with the lanes that
//! have work and never with the backlog. Applications take turns, and so do the lanes of each.

mod lane;
mod slots;
mod standing;
#[cfg(test)]
mod tests;
mod throttle;
mod turns;

pub use lane::BACKLOG_SHARE;
pub use slots::Slot;

use crate::{
    delivery::Job,
    id::{AppId, DeliveryId, EndpointId, MessageId, PARTITIONS},
};
use jiff::Timestamp;
use lane::Lane;
use rustc_hash::{FxHashMap, FxHashSet};
use slots::Slots;
use standing::{Standing, Strays};
use std::{
    collections::{BTreeSet, VecDeque},
    num::NonZeroU16,
    time::Duration,
};
use throttle::Throttle;

/// An attempt that takes this long makes its lane a slow one.
const SLOW: Duration = Duration::from_secs(2);
/// Between attempts at a receiver that seems dead. Its backlog would otherwise fail as fast as the node can send.
const DEAD_REST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Send,
    /// Deliveries wait in the store.
    Hold,
    /// Deliveries are to be failed unsent. The lane asks for loads until none is left, due or not.
    Drain,
}

/// What the scheduler must know of an endpoint.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub app: AppId,
    pub endpoint: EndpointId,
    pub version: i64,
    pub mode: Mode,
    pub max_in_flight: Option<NonZeroU16>,
    pub rate: Option<NonZeroU16>,
    pub app_rate: Option<NonZeroU16>,
    /// From then on the lane rests after each attempt.
    pub probed_from: Option<Timestamp>,
}

/// The driver's handle on an endpoint, which comes back with each attempt to make.
pub trait Route: Clone {
    fn policy(&self) -> &Policy;
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Attempts at once. A large payload takes several.
    pub slots: usize,
    /// Memory for queued payloads. Lanes that would otherwise stand idle may use as much again.
    pub queue_bytes: usize,
    /// Lanes being loaded at once.
    pub loads: usize,
}

pub enum Action<R> {
    /// Make an attempt, then call [`Scheduler::finished`], and [`Scheduler::settled`] once its outcome is stored.
    Send { route: R, job: Job, slot: Slot },
    /// Read the lane's due deliveries, then call [`Scheduler::loaded`].
    Load(Load),
}

#[derive(Debug)]
pub struct Load {
    pub app: AppId,
    pub endpoint: EndpointId,
    pub skip: FxHashSet<MessageId>,
    pub most: usize,
    /// May be passed by one job, so that a large one still loads.
    pub most_bytes: usize,
}

/// What an attempt says about the receiver's capacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Success,
    /// A success that had to wait for this node's own processor. More at once would only delay other customers.
    Crowded,
    Failure,
    /// A failure with no answer, though not for want of time.
    Unreachable,
    Overloaded,
    TimedOut,
    /// There was nothing left to send, so it says nothing.
    Unsent,
}

#[derive(Default)]
struct AppTurn {
    /// Its lanes that wait for a slot. While there are any, it stands in `turns` or has an alarm.
    lanes: VecDeque<EndpointId>,
    in_flight: usize,
    throttle: Throttle,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sleeper {
    Lane(EndpointId),
    App(AppId),
}

pub struct Scheduler<R> {
    limits: Limits,
    lanes: FxHashMap<EndpointId, Lane<R>>,
    apps: FxHashMap<AppId, AppTurn>,
    turns: VecDeque<AppId>,
    /// Slow lanes that found their half of the slots taken.
    slow_turns: VecDeque<EndpointId>,
    /// Lanes that want a load: the quick ones, then the slow ones.
    loads: [VecDeque<EndpointId>; 2],
    loading: usize,
    alarms: BTreeSet<(Timestamp, Sleeper)>,
    slots: Slots,
    queued_bytes: usize,
    standings: [Standing; PARTITIONS as usize],
    strays: Strays,
    is_closed: bool,
}

/// What the driver reports.
impl<R: Route> Scheduler<R> {
    /// It has no partition until it takes some up.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            lanes: FxHashMap::default(),
            apps: FxHashMap::default(),
            turns: VecDeque::new(),
            slow_turns: VecDeque::new(),
            loads: Default::default(),
            loading: 0,
            alarms: BTreeSet::new(),
            slots: Slots::new(limits.slots),
            queued_bytes: 0,
            standings: [Standing::Foreign; _],
            strays: Strays::default(),
            is_closed: false,
        }
    }

    /// A delivery that is due has just been committed. It must be offered before any outcome of it is settled.
    pub fn offer(&mut self, route: &R, job: Job, now: Timestamp) {
        let &Policy { app, endpoint, .. } = route.policy();
        if self.strays(app, endpoint, now) {
            return;
        }
        let lane = self.lanes.entry(endpoint).or_insert_with(|| Lane::new(app));
        lane.adopt(route);
        let budget = if lane.is_starved() && !lane.slow { 2 } else { 1 } * self.limits.queue_bytes;
        if lane.has_room_for_fresh() && self.queued_bytes < budget {
            self.queued_bytes += lane.push(job, true);
        } else {
            lane.note_stored(now);
        }
        self.review(endpoint, now);
    }

    /// The store holds a delivery for this endpoint that falls due at `due`. Saying so needlessly costs one load.
    pub fn wake(&mut self, app: AppId, endpoint: EndpointId, due: Timestamp, now: Timestamp) {
        if !self.strays(app, endpoint, due) {
            self.lanes.entry(endpoint).or_insert_with(|| Lane::new(app)).note_stored(due);
            self.review(endpoint, now);
        }
    }

    /// The endpoint was slow when it was last tried, perhaps by another process.
    pub fn recall_slow(&mut self, app: AppId, endpoint: EndpointId) {
        let lane = self.lanes.entry(endpoint).or_insert_with(|| Lane::new(app));
        lane.slow = true;
        lane.learn(Pace::TimedOut);
    }

    /// Every attempt that starts from now on uses `route`, or a newer one.
    pub fn reroute(&mut self, route: &R, now: Timestamp) {
        if let Some(lane) = self.lanes.get_mut(&route.policy().endpoint) {
            lane.adopt(route);
            // The change may have been the erasing of a payload that waits here.
            if std::mem::replace(&mut lane.rerouted_at, route.policy().version) != route.policy().version {
                self.queued_bytes -= lane.spill();
            }
            self.review(route.policy().endpoint, now);
        }
    }

    /// Ends a load. `next_due` is when the earliest delivery that it left in the store falls due.
    pub fn loaded(
        &mut self,
        endpoint: EndpointId,
        found: Option<(R, Vec<Job>)>,
        next_due: Option<Timestamp>,
        now: Timestamp,
    ) {
        self.loading -= 1;
        let Some(lane) = self.lanes.get_mut(&endpoint) else { return };
        if let Some((route, jobs)) = found {
            lane.adopt(&route);
            // A change that came during the load may have been the erasing of a payload that it had read.
            if lane.route.as_ref().is_some_and(|ours| ours.policy().version > route.policy().version) {
                lane.note_stored(now);
            } else {
                self.queued_bytes += jobs.into_iter().map(|job| lane.push(job, false)).sum::<usize>();
            }
        }
        for message in lane.loading.take().unwrap_or_default() {
            lane.held.remove(&message);
        }
        next_due.inspect(|&due| lane.note_stored(due));
        self.review(endpoint, now);
    }

    /// An attempt has ended. If that made its lane slow or quick, returns whether it is now slow.
    pub fn finished(&mut self, slot: Slot, pace: Pace, took: Duration, now: Timestamp) -> Option<bool> {
        self.slots.give_back(&slot);
        // Before this lane can ask again, or it would keep the slot for as long as it has work.
        self.readmit_slow(now);
        self.apps.entry(slot.app).or_default().in_flight -= 1;
        let lane = self.lanes.get_mut(&slot.endpoint)?;
        lane.in_flight -= 1;
        lane.heard_at = now;
        lane.learn(pace);
        let slow = if pace == Pace::Unsent { lane.slow } else { took >= SLOW || pace == Pace::TimedOut };
        let changed = std::mem::replace(&mut lane.slow, slow) != slow;
        if pace == Pace::Unsent {
            // It was no probe, so the next delivery need not wait.
            lane.rests_until = None;
        } else if lane.seems_dead() {
            lane.rests_until = lane.rests_until.max(Some(now + DEAD_REST));
        }
        if pace == Pace::TimedOut {
            self.queued_bytes -= lane.spill();
        }
        self.review(slot.endpoint, now);
        changed.then_some(slow)
    }

    /// An attempt's outcome is stored. `next_due` is when the work that it left falls due.
    pub fn settled(&mut self, delivery: DeliveryId, next_due: Option<Timestamp>, now: Timestamp) {
        let Some(lane) = self.lanes.get_mut(&delivery.endpoint) else { return };
        match &mut lane.loading {
            Some(meanwhile) => meanwhile.push(delivery.message),
            None => _ = lane.held.remove(&delivery.message),
        }
        if let Some(due) = next_due {
            lane.note_stored(due);
            self.review(delivery.endpoint, now);
        }
    }

    /// Frees what has stood idle since the last sweep. Sweeps must be over a second apart, or throttles would reset.
    pub fn sweep(&mut self) {
        self.lanes.retain(|_, lane| {
            if std::mem::take(&mut lane.used) || !lane.held.is_empty() || lane.loading.is_some() {
                return true;
            }
            let remembers = lane.slow && lane.mode() != Mode::Drain;
            // A lane that holds its deliveries must go on knowing so.
            if lane.mode() == Mode::Send {
                lane.shrink();
            }
            remembers || lane.stored_due.is_some() || lane.awaits_turn || lane.awaits_load
        });
        let busy: FxHashSet<_> = self.lanes.values().map(|lane| lane.app).collect();
        self.apps.retain(|app, _| busy.contains(app));
    }

    /// When [`Self::poll`] may next have something to do, if nothing is reported before.
    pub fn next_alarm(&self) -> Option<Timestamp> {
        self.alarms.first().map(|&(at, _)| at)
    }
}

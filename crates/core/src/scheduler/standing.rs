//! Which partitions the scheduler works for, and how it lets one go without cutting an attempt short.

use super::{Route, SLOW, Scheduler, lane::Lane};
use crate::id::{AppId, EndpointId, PARTITIONS};
use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Owned,
    /// Slow lanes start nothing more. The others go on meanwhile, so that they never wait out a neighbour's timeout.
    Winding,
    /// No lane starts anything more.
    Closing,
    Foreign,
}

impl Standing {
    fn is_open(self) -> bool {
        matches!(self, Self::Owned | Self::Winding)
    }

    pub(super) fn holds_back<R>(self, lane: &Lane<R>) -> bool {
        self != Self::Owned && (self != Self::Winding || lane.slow)
    }
}

/// Deliveries that were committed here for partitions that are not this scheduler's, and when each lane's first is due.
pub type Strays = FxHashMap<(AppId, EndpointId), Timestamp>;

impl<R: Route> Scheduler<R> {
    pub(super) fn standing(&self, app: AppId) -> Standing {
        self.standings[usize::from(app.partition())]
    }

    pub fn owns(&self, app: AppId) -> bool {
        self.standing(app).is_open()
    }

    pub fn owned_partitions(&self) -> Vec<u16> {
        self.partitions(Standing::is_open).collect()
    }

    /// Also those that it is still letting go of.
    pub fn held_partitions(&self) -> Vec<u16> {
        self.partitions(|standing| standing != Standing::Foreign).collect()
    }

    /// Notes the delivery for its owner, if that is another.
    pub(super) fn strays(&mut self, app: AppId, endpoint: EndpointId, due: Timestamp) -> bool {
        if self.owns(app) {
            return false;
        }
        self.strays.entry((app, endpoint)).and_modify(|first| *first = due.min(*first)).or_insert(due);
        true
    }

    pub fn has_strays(&self) -> bool {
        !self.strays.is_empty()
    }

    pub fn take_strays(&mut self) -> Strays {
        std::mem::take(&mut self.strays)
    }

    pub fn take_up(&mut self, partitions: &[u16]) {
        partitions.iter().for_each(|&partition| self.standings[usize::from(partition)] = Standing::Owned);
    }

    /// Takes the next step in handing these partitions over, and goes back to work on any other that was winding down.
    /// Returns those that have nothing left in flight or unstored.
    pub fn hand_over(&mut self, partitions: &[u16], now: Timestamp) -> Vec<u16> {
        let on_its_way = |standing: &Standing| matches!(standing, Standing::Winding | Standing::Closing);
        if partitions.is_empty() && !self.standings.iter().any(on_its_way) {
            return Vec::new();
        }
        // A receiver that has just begun to hang is not known to be slow until its attempt times out.
        for lane in self.lanes.values_mut().filter(|lane| lane.in_flight > 0 && lane.heard_at + SLOW <= now) {
            lane.slow = true;
        }
        let (slow, is_closed) = (self.with_a_lane(|lane| lane.slow && lane.in_flight > 0), self.is_closed);
        self.restand(now, |partition, standing| match (standing, partitions.contains(&partition)) {
            (Standing::Foreign, _) => standing,
            (_, true) if slow.contains(&partition) && !is_closed => Standing::Winding,
            (Standing::Closing, _) => standing,
            (_, false) => Standing::Owned,
            (_, true) => Standing::Closing,
        });
        let busy = self.with_a_lane(Lane::is_busy);
        self.partitions(|standing| standing == Standing::Closing).filter(|it| !busy.contains(it)).collect()
    }

    /// Starts nothing more. Returns whether all that was started has been settled.
    pub fn close(&mut self, now: Timestamp) -> bool {
        self.is_closed = true;
        self.restand(now, |_, standing| if standing.is_open() { Standing::Closing } else { standing });
        !self.lanes.values().any(Lane::is_busy)
    }

    /// Forgets partitions that have nothing in flight. What it knew of them would be stale when they came back.
    pub fn let_go(&mut self, partitions: &[u16]) {
        partitions.iter().for_each(|&partition| self.standings[usize::from(partition)] = Standing::Foreign);
        for lane in self.lanes.values_mut().filter(|lane| partitions.contains(&lane.app.partition())) {
            lane.awaits_turn = std::mem::replace(lane, Lane::new(lane.app)).awaits_turn;
        }
    }

    fn partitions(&self, wanted: impl Fn(Standing) -> bool) -> impl Iterator<Item = u16> {
        (0..PARTITIONS).filter(move |&partition| wanted(self.standings[usize::from(partition)]))
    }

    fn with_a_lane(&self, wanted: impl Fn(&Lane<R>) -> bool) -> FxHashSet<u16> {
        self.lanes.values().filter(|lane| wanted(lane)).map(|lane| lane.app.partition()).collect()
    }

    fn restand(&mut self, now: Timestamp, next: impl Fn(u16, Standing) -> Standing) {
        let before = self.standings;
        (0..).zip(&mut self.standings).for_each(|(partition, standing)| *standing = next(partition, *standing));
        let changed = |lane: &Lane<R>| self.standing(lane.app) != before[usize::from(lane.app.partition())];
        let lanes: FxHashSet<_> =
            self.lanes.iter().filter(|(_, lane)| changed(lane)).map(|(&endpoint, _)| endpoint).collect();
        // They ask for their loads anew, if they still may.
        self.loads.iter_mut().for_each(|queue| queue.retain(|endpoint| !lanes.contains(endpoint)));
        for endpoint in lanes {
            self.lanes.entry(endpoint).and_modify(|lane| lane.awaits_load = false);
            self.review(endpoint, now);
        }
    }
}

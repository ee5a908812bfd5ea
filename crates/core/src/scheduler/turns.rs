//! Whose turn it is: which lane starts an attempt next, and which is read from the store.

use super::{Action, Load, Mode, Route, Scheduler, Sleeper, lane::weight};
use crate::{
    health::PROBE_INTERVAL,
    id::{AppId, EndpointId},
};
use jiff::Timestamp;

/// The bytes that a load may bring when the memory for queued payloads is taken.
const SMALLEST_LOAD: usize = 16 * 1024;

impl<R: Route> Scheduler<R> {
    pub fn poll(&mut self, now: Timestamp) -> Option<Action<R>> {
        while self.next_alarm().is_some_and(|at| at <= now) {
            match self.alarms.pop_first()?.1 {
                Sleeper::App(app) => self.turns.push_back(app),
                Sleeper::Lane(endpoint) => {
                    self.lanes.entry(endpoint).and_modify(|lane| lane.alarm = None);
                    self.review(endpoint, now);
                }
            }
        }
        self.next_send(now).or_else(|| self.next_load().map(Action::Load))
    }

    /// Puts a lane in the queues that its state calls for, and sets its alarm. Every change to a lane ends here.
    pub(super) fn review(&mut self, endpoint: EndpointId, now: Timestamp) {
        let Some(lane) = self.lanes.get_mut(&endpoint) else { return };
        lane.used = true;
        let held_back = self.standings[usize::from(lane.app.partition())].holds_back(lane);
        let mode = if held_back { Mode::Hold } else { lane.mode() };
        let rests_until = lane.rests_until.filter(|&until| until > now);
        if mode != Mode::Send || rests_until.is_some() {
            self.queued_bytes -= lane.spill();
        }

        let mut alarm = None;
        if let Some(due) = lane.stored_due.map(|due| rests_until.map_or(due, |until| due.max(until)))
            && mode != Mode::Hold
            && !lane.awaits_load
            && lane.loading.is_none()
            && lane.has_room_for_backlog()
            && (self.queued_bytes < self.limits.queue_bytes || lane.is_starved())
        {
            if due <= now || mode == Mode::Drain {
                lane.awaits_load = true;
                self.loads[usize::from(lane.slow)].push_back(endpoint);
            } else {
                alarm = Some(due);
            }
        }

        if let Some(route) = &lane.route
            && lane.queued() > 0
            && !lane.awaits_turn
            && lane.has_open_window()
        {
            match lane.throttle.closed_until(route.policy().rate, now) {
                Some(opens) => alarm = Some(alarm.map_or(opens, |due| due.min(opens))),
                None => {
                    lane.awaits_turn = true;
                    let turn = self.apps.entry(lane.app).or_default();
                    if turn.lanes.is_empty() {
                        self.turns.push_back(lane.app);
                    }
                    turn.lanes.push_back(endpoint);
                }
            }
        }

        let old = std::mem::replace(&mut lane.alarm, alarm);
        if old != alarm {
            old.map(|at| self.alarms.remove(&(at, Sleeper::Lane(endpoint))));
            self.alarms.extend(alarm.map(|at| (at, Sleeper::Lane(endpoint))));
        }
    }

    fn next_send(&mut self, now: Timestamp) -> Option<Action<R>> {
        while self.slots.free() > 0 {
            let Some(app) = self.turns.pop_front() else {
                self.readmit_slow(now)?;
                continue;
            };
            if let Some(action) = self.take_turn(app, now) {
                return Some(action);
            }
        }
        None
    }

    /// Slow lanes come back one at a time, so that they keep their order.
    pub(super) fn readmit_slow(&mut self, now: Timestamp) -> Option<()> {
        let endpoint = self.slow_turns.pop_front_if(|_| self.slots.has_room_for_slow())?;
        self.lanes.entry(endpoint).and_modify(|lane| lane.awaits_turn = false);
        self.review(endpoint, now);
        Some(())
    }

    /// Lets the application's next lane start one attempt, if it may.
    fn take_turn(&mut self, app: AppId, now: Timestamp) -> Option<Action<R>> {
        let turn = self.apps.get_mut(&app)?;
        let endpoint = *turn.lanes.front()?;
        let lane = self.lanes.get_mut(&endpoint).expect("a lane that awaits its turn is kept");
        let app_rate = lane.route.as_ref().and_then(|route| route.policy().app_rate);
        if let Some(opens) = turn.throttle.closed_until(app_rate, now) {
            self.alarms.insert((opens, Sleeper::App(app)));
            return None;
        }
        turn.lanes.pop_front();
        if !turn.lanes.is_empty() {
            self.turns.push_back(app);
        }
        if lane.slow && !self.slots.has_room_for_slow() {
            self.slow_turns.push_back(endpoint);
            return None;
        }
        lane.awaits_turn = false;
        // A lane that is refused here has an attempt in flight, whose end brings it back.
        if !lane.has_open_window() || !self.slots.is_fair(lane.in_flight, turn.in_flight) {
            return None;
        }
        let (route, job) = (lane.route.clone()?, lane.pop()?);
        lane.throttle.spend(route.policy().rate, now);
        turn.throttle.spend(app_rate, now);
        lane.rests_until = route.policy().probed_from.filter(|&from| from <= now).map(|_| now + PROBE_INTERVAL);
        if lane.in_flight == 0 {
            lane.heard_at = now;
        }
        lane.in_flight += 1;
        turn.in_flight += 1;
        self.queued_bytes -= weight(&job);
        let slot = self.slots.take(endpoint, lane, job.message.size());
        self.review(endpoint, now);
        Some(Action::Send { route, job, slot })
    }

    fn next_load(&mut self) -> Option<Load> {
        if self.loading >= self.limits.loads {
            return None;
        }
        // Each kind has a share, and a ceiling up to which it still gets the smallest loads. Jobs of slow lanes sit in
        // memory for long, so their share is small; their ceiling is above what quick lanes' shares can take.
        let budget = self.limits.queue_bytes;
        let bounds = [(budget, budget * 2), (budget / 2, budget * 3 / 2)];
        let (endpoint, room) = self.loads.iter_mut().zip(bounds).find_map(|(queue, (share, ceiling))| {
            let endpoint = queue.pop_front_if(|_| self.queued_bytes <= ceiling)?;
            Some((endpoint, share.saturating_sub(self.queued_bytes)))
        })?;
        let lane = self.lanes.get_mut(&endpoint).expect("a lane that awaits a load is kept");
        (lane.awaits_load, lane.stored_due, lane.loading) = (false, None, Some(Vec::new()));
        self.loading += 1;
        // Offers may take the room while the loads are out, so together they get a quarter of it.
        let most_bytes = (room / (4 * self.limits.loads)).max(SMALLEST_LOAD);
        Some(Load { app: lane.app, endpoint, skip: lane.held.clone(), most: lane.depth(), most_bytes })
    }
}

//! Drives the scheduler: tells it what happened, and starts the attempts and loads that it asks for.

mod attempt;
mod load;
mod unstored;

use crate::{Engine, clock::Alarm, routes::Route};
use jiff::Timestamp;
use parking_lot::Mutex;
use recado_core::{
    id::DeliveryId,
    scheduler::{Action, Limits, Scheduler},
};
use tokio::{sync::Notify, time::Instant};
use unstored::{News, Unstored};

pub(crate) struct Dispatcher {
    state: Mutex<State>,
    alarm: Alarm,
    flush_brought_forward: Notify,
    attempt_ended: Notify,
}

struct State {
    scheduler: Scheduler<Route>,
    unstored: Unstored,
    stopping: bool,
}

impl Dispatcher {
    pub fn new(slots: usize) -> Self {
        let scheduler = Scheduler::new(Limits { slots, queue_bytes: 32 * 1024 * 1024, loads: 4 });
        Self {
            state: Mutex::new(State { scheduler, unstored: Unstored::default(), stopping: false }),
            alarm: Alarm::default(),
            flush_brought_forward: Notify::new(),
            attempt_ended: Notify::new(),
        }
    }

    pub fn stop_starting(&self) {
        self.state.lock().stopping = true;
    }

    /// Waits until no attempt is open. Only for after [`Self::stop_starting`].
    pub async fn all_ended(&self) {
        while self.state.lock().unstored.has_open() {
            self.attempt_ended.notified().await;
        }
    }

    pub fn is_flush_due(&self) -> bool {
        self.state.lock().unstored.flush_at.is_some_and(|at| at <= Instant::now())
    }

    pub async fn flush_falls_due(&self) {
        while !self.is_flush_due() {
            let flush_at = self.state.lock().unstored.flush_at;
            match flush_at {
                Some(at) => _ = tokio::time::timeout_at(at, self.flush_brought_forward.notified()).await,
                None => self.flush_brought_forward.notified().await,
            }
        }
    }

    pub fn take_news(&self, mark_all: bool) -> Option<News> {
        self.state.lock().unstored.take(mark_all)
    }

    pub fn put_back(&self, news: News) {
        self.state.lock().unstored.put_back(news);
    }
}

impl Engine {
    /// Reports something to the scheduler, and starts whatever that allows.
    pub(crate) fn drive(&self, report: impl FnOnce(&mut Scheduler<Route>, Timestamp)) {
        self.drive_state(|state, now| report(&mut state.scheduler, now));
    }

    fn drive_state(&self, report: impl FnOnce(&mut State, Timestamp)) {
        let (dispatcher, mut actions) = (&self.dispatcher, Vec::new());
        let mut state = dispatcher.state.lock();
        let (now, flush_at) = (self.now(), state.unstored.flush_at);
        report(&mut state, now);
        if state.stopping {
            dispatcher.attempt_ended.notify_one();
        } else if state.unstored.has_room() {
            while let Some(action) = state.scheduler.poll(now) {
                // Noted under the lock, so that a sync which follows can't miss an attempt with the old route.
                if let Action::Send { route, job, .. } = &action {
                    state.unstored.open(DeliveryId { message: job.message.id, endpoint: route.endpoint.id });
                }
                actions.push(action);
            }
            state.scheduler.next_alarm().inspect(|&time| dispatcher.alarm.ring_by(time));
        }
        if state.unstored.flush_at != flush_at {
            dispatcher.flush_brought_forward.notify_one();
        }
        drop(state);

        for action in actions {
            match action {
                Action::Send { route, job, slot } => self.tasks.spawn(self.clone().make_attempt(route, job, slot)),
                Action::Load(load) => self.tasks.spawn(self.clone().load(load)),
            }
        }
    }

    pub(crate) async fn answer_alarms(self) {
        loop {
            self.dispatcher.alarm.rings(&self.clock).await;
            self.drive(|_, _| {});
        }
    }
}

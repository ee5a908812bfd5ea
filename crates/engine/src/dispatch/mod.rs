//! Drives the scheduler: tells it what happened, and starts the attempts and loads that it asks for.

mod attempt;
mod load;
mod unstored;

use crate::{Engine, clock::Alarm, crew::Crew, routes::Route};
use jiff::Timestamp;
use parking_lot::Mutex;
use recado_core::{
    delivery::Job,
    id::DeliveryId,
    scheduler::{Action, Limits, Scheduler},
};
use std::{pin::pin, sync::Arc};
use tokio::{sync::Notify, time::Instant};
use unstored::Unstored;

pub(crate) use unstored::News;

/// A delivery that was just committed and is not blocked.
pub(crate) struct Queued {
    pub route: Route,
    pub job: Job,
    pub due: Timestamp,
}

pub(crate) struct Dispatcher {
    state: Mutex<State>,
    slots: usize,
    alarm: Alarm,
    flush_brought_forward: Notify,
}

struct State {
    scheduler: Scheduler<Route>,
    unstored: Unstored,
    /// The attempts and loads under way.
    crew: Arc<Crew>,
}

impl State {
    fn new(slots: usize) -> Self {
        let scheduler = Scheduler::new(Limits { slots, queue_bytes: 32 * 1024 * 1024, loads: 2 });
        Self { scheduler, unstored: Unstored::default(), crew: Arc::default() }
    }
}

impl Dispatcher {
    pub fn new(slots: usize) -> Self {
        Self {
            state: Mutex::new(State::new(slots)),
            slots,
            alarm: Alarm::default(),
            flush_brought_forward: Notify::new(),
        }
    }

    pub fn look<T>(&self, at: impl FnOnce(&Scheduler<Route>) -> T) -> T {
        at(&self.state.lock().scheduler)
    }

    /// Ends the attempts and loads under way, and any that follow. Their deliveries stay pending.
    pub async fn cut_short(&self) {
        let crew = self.state.lock().crew.clone();
        crew.stop().await;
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

    pub fn take_news(&self, all: bool) -> Option<News> {
        self.state.lock().unstored.take(all)
    }

    pub fn put_back(&self, news: News) {
        self.state.lock().unstored.put_back(news);
    }
}

impl Engine {
    /// Reports something to the scheduler, and starts whatever that allows.
    pub(crate) fn drive<T>(&self, report: impl FnOnce(&mut Scheduler<Route>, Timestamp) -> T) -> T {
        self.drive_state(|state, now| report(&mut state.scheduler, now))
    }

    /// Gives the scheduler a commit's deliveries, so that none has to be read back.
    pub(crate) fn hand_over(&self, queued: Vec<Queued>) {
        self.drive_state(|State { scheduler, unstored, .. }, now| {
            for Queued { route, job, due } in queued {
                if due <= now {
                    unstored.queued += 1;
                    scheduler.offer(&route, job, now);
                } else {
                    scheduler.wake(route.endpoint.app, route.endpoint.id, due, now);
                }
            }
        });
    }

    fn drive_state<T>(&self, report: impl FnOnce(&mut State, Timestamp) -> T) -> T {
        let (dispatcher, mut actions) = (&self.dispatcher, Vec::new());
        let mut state = dispatcher.state.lock();
        let (now, flush_at) = (self.now(), state.unstored.flush_at);
        let reported = report(&mut state, now);
        if state.unstored.has_room() && self.cluster.lease.is_held() {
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
        if state.scheduler.has_strays() {
            self.cluster.strays_found.notify_one();
        }
        let crew = state.crew.clone();
        drop(state);

        for action in actions {
            let engine = self.clone();
            match action {
                Action::Send { route, job, slot } => crew.spawn(async move {
                    engine.cluster.lease.while_held(pin!(engine.make_attempt(route, job, slot))).await;
                }),
                Action::Load(load) => crew.spawn(engine.load(load)),
            }
        }
        reported
    }

    /// Starts afresh with no partition, after the lease was lost.
    pub(crate) async fn drop_all_work(&self) {
        self.dispatcher.cut_short().await;
        // No flush is under way after this, and none has anything left to do.
        while self.sync(None).await.is_err() {
            tokio::time::sleep(std::time::Duration::from_millis(250)).await;
        }
        *self.dispatcher.state.lock() = State::new(self.dispatcher.slots);
    }

    pub(crate) async fn answer_alarms(self) {
        loop {
            self.dispatcher.alarm.rings(&self.clock).await;
            self.drive(|_, _| {});
        }
    }
}

//! Group commit. One task stores whatever is waiting, in one transaction, and then tells the scheduler.
//!
//! Everything that the scheduler learns from a commit passes through this task, in order. That is what keeps a job from
//! being offered after its outcome was settled, or with a route that a change has already replaced. Outcomes are stored
//! beside the batches that follow, but are taken only between two, when every committed job has been offered.

mod batch;
mod flush;
mod outbox;
mod rules;

use crate::{
    Engine, Error, Result,
    routes::{Route, Routes},
};
use recado_core::{
    application::Application,
    id::{AppId, EndpointId},
    message::Message,
    resource::{Draft, Halt},
};
use recado_store::Claim;
use std::{any::Any, sync::Arc};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot},
    task::JoinSet,
};

/// Past this many bytes waiting, publishers are told to come back later.
const QUEUE_BYTES: usize = 64 * 1024 * 1024;
const BATCH: usize = 1024;
/// After a batch of this size, a smaller one than `GATHERED` lets the requests that have already arrived catch up.
const BUSY_BATCH: usize = 8;
const GATHERED: usize = 40;

/// A message, and the endpoints that it is owed to according to `routes`.
pub(crate) struct Routed {
    pub routes: Arc<Routes>,
    pub message: Arc<Message>,
    pub targets: Vec<Route>,
}

impl Routed {
    pub fn by_filters(routes: Arc<Routes>, message: Message) -> Self {
        let targets = routes.targets(&message);
        Self { routes, message: Arc::new(message), targets }
    }
}

pub(crate) type Rule = dyn Fn(&mut Draft, &Application) -> Result<Box<dyn Any + Send + Sync>, Halt> + Send + Sync;

/// What one request wants stored, all of it or none.
pub(crate) enum Work {
    Publish { routed: Vec<Routed>, claim: Option<Claim> },
    Rule { routes: Arc<Routes>, rule: Arc<Rule> },
}

pub(crate) enum Done {
    Published,
    Ruled(Box<dyn Any + Send + Sync>),
    /// Nothing was stored, because this earlier claim holds the idempotency key.
    Repeat(Claim),
    /// Nothing was stored. Refresh these applications' routes, and try again.
    Stale(Vec<AppId>),
}

/// What the scheduler must learn from a transaction that was not part of a batch.
#[derive(Clone)]
pub(crate) struct Update {
    pub routes: Arc<Routes>,
    /// An endpoint that has a delivery due now.
    pub wake: Option<EndpointId>,
}

type Reply<T> = oneshot::Sender<Result<T>>;

pub(crate) enum Request {
    Commit(Work, Reply<Done>, OwnedSemaphorePermit),
    Sync(Option<Update>, Reply<()>),
}

pub(crate) struct Queue {
    requests: mpsc::UnboundedSender<Request>,
    room: Arc<Semaphore>,
}

impl Queue {
    pub fn new() -> (Self, mpsc::UnboundedReceiver<Request>) {
        let (requests, receiver) = mpsc::unbounded_channel();
        (Self { requests, room: Arc::new(Semaphore::new(QUEUE_BYTES)) }, receiver)
    }

    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        _ = self.requests.send(request(reply));
        answer.await.map_err(|_| Error::Busy)?
    }
}

impl Engine {
    pub(crate) async fn commit(&self, work: Work) -> Result<Done> {
        let bytes = match &work {
            Work::Publish { routed, .. } => {
                routed.iter().map(|it| it.message.size() + 256 * (1 + it.targets.len())).sum()
            }
            Work::Rule { .. } => 4096,
        };
        let room = self.commits.room.clone().try_acquire_many_owned(bytes.min(QUEUE_BYTES) as u32);
        let room = room.map_err(|_| Error::Busy)?;
        self.commits.ask(|reply| Request::Commit(work, reply, room)).await
    }

    /// Returns once the scheduler goes by `update`, every ended attempt is stored, and every open one shows as running.
    pub(crate) async fn sync(&self, update: Option<Update>) -> Result<()> {
        self.commits.ask(|reply| Request::Sync(update, reply)).await
    }

    pub(crate) async fn commit_forever(self, mut receiver: mpsc::UnboundedReceiver<Request>) {
        let (mut requests, mut is_busy) = (Vec::new(), false);
        let mut flushing = JoinSet::new();
        loop {
            tokio::select! {
                biased;
                Some(_) = flushing.join_next() => {}
                _ = receiver.recv_many(&mut requests, BATCH) => {}
                () = self.dispatcher.flush_falls_due(), if flushing.is_empty() => {}
            }
            if !requests.is_empty() {
                if is_busy {
                    gather(&mut requests, &mut receiver).await;
                }
                is_busy = requests.len() >= BUSY_BATCH;
            }
            let (mut works, mut replies, mut syncs) = (Vec::new(), Vec::new(), Vec::new());
            for request in requests.drain(..) {
                match request {
                    Request::Commit(work, reply, room) => {
                        works.push(Arc::new(work));
                        replies.push((reply, room));
                    }
                    Request::Sync(update, reply) => {
                        update.inspect(|update| self.learn(update));
                        syncs.push(reply);
                    }
                }
            }
            if !works.is_empty() {
                for ((reply, _room), result) in replies.into_iter().zip(self.commit_batch(works).await) {
                    _ = reply.send(result);
                }
            }
            if !syncs.is_empty() {
                flushing.join_next().await;
                let flushed = self.clone().flush(self.dispatcher.take_news(true)).await;
                syncs.into_iter().for_each(|reply| _ = reply.send(flushed.clone()));
            } else if flushing.is_empty() && self.dispatcher.is_flush_due() {
                flushing.spawn(self.clone().flush(self.dispatcher.take_news(false)));
            }
        }
    }

    fn learn(&self, Update { routes, wake }: &Update) {
        self.drive(|scheduler, now| {
            wake.inspect(|&endpoint| scheduler.wake(routes.app.id, endpoint, now, now));
            routes.all.iter().for_each(|route| scheduler.reroute(route, now));
        });
    }
}

/// Waits for no time, only for the tasks that are ready to run. A commit costs as much as ten messages in it.
async fn gather(requests: &mut Vec<Request>, receiver: &mut mpsc::UnboundedReceiver<Request>) {
    for _ in 0..3 {
        if requests.len() < GATHERED {
            tokio::task::yield_now().await;
            requests.extend(std::iter::from_fn(|| receiver.try_recv().ok()).take(BATCH));
        }
    }
}

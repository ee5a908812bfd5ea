//! Futures that run side by side, and are stopped together.

use tokio_util::{sync::CancellationToken, task::TaskTracker};

#[derive(Default)]
pub(crate) struct Crew {
    tracker: TaskTracker,
    stop: CancellationToken,
}

impl Crew {
    /// Runs `task` until it ends or the node stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        let task: futures_util::future::BoxFuture<()> = Box::pin(task);
        self.tracker.spawn(self.stop.clone().run_until_cancelled_owned(task));
    }

    pub async fn stop(&self) {
        self.stop.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }
}

//! Makes a change hold at the application's owner before its caller is answered, whichever node took the request.

use super::hints::Hint;
use crate::{Engine, Error, Result, commit::Update, read, write_tx};
use futures_util::future::try_join_all;
use recado_store::{Notice, Tx};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_secs(1);
/// Long enough for another node to take over from an owner that has just died.
const PATIENCE: Duration = Duration::from_secs(20);

impl Engine {
    /// Runs a transaction outside the batches, and returns once the application's scheduler goes by its [`Update`].
    /// Both steps run even if the caller hangs up.
    pub(crate) async fn write_and_sync<T: Send + 'static, F: Future<Output = Result<(T, Update)>> + Send + 'static>(
        &self,
        work: impl FnOnce(Self, Tx) -> F + Send + 'static,
    ) -> Result<T> {
        let (engine, for_work) = (self.clone(), self.clone());
        let both = async move {
            let (output, update, notice) = write_tx!(engine, |tx| {
                let (output, update) = work(for_work.clone(), tx.clone()).await?;
                // In the change's own commit, so that the owner hears of it even if this node never learns that it went
                // through, or dies now.
                let notice = Notice { id: for_work.next_id(), app: update.routes.app.id, wake: update.wake };
                if for_work.store.is_shared() {
                    tx.post_notice(notice).await?;
                }
                (output, update, notice)
            })?;
            Box::pin(engine.bring_into_force(update, notice)).await.map(|()| output)
        };
        tokio::spawn(both).await.map_err(|_| Error::Busy)?
    }

    async fn bring_into_force(&self, update: Update, notice: Notice) -> Result<()> {
        self.routes.insert(&update.routes);
        let is_ours = || !self.store.is_shared() || self.owns(notice.app);
        if is_ours() {
            self.sync(Some(update)).await?;
            // The partition may have been handed over meanwhile.
            if is_ours() {
                return Ok(());
            }
        }
        self.hint(Hint::Notice(notice.app)).await;
        let posted_at = Instant::now();
        while posted_at.elapsed() < PATIENCE {
            tokio::time::sleep((posted_at.elapsed() / 4).clamp(Duration::from_millis(2), POLL / 4)).await;
            if !read!(self, |db| db.has_notice(notice.id).await?)? {
                return Ok(());
            }
        }
        Err(Error::Busy)
    }

    pub(super) async fn heed_notices(self) {
        loop {
            _ = tokio::time::timeout(POLL, self.cluster.notice_posted.notified()).await;
            if let Err(error) = self.heed_ours().await {
                self.report_trouble(&error);
            }
        }
    }

    async fn heed_ours(&self) -> Result<()> {
        let mut notices = read!(self, |db| db.notices().await?)?;
        notices.retain(|notice| self.owns(notice.app));
        let heed = async |&Notice { app, wake, .. }: &Notice| {
            self.sync(Some(Update { routes: self.routes(app).await?, wake })).await
        };
        try_join_all(notices.iter().map(heed)).await?;
        notices.retain(|notice| self.owns(notice.app));
        if notices.is_empty() { Ok(()) } else { write_tx!(self, |tx| tx.remove_notices(&notices).await?) }
    }
}

//! Stores the outcomes of ended attempts, and marks the open ones as running.

use crate::{Engine, Result, dispatch::News, write_tx};
use jiff::SignedDuration;
use std::sync::Arc;

/// How long deliveries rest when the database refuses their outcomes, so that a fault here does not flood receivers.
const REST: SignedDuration = SignedDuration::from_secs(60);

impl Engine {
    pub(super) async fn flush(self, news: Option<News>) -> Result<()> {
        let Some(news) = news.map(Arc::new) else { return Ok(()) };
        let (engine, now, to_store) = (self.clone(), self.now(), news.clone());
        let node = self.cluster.node();
        let stored = write_tx!(self, |tx| {
            // Another node has taken these deliveries over, and what it finds is what counts.
            if !tx.fence(node).await? {
                return Ok(vec![None; to_store.outcomes.len()]);
            }
            let ordered = to_store.outcomes.iter().filter(|outcome| outcome.progress.ordering_key.is_some());
            tx.lock_applications(ordered.map(|outcome| outcome.app).collect::<Vec<_>>()).await?;
            tx.mark_running(&to_store.running).await?;
            tx.note_slow(&to_store.slow).await?;
            engine.announce_outcomes(&tx, &to_store.outcomes).await?;
            tx.record(&to_store.outcomes, now).await?
        });
        let next_due = match &stored {
            Ok(next_due) => next_due,
            Err(error) if error.is_passing() => {
                self.dispatcher.put_back(Arc::unwrap_or_clone(news));
                return stored.map(drop);
            }
            Err(error) => {
                tracing::error!(%error, "outcomes were refused, so their attempts will be made again");
                &vec![Some(now + REST); news.outcomes.len()]
            }
        };
        self.activity.note(&news.outcomes);
        self.drive(|scheduler, now| {
            for (outcome, &due) in news.outcomes.iter().zip(next_due) {
                scheduler.settled(outcome.attempt.delivery, due, now);
            }
        });
        stored.map(drop)
    }
}

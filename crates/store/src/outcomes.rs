//! Moves deliveries on: to their next attempt, or out of the queue.

use crate::{
    Result, Tx,
    queue::PROGRESS,
    sql::{json, params},
};
use jiff::Timestamp;
use recado_core::{
    delivery::{Next, Outcome, Progress},
    failure::Failure,
    id::{DeliveryId, EndpointId, MessageId},
};
use rustc_hash::FxHashSet;

struct Finished<'a> {
    id: DeliveryId,
    succeeded: bool,
    attempts: u32,
    failure: Option<&'a Failure>,
    ordering_key: Option<&'a str>,
}

/// The delivery is as the attempt found it. This is what makes it safe to record an outcome twice.
const UNCHANGED: &str = "endpoint = $1 AND message = $2 AND attempts = $3 AND resends = $4";

fn was_made(next: &Next) -> bool {
    !matches!(next, Next::Postponed(_))
}

impl Tx {
    /// Returns, for each outcome, when its endpoint next has work because of it. The applications of those that have
    /// an ordering key must be locked.
    pub async fn record(&self, outcomes: &[Outcome], now: Timestamp) -> Result<Vec<Option<Timestamp>>> {
        let mut next_due = vec![Some(now); outcomes.len()];
        let (mut waiting, mut updates, mut ended, mut deletions) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, Outcome { progress: Progress { attempts, resends, manual, .. }, attempt, next, .. }) in
            outcomes.iter().enumerate()
        {
            let DeliveryId { endpoint, message } = attempt.delivery;
            if let Next::RetryAt(due) | Next::Postponed(due) = *next {
                let (made, manual) = if was_made(next) { (attempts + 1, false) } else { (*attempts, *manual) };
                let failure = attempt.failure.as_ref().map(json);
                waiting.push((index, due));
                updates.push(params![endpoint, message, *attempts, *resends, made, manual, due, failure]);
            } else {
                ended.push(index);
                deletions.push(params![endpoint, message, *attempts, *resends]);
            }
        }
        let update = format!(
            "UPDATE pending SET attempts = $5, manual = $6, due = $7, failure = $8, running = FALSE WHERE {UNCHANGED}"
        );
        let updated = self.run_each(&update, updates).await?;
        let deleted = self.run_each(&format!("DELETE FROM pending WHERE {UNCHANGED}"), deletions).await?;

        let (mut finished, mut overtaken, mut in_line) = (Vec::new(), Vec::new(), Vec::new());
        for ((index, due), updated) in waiting.into_iter().zip(updated) {
            if updated { next_due[index] = Some(due) } else { overtaken.push(&outcomes[index]) }
        }
        for (index, deleted) in ended.into_iter().zip(deleted) {
            let outcome @ Outcome { progress, attempt, next, .. } = &outcomes[index];
            if !deleted {
                overtaken.push(outcome);
                continue;
            }
            let ordering_key = progress.ordering_key.as_deref();
            next_due[index] = None;
            in_line.extend(ordering_key.map(|key| (index, (attempt.delivery.endpoint, key))));
            let (succeeded, failure) = (*next == Next::Succeeded, attempt.failure.as_ref());
            finished.push(Finished {
                id: attempt.delivery,
                succeeded,
                attempts: attempt.number,
                failure,
                ordering_key,
            });
        }
        // An outcome that was stored before, by a commit whose answer was lost, finds its delivery changed.
        let made = outcomes.iter().filter(|outcome| was_made(&outcome.next)).map(|outcome| &outcome.attempt);
        self.insert_attempts(made, overtaken.is_empty()).await?;
        self.count_overtaken(&overtaken).await?;
        let moved_up = self.finish(&finished).await?;
        for (index, line) in in_line {
            next_due[index] = moved_up.contains(&line).then_some(now);
        }
        Ok(next_due)
    }

    /// Counts attempts during which someone asked for a resend. The delivery stays due, for that resend.
    async fn count_overtaken(&self, outcomes: &[&Outcome]) -> Result<()> {
        let sets = outcomes.iter().map(|Outcome { progress, attempt, next, .. }| {
            let (id, succeeded) = (attempt.delivery, (*next == Next::Succeeded).then_some(true));
            let made = progress.attempts + u32::from(was_made(next));
            params![id.endpoint, id.message, progress.attempts, made, succeeded, attempt.failure.as_ref().map(json)]
        });
        let sql = "UPDATE pending
            SET attempts = $4, had_succeeded = coalesce($5, had_succeeded), failure = $6, running = FALSE
            WHERE endpoint = $1 AND message = $2 AND attempts = $3";
        self.run_each(sql, sets.collect()).await.map(drop)
    }

    /// Files deliveries that have left the queue, and unblocks the next in each one's line. Returns the lines that had one.
    async fn finish<'a>(&self, finished: &[Finished<'a>]) -> Result<FxHashSet<(EndpointId, &'a str)>> {
        let rows = finished.iter().map(|&Finished { id, succeeded, attempts, failure, .. }| {
            params![id.endpoint, id.message, succeeded, attempts, failure.filter(|_| !succeeded).map(json)]
        });
        let insert =
            "INSERT INTO finished (endpoint, message, succeeded, attempts, failure) VALUES ($1, $2, $3, $4, $5)";
        self.run_each(insert, rows.collect()).await?;

        let lines = finished.iter().filter_map(|row| Some((row.id.endpoint, row.ordering_key?)));
        let lines = Vec::from_iter(lines.collect::<FxHashSet<_>>());
        let unblock = "UPDATE pending SET blocked = FALSE WHERE endpoint = $1
            AND message = (SELECT message FROM pending p WHERE p.endpoint = $1 AND ordering_key = $2 ORDER BY place LIMIT 1)";
        let unblocked =
            self.run_each(unblock, lines.iter().map(|&(endpoint, key)| params![endpoint, key]).collect()).await?;
        Ok(lines.into_iter().zip(unblocked).filter_map(|(line, unblocked)| unblocked.then_some(line)).collect())
    }

    /// Files deliveries that fail without ever being queued.
    pub async fn fail_unsent(&self, unsent: &[(DeliveryId, Failure)]) -> Result<()> {
        let failed = unsent.iter().map(|(id, failure)| Finished {
            id: *id,
            succeeded: false,
            attempts: 0,
            failure: Some(failure),
            ordering_key: None,
        });
        self.finish(&failed.collect::<Vec<_>>()).await.map(drop)
    }

    /// Fails up to `most` of an endpoint's waiting deliveries, and returns whether there may be more. Those with an
    /// open attempt, marked or in `skip`, are left to its outcome. The application must be locked.
    pub async fn abandon(
        &self,
        endpoint: EndpointId,
        failure: &Failure,
        skip: &FxHashSet<MessageId>,
        most: usize,
    ) -> Result<bool> {
        let sql = format!("SELECT message, {PROGRESS} FROM pending WHERE endpoint = $1 AND NOT running LIMIT $2");
        let mut waiting: Vec<(MessageId, Progress)> = self.all(&sql, &params![endpoint, most + skip.len()]).await?;
        let more = waiting.len() == most + skip.len();
        waiting.retain(|(message, _)| !skip.contains(message));

        let sets = waiting.iter().map(|(message, so_far)| params![endpoint, *message, so_far.attempts, so_far.resends]);
        let deleted = self.run_each(&format!("DELETE FROM pending WHERE {UNCHANGED}"), sets.collect()).await?;
        let finished =
            waiting.iter().zip(deleted).filter(|(_, deleted)| *deleted).map(|((message, so_far), _)| Finished {
                id: DeliveryId { message: *message, endpoint },
                succeeded: so_far.had_succeeded == Some(true),
                attempts: so_far.attempts,
                failure: Some(failure),
                ordering_key: so_far.ordering_key.as_deref(),
            });
        self.finish(&finished.collect::<Vec<_>>()).await?;
        Ok(more)
    }
}

//! Pending deliveries: putting them in the queue, and reading them back for the scheduler.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Row, json, params},
};
use jiff::Timestamp;
use recado_core::{
    delivery::{Job, Progress},
    failure::Failure,
    id::{AppId, DeliveryId, EndpointId, MessageId},
    scheduler::{BACKLOG_SHARE, Load},
};
use rustc_hash::FxHashMap;
use std::{collections::VecDeque, sync::Arc};

pub(crate) const PROGRESS: &str = "attempts, resends, manual, had_succeeded, ordering_key";
/// A retry or a replay. It must be spelt as in the index `pending_by_due`.
pub(crate) const IS_REPEAT: &str = "(attempts > 0 OR manual)";

impl FromRow for Progress {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (attempts, resends, manual) = row.take()?;
        Ok(Self { attempts, resends, manual, had_succeeded: row.take()?, ordering_key: row.take()? })
    }
}

/// A delivery to put in the queue.
#[derive(Clone, Debug)]
pub struct Enqueue {
    pub app: AppId,
    pub id: DeliveryId,
    pub due: Timestamp,
    /// The payload's length, so that a load can keep to its budget before it reads any.
    pub size: usize,
    pub progress: Progress,
    pub failure: Option<Failure>,
}

/// An endpoint that has pending deliveries, and when the first falls due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaneHead {
    pub app: AppId,
    pub endpoint: EndpointId,
    pub due: Timestamp,
}

impl Db {
    /// Hops from endpoint to endpoint in the index, so it costs the same however long their backlogs are.
    pub async fn lane_heads(&self, partitions: &[u16]) -> Result<Vec<LaneHead>> {
        let unblocked = "FROM pending WHERE part = $1 AND NOT blocked";
        let first_due = format!("SELECT min(due) {unblocked} AND endpoint = lane.id AND {IS_REPEAT}");
        let sql = format!(
            "WITH RECURSIVE lane (id) AS (
                SELECT min(endpoint) {unblocked}
                UNION ALL
                SELECT (SELECT min(endpoint) {unblocked} AND endpoint > lane.id) FROM lane WHERE lane.id IS NOT NULL
            )
            SELECT (SELECT app FROM endpoint WHERE endpoint.id = lane.id), lane.id, ({first_due} = $2), ({first_due} = $3)
            FROM lane WHERE lane.id IS NOT NULL"
        );
        let sets = partitions.iter().map(|&partition| params![partition, false, true]).collect();
        let head = |(_, (app, endpoint, first, repeat)): (_, (_, _, Option<_>, Option<_>))| {
            Some(LaneHead { app, endpoint, due: first.into_iter().chain(repeat).min()? })
        };
        Ok(self.all_each(&sql, sets).await?.into_iter().filter_map(head).collect())
    }

    /// The jobs that a lane asks for, and when the earliest delivery that is left falls due.
    pub async fn load(&self, load: &Load, now: Timestamp) -> Result<(Vec<Job>, Option<Timestamp>)> {
        let sql = format!(
            "SELECT message, due, size, {PROGRESS} FROM pending
             WHERE part = $1 AND endpoint = $2 AND NOT blocked AND {IS_REPEAT} = $3 ORDER BY due, message LIMIT $4"
        );
        let most = load.skip.len() + load.most + 1;
        let sets = [false, true].map(|is_repeat| params![load.app.partition(), load.endpoint, is_repeat, most]);
        let mut kinds = [VecDeque::new(), VecDeque::new()];
        for (kind, row) in self.all_each::<(MessageId, Timestamp, usize, Progress)>(&sql, sets.into()).await? {
            kinds[kind].extend(Some(row).filter(|(message, ..)| !load.skip.contains(message)));
        }

        let (mut ids, mut progress, mut bytes) = (Vec::new(), Vec::new(), 0);
        // The turns start anywhere, so that neither kind starves when a load has room for one job.
        let first_turn = fastrand::u32(..BACKLOG_SHARE);
        for turn in (first_turn..).take(load.most) {
            let order = if turn.is_multiple_of(BACKLOG_SHARE) { [1, 0] } else { [0, 1] };
            let next = |kind: usize| kinds[kind].pop_front_if(|(_, due, ..)| *due <= now && bytes <= load.most_bytes);
            let Some((message, _, size, so_far)) = order.into_iter().find_map(next) else { break };
            bytes += size;
            ids.push(message);
            progress.push(so_far);
        }
        let next_due = kinds.iter().filter_map(VecDeque::front).map(|&(_, due, ..)| due).min();
        let job = |(index, message)| Job { message: Arc::new(message), progress: std::mem::take(&mut progress[index]) };
        Ok((self.messages_by_id(ids, true).await?.into_iter().map(job).collect(), next_due))
    }
}

impl Tx {
    /// Returns, for each delivery, whether it is blocked behind an earlier one with its ordering key. The applications
    /// of those that have a key must be locked.
    pub async fn enqueue(&self, deliveries: &[Enqueue]) -> Result<Vec<bool>> {
        let places = self.places_in_line(deliveries).await?;
        let rows = deliveries.iter().zip(&places).map(|(delivery, &(place, blocked))| {
            let Enqueue { app, id, due, size, progress, failure } = delivery;
            let Progress { attempts, resends, manual, had_succeeded, ordering_key } = progress;
            params![
                id.endpoint,
                id.message,
                app.partition(),
                *due,
                *size,
                *attempts,
                *resends,
                *manual,
                *had_succeeded,
                ordering_key.as_deref(),
                place,
                blocked,
                failure.as_ref().map(json),
            ]
        });
        let sql = format!(
            "INSERT INTO pending (endpoint, message, part, due, size, {PROGRESS}, place, blocked, failure, running)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, FALSE)"
        );
        self.run_each(&sql, rows.collect()).await?;
        Ok(places.into_iter().map(|(_, blocked)| blocked).collect())
    }

    /// Places follow the order of commits, which ids made by several nodes' clocks need not.
    async fn places_in_line<'a>(&self, deliveries: &'a [Enqueue]) -> Result<Vec<(Option<i64>, bool)>> {
        let line = |delivery: &'a Enqueue| Some((delivery.id.endpoint, delivery.progress.ordering_key.as_deref()?));
        let mut last: FxHashMap<_, Option<i64>> = deliveries.iter().filter_map(line).map(|line| (line, None)).collect();
        let lines: Vec<_> = last.keys().copied().collect();
        let sql = "SELECT max(place) FROM pending WHERE endpoint = $1 AND ordering_key = $2";
        let found = self.all_each(sql, lines.iter().map(|&(endpoint, key)| params![endpoint, key]).collect()).await?;
        last.extend(found.into_iter().map(|(index, place)| (lines[index], place)));

        let place = |delivery| match line(delivery).and_then(|line| last.get_mut(&line)) {
            Some(last) => {
                let ahead = last.replace(last.map_or(0, |place| place + 1));
                (*last, ahead.is_some())
            }
            None => (None, false),
        };
        Ok(deliveries.iter().map(place).collect())
    }

    /// Makes a pending delivery due now. If an attempt is open, one more follows it. Returns whether it was pending.
    pub async fn bring_forward(&self, id: DeliveryId, now: Timestamp) -> Result<bool> {
        let sql =
            "UPDATE pending SET due = $3, resends = resends + 1, manual = TRUE WHERE endpoint = $1 AND message = $2";
        self.run(sql, &params![id.endpoint, id.message, now]).await
    }

    pub async fn mark_running(&self, ids: &[DeliveryId]) -> Result<()> {
        let sets = ids.iter().map(|id| params![id.endpoint, id.message]).collect();
        self.run_each("UPDATE pending SET running = TRUE WHERE endpoint = $1 AND message = $2", sets).await.map(drop)
    }

    /// Clears the marks that the partitions' last owner left.
    pub async fn clear_running(&self, partitions: &[u16]) -> Result<()> {
        let marked: Vec<(EndpointId, MessageId, u16)> =
            self.all("SELECT endpoint, message, part FROM pending WHERE running", &[]).await?;
        let ours = marked.into_iter().filter(|(.., partition)| partitions.contains(partition));
        let sets = ours.map(|(endpoint, message, _)| params![endpoint, message]).collect();
        self.run_each("UPDATE pending SET running = FALSE WHERE endpoint = $1 AND message = $2", sets).await.map(drop)
    }
}

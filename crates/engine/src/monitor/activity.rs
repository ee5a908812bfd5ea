//! Rolls outcomes up in memory, and stores the rollups every few seconds.

use crate::{Engine, Result, clock::Alarm, read, write_tx};
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use recado_core::{
    activity::{MOST_BACKLOG, Range, Rollup},
    delivery::Outcome,
};
use std::collections::BTreeMap;
use strum::VariantArray;

const EVERY: SignedDuration = SignedDuration::from_secs(5);

#[derive(Default)]
pub(crate) struct Activity {
    /// Since the last time that they were stored.
    fresh: Mutex<Rollup>,
    ledger: tokio::sync::Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    writer: Option<i64>,
    /// This node's totals for the steps under way, and for any that the database has not taken yet. Totals can be
    /// written twice, where increments could not.
    totals: BTreeMap<(Range, Timestamp), Rollup>,
}

impl Activity {
    pub fn note(&self, outcomes: &[Outcome]) {
        let mut fresh = self.fresh.lock();
        outcomes.iter().for_each(|outcome| fresh.note(outcome));
    }
}

impl Engine {
    pub(crate) async fn roll_up_forever(self) {
        let alarm = Alarm::default();
        loop {
            alarm.ring_by(self.now() + EVERY);
            alarm.rings(&self.clock).await;
            if let Err(error) = self.roll_up().await {
                self.report_trouble(&error);
            }
        }
    }

    pub(crate) async fn roll_up(&self) -> Result<()> {
        let mut ledger = self.activity.ledger.lock().await;
        let backlog =
            if self.leads() { read!(self, |db| db.count_pending(MOST_BACKLOG as usize).await? as u64)? } else { 0 };
        let (mut fresh, now) = (std::mem::take(&mut *self.activity.fresh.lock()), self.now());
        fresh.backlog = backlog;
        if fresh == Rollup::default() {
            return Ok(());
        }
        for &range in Range::VARIANTS {
            let total = ledger.totals.entry((range, range.start_of(now))).or_default();
            total.add(&fresh);
            total.trim();
        }
        let (writer, totals) = (*ledger.writer.get_or_insert_with(|| self.next_id()), ledger.totals.clone());
        write_tx!(self, |tx| for ((range, start), total) in totals {
            tx.save_rollup(range, start, writer, &total).await?;
        })?;
        ledger.totals.retain(|&(range, start), _| start == range.start_of(now));
        Ok(())
    }

    /// What all nodes did in each step of the range, oldest first.
    pub async fn activity(&self, range: Range) -> Result<Vec<(Timestamp, Rollup)>> {
        let starts = range.starts(self.now());
        let since = starts[0];
        let mut steps: BTreeMap<_, _> = starts.into_iter().map(|start| (start, Rollup::default())).collect();
        for (start, rollup) in read!(self, |db| db.rollups(range, since).await?)? {
            steps.entry(start).and_modify(|step| step.add(&rollup));
        }
        Ok(steps.into_iter().collect())
    }
}

//! Brings stored deliveries to their lanes.

use crate::{Engine, Result, read, write_tx};
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    id::{AppId, EndpointId, MessageId},
    scheduler::{Load, Mode, Route},
};
use recado_store::LaneHead;
use rustc_hash::FxHashSet;
use std::{sync::Arc, time::Duration};

/// How many waiting deliveries one transaction fails, so that it holds up no publish for long.
const ABANDON_STEP: usize = 2000;
/// The sweep takes this long to look at every partition.
const SWEEP_SECONDS: u16 = 8;

impl Engine {
    pub(super) async fn load(self, load: Load) {
        let (load, engine, now) = (Arc::new(load), self.clone(), self.now());
        let (app, endpoint, asked) = (load.app, load.endpoint, load.clone());
        let loaded = async {
            let found = read!(self, |db| {
                let Some(route) = engine.routes.refresh(&db, app).await?.get(endpoint).cloned() else {
                    return Ok(None);
                };
                let sends = route.policy().mode == Mode::Send;
                Some((route, if sends { db.load(&asked, now).await? } else { (Vec::new(), Some(now)) }))
            })?;
            let Some((route, (jobs, mut next_due))) = found else { return Ok((None, None)) };
            if route.policy().mode == Mode::Drain && !self.abandon(app, endpoint, load.skip.clone()).await? {
                next_due = None;
            }
            Result::<_>::Ok((Some((route, jobs)), next_due))
        };
        let (found, next_due) = match loaded.await {
            Ok(loaded) => loaded,
            Err(error) => {
                self.report_trouble(&error);
                // Holding on to the load for a moment keeps every lane from asking a database that is down.
                tokio::time::sleep(Duration::from_millis(250)).await;
                (None, Some(now + SignedDuration::from_secs(1)))
            }
        };
        self.drive(|scheduler, now| scheduler.loaded(endpoint, found, next_due, now));
    }

    /// If the endpoint is disabled or retired, fails some of its waiting deliveries. Returns whether work may be left.
    pub(crate) async fn abandon(&self, app: AppId, endpoint: EndpointId, skip: FxHashSet<MessageId>) -> Result<bool> {
        let engine = self.clone();
        write_tx!(self, |tx| {
            tx.lock_applications([app]).await?;
            let routes = engine.routes.refresh(&tx, app).await?;
            match routes.get(endpoint).and_then(|route| route.endpoint.refusal()) {
                Some(failure) => tx.abandon(endpoint, &failure, &skip, ABANDON_STEP).await?,
                None => true,
            }
        })
    }

    /// Wakes those of the lanes that are this node's.
    pub(crate) fn wake(&self, lanes: impl IntoIterator<Item = (AppId, EndpointId, Timestamp)>) {
        self.drive(|scheduler, now| {
            for (app, endpoint, due) in lanes {
                if scheduler.owns(app) {
                    scheduler.wake(app, endpoint, due, now);
                }
            }
        });
    }

    /// If this fails, the sweep makes up for it.
    pub(crate) async fn wake_lanes(self, partitions: Vec<u16>) {
        match read!(self, |db| db.lane_heads(&partitions).await?) {
            Ok(heads) => self.wake(heads.into_iter().map(|LaneHead { app, endpoint, due }| (app, endpoint, due))),
            Err(error) => self.report_trouble(&error),
        }
    }

    /// Hints after each commit make delivery prompt. This makes it certain: it finds work whose hint was lost, as when
    /// a commit went through and its answer did not.
    pub(crate) async fn sweep_forever(self) {
        loop {
            for step in 0..SWEEP_SECONDS {
                tokio::time::sleep(Duration::from_secs(1)).await;
                let partitions = self.owned_partitions().into_iter().filter(|it| it % SWEEP_SECONDS == step);
                self.clone().wake_lanes(partitions.collect()).await;
            }
            self.drive(|scheduler, _| scheduler.sweep());
        }
    }
}

//! Brings stored deliveries to their lanes.

use crate::{Engine, Result, read, write_tx};
use jiff::SignedDuration;
use recado_core::{
    id::{AppId, EndpointId, MessageId, PARTITIONS},
    scheduler::{Load, Mode, Route},
};
use recado_store::LaneHead;
use rustc_hash::FxHashSet;
use std::{sync::Arc, time::Duration};

/// How many waiting deliveries one transaction fails, so that it holds up no publish for long.
const ABANDON_STEP: usize = 2000;
/// The sweep looks at this many partitions each second.
const SWEEP_STEP: usize = 16;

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

    pub(crate) async fn wake_lanes(&self, partitions: Vec<u16>) -> Result<()> {
        let heads = read!(self, |db| db.lane_heads(&partitions).await?)?;
        self.drive(|scheduler, now| {
            heads.into_iter().for_each(|LaneHead { app, endpoint, due }| scheduler.wake(app, endpoint, due, now));
        });
        Ok(())
    }

    /// Hints after each commit make delivery prompt. This makes it certain: it finds work whose hint was lost, as when
    /// a commit went through and its answer did not.
    pub(crate) async fn sweep_forever(self) {
        let partitions: Vec<_> = (0..PARTITIONS).collect();
        loop {
            for step in partitions.chunks(SWEEP_STEP) {
                tokio::time::sleep(Duration::from_secs(1)).await;
                if let Err(error) = self.wake_lanes(step.to_vec()).await {
                    self.report_trouble(&error);
                }
            }
            self.drive(|scheduler, _| scheduler.sweep());
        }
    }
}

//! Fires resources' timers, and erases the files whose time has come.

use crate::{Engine, Result, read, write_tx};
use futures_util::future::try_join_all;
use jiff::SignedDuration;
use recado_core::{
    application::Application,
    document, fiscal,
    resource::{Domain, Draft, Halt, Key},
};

/// Timers fired in one commit: few enough that the publishes which share it barely wait.
const STEP: usize = 64;
/// Finds what another node set, or what an error left behind.
const POLL: SignedDuration = SignedDuration::from_secs(1);

impl Engine {
    pub(crate) async fn fire_timers(self) {
        loop {
            self.timers.ring_by(self.now() + POLL);
            if let Err(error) = self.fire_some().await.and(self.erase_some().await) {
                self.report_trouble(&error);
            }
            self.timers.rings(&self.clock).await;
        }
    }

    async fn fire_some(&self) -> Result<()> {
        let (ours, now) = (self.owned_partitions(), self.now());
        let timers = read!(self, |db| db.next_timers(&ours, now + POLL, STEP).await?)?;
        let next = timers.first().map(|&(.., wake_at)| wake_at);
        let due = timers.into_iter().filter(|&(.., wake_at)| wake_at <= now);
        let fire =
            |(app, key, _)| self.apply(move || self.cached_routes(app), move |draft, app| fire(draft, app, &key));
        try_join_all(due.map(fire)).await?;
        next.inspect(|&time| self.timers.ring_by(time));
        Ok(())
    }

    async fn erase_some(&self) -> Result<()> {
        let now = self.now();
        if let Some(blob) = read!(self, |db| db.blob_to_erase(now).await?)? {
            write_tx!(self, |tx| tx.erase_some_of(blob).await?)?;
            self.timers.ring_by(now);
        }
        Ok(())
    }
}

/// The timer is checked again under the application's lock, so it fires once however many nodes saw it due.
fn fire(draft: &mut Draft, app: &Application, key: &Key) -> Result<(), Halt> {
    let Some(mut resource) = draft.get(key)?.filter(|it| it.wake_at.is_some_and(|at| at <= draft.now)) else {
        return Ok(());
    };
    let fired = match key.domain {
        Domain::Fiscal => fiscal::on_timer(draft, key),
        Domain::Document => document::on_timer(draft, app.settings.client_id, key),
        Domain::Custom => Err(Halt::Unreadable("a custom resource has a timer".into())),
    };
    match fired {
        Ok(()) | Err(Halt::Needs(_)) => fired,
        // Left due, it would stay first in line and hold up every other timer.
        Err(error) => {
            tracing::error!(app = %app.id, kind = key.kind, %error, "a timer failed, and will be tried in an hour");
            resource.wake_at = Some(draft.now + SignedDuration::from_hours(1));
            draft.changes = Default::default();
            draft.put(key.clone(), resource);
            Ok(())
        }
    }
}

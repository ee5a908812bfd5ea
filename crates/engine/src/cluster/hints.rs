//! What nodes tell each other after a commit. A hint only makes things prompt: each has a sweep or a poll behind it.

use crate::{Engine, Error};
use jiff::Timestamp;
use recado_core::id::{AppId, EndpointId};
use recado_store::Store;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// As many as fit in one notification.
const LANES_IN_A_HINT: usize = 64;

#[derive(Serialize, Deserialize)]
pub(super) enum Hint {
    /// These lanes have a delivery due then.
    Due(Vec<(AppId, EndpointId, Timestamp)>),
    Notice(AppId),
    Leases,
}

impl Engine {
    pub(super) async fn hint(&self, hint: Hint) {
        let store = if matches!(hint, Hint::Leases) { &self.cluster.store } else { &self.store };
        self.hint_all(store, [hint]).await;
    }

    async fn hint_all(&self, store: &Store, hints: impl IntoIterator<Item = Hint>) {
        let texts = hints.into_iter().map(|hint| serde_json::to_string(&hint).expect("it has only string keys"));
        if let Err(error) = store.hint(texts.collect()).await {
            self.report_trouble(&error.into());
        }
    }

    pub(super) async fn send_hints(self) {
        loop {
            self.cluster.strays_found.notified().await;
            self.send_strays().await;
        }
    }

    pub(super) async fn send_strays(&self) {
        let strays = self.drive(|scheduler, _| scheduler.take_strays());
        let lanes: Vec<_> = strays.into_iter().map(|((app, endpoint), due)| (app, endpoint, due)).collect();
        let hints: Vec<_> = lanes.chunks(LANES_IN_A_HINT).map(|lanes| Hint::Due(lanes.into())).collect();
        if !hints.is_empty() {
            self.hint_all(&self.store, hints).await;
        }
    }

    pub(super) async fn hear_hints(self) {
        loop {
            let listen = async {
                let mut hints = self.store.listen().await?;
                // For whatever was said while nobody here listened.
                self.clone().wake_lanes(self.owned_partitions()).await;
                loop {
                    // One of a newer release may be unknown here, and is only a hint.
                    _ = serde_json::from_str(&hints.next().await?).map(|hint| self.heed(hint));
                }
            };
            let Err::<std::convert::Infallible, Error>(error) = listen.await;
            self.report_trouble(&error);
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    fn heed(&self, hint: Hint) {
        match hint {
            Hint::Due(lanes) => self.wake(lanes),
            Hint::Notice(app) if self.owns(app) => self.cluster.notice_posted.notify_one(),
            Hint::Notice(_) => {}
            Hint::Leases => self.cluster.leases_changed.notify_one(),
        }
    }
}

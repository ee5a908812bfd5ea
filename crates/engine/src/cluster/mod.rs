//! Many nodes on one PostgreSQL. Each leases some of the partitions, and alone delivers for their applications, so order,
//! rate limits and timers live in one node's memory. On SQLite the one node owns all, and none of this runs.

mod handover;
mod hints;
mod lease;
mod notices;

pub(crate) use lease::Lease;

use crate::{Engine, Result, read};
use parking_lot::Mutex;
use recado_core::{
    cluster::Node,
    id::{AppId, NodeId, PARTITIONS},
};
use recado_store::Store;
use tokio::sync::Notify;

pub(crate) struct Cluster {
    /// This node, as it last described itself. Its partitions are the scheduler's to say.
    us: Mutex<Node>,
    pub lease: Lease,
    /// A connection of its own, so that a busy pool never costs the node its lease.
    store: Store,
    leases_changed: Notify,
    notice_posted: Notify,
    pub strays_found: Notify,
}

impl Cluster {
    pub fn new(name: String, store: &Store) -> Self {
        let (release, seen_at, partitions) = (env!("CARGO_PKG_VERSION").into(), Default::default(), Vec::new());
        Self {
            us: Mutex::new(Node { id: NodeId(0), name, release, leaving: false, skew_ms: 0, seen_at, partitions }),
            lease: Lease::new(),
            store: store.apart(),
            leases_changed: Notify::new(),
            notice_posted: Notify::new(),
            strays_found: Notify::new(),
        }
    }

    pub fn node(&self) -> NodeId {
        self.us.lock().id
    }
}

impl Engine {
    /// Returns once this node delivers for whichever partitions of its share were free.
    pub(crate) async fn enter_cluster(&self) -> Result<()> {
        if !self.store.is_shared() {
            self.cluster.us.lock().id = self.next_id();
            self.cluster.lease.hold_for_good();
            return self.take_up((0..PARTITIONS).collect()).await;
        }
        self.join().await?;
        self.crew.spawn(self.clone().send_hints());
        self.crew.spawn(self.clone().hear_hints());
        self.crew.spawn(self.clone().heed_notices());
        self.keep_lease().await?;
        self.crew.spawn(self.clone().keep_lease_forever());
        self.crew.spawn(self.clone().relay_outbox());
        Ok(())
    }

    pub(crate) fn owned_partitions(&self) -> Vec<u16> {
        if self.cluster.lease.is_held() { self.dispatcher.look(|it| it.owned_partitions()) } else { Vec::new() }
    }

    pub(crate) fn owns(&self, app: AppId) -> bool {
        self.cluster.lease.is_held() && self.dispatcher.look(|scheduler| scheduler.owns(app))
    }

    /// Whether this node does the chores of the whole installation.
    pub(crate) fn leads(&self) -> bool {
        self.owned_partitions().first() == Some(&0)
    }

    /// Oldest first.
    pub async fn nodes(&self) -> Result<Vec<Node>> {
        if self.store.is_shared() {
            return read!(self, |db| db.nodes().await?);
        }
        let us = self.cluster.us.lock().clone();
        Ok(vec![Node { seen_at: self.now(), partitions: self.owned_partitions(), ..us }])
    }
}

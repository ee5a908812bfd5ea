//! Joining, staying and leaving. A lease runs by the database's clock, and its holder stops sending by its own
//! monotonic one, a little sooner.

use super::hints::Hint;
use crate::{Engine, Result, read, write_tx};
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use recado_core::{cluster::Node, id::NodeId};
use std::{
    future::poll_fn,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    task::Poll,
    time::{Duration, Instant},
};

/// A node unseen for this long is given up for dead.
const LEASE: SignedDuration = SignedDuration::from_secs(10);
/// It sends for this long after it asked for a renewal that was granted.
const SENDS_FOR: Duration = Duration::from_secs(8);
const RENEWAL: Duration = Duration::from_secs(1);
const DURING_HANDOVER: Duration = Duration::from_millis(50);
/// After an outage, a stall or a step of the database's clock, every lease looks overdue. So a node gives no other up
/// until it has itself been steady for this long.
const STEADY_FOR: Duration = Duration::from_secs(3);
/// Clocks that differ by less are left alone.
const TOLERATED_SKEW: Duration = Duration::from_millis(500);

pub(crate) struct Lease {
    origin: Instant,
    ends_at_ms: AtomicU64,
    steady_since: Mutex<Instant>,
}

impl Lease {
    pub fn new() -> Self {
        Self { origin: Instant::now(), ends_at_ms: AtomicU64::new(0), steady_since: Mutex::new(Instant::now()) }
    }

    fn unsettle(&self) {
        *self.steady_since.lock() = Instant::now();
    }

    fn may_judge(&self) -> bool {
        self.steady_since.lock().elapsed() > STEADY_FOR
    }

    pub fn hold_for_good(&self) {
        self.ends_at_ms.store(u64::MAX, Relaxed);
    }

    fn hold_until(&self, end: Instant) {
        self.ends_at_ms.store((end - self.origin).as_millis() as u64, Relaxed);
    }

    pub fn is_held(&self) -> bool {
        let end = self.ends_at_ms.load(Relaxed);
        end == u64::MAX || (self.origin.elapsed().as_millis() as u64) < end
    }

    /// Lets `work` go on only while the lease is held. So a process that was frozen writes no further byte of it.
    pub async fn while_held(&self, mut work: impl Future<Output = ()> + Unpin) {
        loop {
            let ended = poll_fn(|context| match self.is_held() {
                true => std::pin::Pin::new(&mut work).poll(context).map(|()| true),
                false => Poll::Ready(false),
            });
            if ended.await {
                return;
            }
            Box::pin(tokio::time::sleep(DURING_HANDOVER)).await;
        }
    }
}

impl Engine {
    pub(super) async fn join(&self) -> Result<()> {
        // Before the first id, since ids only rise.
        let asked = Instant::now();
        self.follow_clock(read!(self.cluster, |db| db.database_time().await?)?, asked);
        loop {
            let us = Node { id: self.next_id(), ..self.cluster.us.lock().clone() };
            let id = us.id;
            if let Some(number) = write_tx!(self.cluster, |tx| tx.join(&us).await?)? {
                self.cluster.us.lock().id = id;
                self.ids.renumber(number);
                self.hint(Hint::Leases).await;
                return Ok(());
            }
        }
    }

    pub(super) async fn keep_lease_forever(self) {
        let mut pause = DURING_HANDOVER;
        loop {
            _ = tokio::time::timeout(pause, self.cluster.leases_changed.notified()).await;
            let round = self.keep_lease().await.inspect_err(|error| {
                self.cluster.lease.unsettle();
                self.report_trouble(error);
            });
            pause = if matches!(round, Ok(true)) { DURING_HANDOVER } else { RENEWAL };
        }
    }

    /// One round: renews the lease, frees the partitions of the dead, and evens the shares. Returns whether a handover is
    /// under way.
    pub(super) async fn keep_lease(&self) -> Result<bool> {
        let (us, asked) = (self.cluster.us.lock().clone(), Instant::now());
        let (id, name, leaving) = (us.id, us.name.clone(), us.leaving);
        let Some(now) = write_tx!(self.cluster, |tx| tx.renew(&us).await?)? else {
            self.cluster.lease.hold_until(asked);
            tracing::warn!("other nodes gave this one up for dead and took its partitions; it joins them again");
            self.drop_all_work().await;
            if !leaving {
                self.join().await?;
            }
            return Ok(!leaving);
        };
        if !self.cluster.lease.is_held() || asked.elapsed() > RENEWAL * 2 {
            self.cluster.lease.unsettle();
        }
        self.cluster.lease.hold_until(asked + SENDS_FOR);
        self.follow_clock(now, asked);
        self.drive(|_, _| {});

        let mut nodes = read!(self.cluster, |db| db.nodes().await?)?;
        for node in nodes.clone().into_iter().filter(|node| node.id != id) {
            // This node holds that one's port, so the wait after a crash and a restart would be for nothing.
            let replaced = node.name == name && node.seen_at <= id.time() + TOLERATED_SKEW;
            let (overdue, theirs) = (self.cluster.lease.may_judge() && node.seen_at + LEASE <= now, node.id);
            if (overdue || replaced) && self.remove_if_dead(theirs, overdue).await? {
                tracing::info!(node = node.name, "a node is gone, and its partitions are taken over");
                nodes.retain(|node| node.id != theirs);
            }
        }
        self.even_out(&nodes, id).await
    }

    async fn remove_if_dead(&self, node: NodeId, overdue: bool) -> Result<bool> {
        write_tx!(self.cluster, |tx| match overdue {
            true => tx.remove_node(node, LEASE).await?,
            false => tx.is_disconnected(node).await? && tx.remove_node(node, SignedDuration::ZERO).await?,
        })
    }

    /// Due times, ids and signatures pass from node to node, so all go by the database's clock where theirs differs.
    fn follow_clock(&self, database: Timestamp, asked: Instant) {
        let doubt = asked.elapsed() + TOLERATED_SKEW;
        let system = Timestamp::now();
        let ahead = system.duration_since(database);
        let is_wrong = ahead.unsigned_abs() > doubt;
        self.clock.set(if is_wrong { database } else { system }, doubt);
        let mut us = self.cluster.us.lock();
        if (ahead - SignedDuration::from_millis(us.skew_ms)).unsigned_abs() > doubt {
            us.skew_ms = if is_wrong { ahead.as_millis() as i64 } else { 0 };
            self.cluster.lease.unsettle();
            tracing::warn!(
                skew_ms = us.skew_ms,
                "clock skew against the database changed; its clock is the one followed"
            );
        }
    }

    /// From now on, each partition is handed over as soon as its attempts have ended.
    pub(crate) fn begin_to_leave(&self) {
        self.cluster.us.lock().leaving = true;
        self.cluster.leases_changed.notify_one();
    }

    /// Only for when nothing is being sent.
    pub(crate) async fn leave(&self) -> Result<()> {
        if self.store.is_shared() {
            let node = self.cluster.node();
            write_tx!(self, |tx| tx.remove_node(node, SignedDuration::ZERO).await?)?;
            self.send_strays().await;
            self.hint(Hint::Leases).await;
            self.cluster.store.close().await;
        }
        Ok(())
    }
}

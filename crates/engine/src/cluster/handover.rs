//! Taking partitions up and giving them up. One is given up only when it has no attempt open and no outcome unstored.

use super::hints::Hint;
use crate::{Engine, Result, read, write_tx};
use recado_core::{
    cluster::{self, Moves, Node},
    id::NodeId,
};

fn not_in(these: &[u16], those: &[u16]) -> Vec<u16> {
    these.iter().copied().filter(|partition| !those.contains(partition)).collect()
}

impl Engine {
    /// Moves this node toward its share. Returns whether some partition is still on its way out.
    pub(super) async fn even_out(&self, nodes: &[Node], us: NodeId) -> Result<bool> {
        let leased = |nodes: &[Node]| nodes.iter().find(|node| node.id == us).map(|node| node.partitions.clone());
        let Moves { take, give_up } = cluster::moves(nodes, us);
        let (open_before, mut ours) = (self.owned_partitions(), leased(nodes));
        let idle = self.drive(|scheduler, now| scheduler.hand_over(&give_up, now));
        let reopened = not_in(&self.owned_partitions(), &open_before);
        if !reopened.is_empty() {
            self.crew.spawn(self.clone().wake_lanes(reopened));
        }
        if !take.is_empty() || !idle.is_empty() {
            write_tx!(self.cluster, |tx| if tx.fence(us).await? {
                tx.take_leases(us, &take).await?;
                tx.give_up_leases(us, &idle).await?;
            })?;
            self.hint(Hint::Leases).await;
            ours = leased(&read!(self.cluster, |db| db.nodes().await?)?);
        }

        // The scheduler follows what is stored, so a commit whose answer was lost is made good in the next round.
        let Some(ours) = ours else { return Ok(true) };
        let held = self.dispatcher.look(|scheduler| scheduler.held_partitions());
        let (gone, gained) = (not_in(&held, &ours), not_in(&ours, &held));
        if !gone.is_empty() {
            self.drive(|scheduler, _| scheduler.let_go(&gone));
        }
        if !gained.is_empty() && !self.cluster.us.lock().leaving {
            self.take_up(gained).await?;
        }
        Ok(!not_in(&give_up, &gone).is_empty())
    }

    /// Begins to deliver for these partitions.
    pub(super) async fn take_up(&self, partitions: Vec<u16>) -> Result<()> {
        let ours = partitions.clone();
        let slow = write_tx!(self.cluster, |tx| {
            tx.clear_running(&ours).await?;
            tx.slow_endpoints(&ours).await?
        })?;
        self.drive(|scheduler, _| {
            scheduler.take_up(&partitions);
            slow.into_iter().for_each(|(app, endpoint)| scheduler.recall_slow(app, endpoint));
        });
        self.cluster.notice_posted.notify_one();
        self.timers.ring_by(self.now());
        self.crew.spawn(self.clone().wake_lanes(partitions));
        Ok(())
    }
}

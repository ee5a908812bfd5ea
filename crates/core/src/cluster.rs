//! Nodes, and how they share the partitions. Each node works out the same shares from the same list.

use crate::id::{NodeId, PARTITIONS};
use jiff::Timestamp;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// New each time that the node joins.
    pub id: NodeId,
    /// Its host's name, and the address that it listens on.
    pub name: String,
    /// The version of Recado that it runs.
    pub release: String,
    /// It is stopping, and handing its partitions over.
    pub leaving: bool,
    /// How far its machine's clock is ahead of the database's.
    pub skew_ms: i64,
    pub seen_at: Timestamp,
    pub partitions: Vec<u16>,
}

/// What one node does to bring the cluster closer to even.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub take: Vec<u16>,
    pub give_up: Vec<u16>,
}

/// `nodes` must be in one order on every node.
pub fn moves(nodes: &[Node], ours: NodeId) -> Moves {
    let staying = nodes.iter().filter(|node| !node.leaving).count().max(1);
    let (each, over) = (usize::from(PARTITIONS) / staying, usize::from(PARTITIONS) % staying);
    let mut shares = (0..).map(|rank| each + usize::from(rank < over));
    let mut free = (0..PARTITIONS).filter(|partition| !nodes.iter().any(|node| node.partitions.contains(partition)));
    for node in nodes {
        let share = if node.leaving { 0 } else { shares.next().unwrap_or(0) };
        // Earlier nodes' picks are passed over, so that no two reach for one partition.
        let take = free.by_ref().take(share.saturating_sub(node.partitions.len())).collect();
        if node.id == ours {
            return Moves { take, give_up: node.partitions.iter().skip(share).copied().collect() };
        }
    }
    Moves::default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn node(id: usize, leaving: bool) -> Node {
        let (name, release, seen_at, partitions) = Default::default();
        Node { id: NodeId(id as i64), name, release, leaving, skew_ms: 0, seen_at, partitions }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_spread_becomes_even_in_two_rounds(
            leaving in prop::collection::vec(any::<bool>(), 0..8),
            owners in prop::collection::vec(0..12usize, usize::from(PARTITIONS)),
        ) {
            let mut nodes: Vec<_> = leaving.into_iter().chain([false]).enumerate().map(|(id, it)| node(id, it)).collect();
            for (partition, owner) in (0..).zip(owners) {
                nodes.get_mut(owner).into_iter().for_each(|node| node.partitions.push(partition));
            }
            for _ in 0..2 {
                let seen = nodes.clone();
                for node in &mut nodes {
                    let Moves { take, give_up } = moves(&seen, node.id);
                    node.partitions.retain(|partition| !give_up.contains(partition));
                    node.partitions.extend(take);
                }
            }

            let mut owned: Vec<_> = nodes.iter().flat_map(|node| node.partitions.clone()).collect();
            owned.sort_unstable();
            prop_assert_eq!(owned, (0..PARTITIONS).collect::<Vec<_>>());
            let staying: Vec<_> = nodes.iter().filter(|node| !node.leaving).map(|node| node.partitions.len()).collect();
            prop_assert_eq!(staying.iter().sum::<usize>(), usize::from(PARTITIONS));
            prop_assert!(staying.iter().max().unwrap() - staying.iter().min().unwrap() <= 1);
        }
    }
}

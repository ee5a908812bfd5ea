//! Which partitions of applications this node works for.

use crate::Engine;
use recado_core::id::{AppId, PARTITIONS};

impl Engine {
    pub fn owned_partitions(&self) -> Vec<u16> {
        (0..PARTITIONS).collect()
    }

    pub fn owns(&self, app: AppId) -> bool {
        self.owned_partitions().contains(&app.partition())
    }

    /// Whether this node does the chores of the whole installation.
    pub fn leads(&self) -> bool {
        self.owned_partitions().contains(&0)
    }
}

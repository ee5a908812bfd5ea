//! The attempts that may be open at once. Slot time is the scarce thing: a receiver that hangs holds it for long.

use super::lane::{CROWDED_WINDOW, Lane};
use crate::id::{AppId, EndpointId};

/// A payload takes one more slot for each of these, which bounds the memory in flight.
const BYTES_PER_SLOT: usize = 32 * 1024;

/// The room that one attempt holds.
#[derive(Debug)]
pub struct Slot {
    pub(super) app: AppId,
    pub(super) endpoint: EndpointId,
    /// Its lane has several other attempts open.
    pub is_one_of_many: bool,
    width: usize,
    slow: bool,
}

pub(super) struct Slots {
    total: usize,
    taken: usize,
    taken_by_slow: usize,
}

impl Slots {
    pub fn new(total: usize) -> Self {
        Self { total, taken: 0, taken_by_slow: 0 }
    }

    pub fn free(&self) -> usize {
        self.total.saturating_sub(self.taken)
    }

    pub fn has_room_for_slow(&self) -> bool {
        self.taken_by_slow < self.total / 2
    }

    /// A lane may always have one attempt open. Beyond that its share, and its application's, shrinks with the slots
    /// that are left, and ends at the last quarter. So receivers that all begin to hang at once can't take them all,
    /// unless there are that many of them.
    pub fn is_fair(&self, lane_in_flight: usize, app_in_flight: usize) -> bool {
        let spare = self.free().saturating_sub(self.total / 4);
        lane_in_flight == 0 || (lane_in_flight * 8 < spare && app_in_flight * 2 < spare)
    }

    /// For an attempt that `lane` counts as in flight already.
    pub fn take<R>(&mut self, endpoint: EndpointId, lane: &Lane<R>, bytes: usize) -> Slot {
        let (&Lane { app, slow, in_flight, .. }, width) = (lane, 1 + bytes / BYTES_PER_SLOT);
        self.taken += width;
        self.taken_by_slow += if slow { width } else { 0 };
        Slot { app, endpoint, is_one_of_many: in_flight > CROWDED_WINDOW, width, slow }
    }

    pub fn give_back(&mut self, slot: &Slot) {
        self.taken -= slot.width;
        self.taken_by_slow -= if slot.slow { slot.width } else { 0 };
    }
}

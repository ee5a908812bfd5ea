//! Bounds the memory that bodies take while they arrive.
//!
//! Each kind of sender has room of its own, so that strangers can't take that of customers, nor customers the operator's.

use crate::Error;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What any body may take. The limit on clients bounds the sum, as it does that of their heads.
const FREE_BYTES: usize = 64 * 1024;

/// The bytes that are left.
pub struct Room(AtomicUsize);

/// What one body has taken of a room. It is given back at the drop.
pub struct Share {
    room: &'static Room,
    taken: usize,
}

impl Room {
    pub const fn of_mib(mib: usize) -> Self {
        Self(AtomicUsize::new(mib << 20))
    }

    pub fn share(&'static self) -> Share {
        Share { room: self, taken: 0 }
    }
}

impl Share {
    /// Makes room for a body of `bytes`. It never waits, since bodies that each hold a part would wait for each other.
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), Error> {
        let more = bytes.saturating_sub(FREE_BYTES + self.taken);
        if more > 0 {
            self.room.0.try_update(Relaxed, Relaxed, |left| left.checked_sub(more)).map_err(|_| Error::Busy)?;
            self.taken += more;
        }
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        if self.taken > 0 {
            self.room.0.fetch_add(self.taken, Relaxed);
        }
    }
}

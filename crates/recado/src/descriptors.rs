//! Shares out the files that the process may have open, so that neither clients nor receivers can take them all.

/// For the database, the log and name look-ups.
const RESERVED: u64 = 64;
const MOST_SLOTS: u64 = 6144;

pub struct Descriptors {
    pub limit: u64,
    /// Attempts that may be open at once. As many connections again may stand idle.
    pub slots: usize,
    /// Clients that may be connected at once.
    pub clients: usize,
}

impl Descriptors {
    /// The limit at which nothing is held back.
    pub const AMPLE: u64 = 3 * MOST_SLOTS;

    /// Raises the limit as far as the system allows.
    pub fn claim() -> std::io::Result<Self> {
        let limit = rlimit::increase_nofile_limit(u64::MAX)?;
        let slots = (limit / 3).min(MOST_SLOTS);
        let clients = (limit - 2 * slots).saturating_sub(RESERVED).max(8);
        Ok(Self { limit, slots: slots as usize, clients: clients as usize })
    }
}

//! The kinds of fault, and how often each strikes.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    Kill,
    FullDisk,
    NoDescriptors,
    ClockJump,
    ReceiverHangs,
    ReceiverDrips,
    ReceiverResets,
    DatabaseLinkCut,
    DatabaseLinkStalls,
    DatabaseLinkSlow,
    DatabaseCrash,
}

impl Fault {
    /// Each kind that applies comes once before any comes again, so that a short run has them all.
    pub fn schedule(count: usize, postgres: bool, random: &mut fastrand::Rng) -> Vec<Self> {
        let mut schedule: Vec<_> = Self::VARIANTS.iter().copied().filter(|it| it.weight(postgres) > 0).collect();
        random.shuffle(&mut schedule);
        let lots: Vec<_> = schedule.iter().flat_map(|&fault| vec![fault; fault.weight(postgres)]).collect();
        schedule.resize_with(count, || lots[random.usize(..lots.len())]);
        schedule
    }

    fn weight(self, postgres: bool) -> usize {
        match self {
            Self::DatabaseLinkCut | Self::DatabaseLinkStalls | Self::DatabaseLinkSlow | Self::DatabaseCrash
                if !postgres =>
            {
                0
            }
            // PostgreSQL takes seconds to recover from these.
            Self::DatabaseCrash | Self::FullDisk if postgres => 1,
            Self::Kill if postgres => 4,
            _ => 10,
        }
    }
}

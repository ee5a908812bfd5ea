//! Limits on tries, counted in the database so that they hold across nodes.

use crate::{Engine, Result, access::hash};
use jiff::SignedDuration;
use recado_core::account::Refusal;
use recado_store::Tx;

#[derive(Clone, Copy, strum::Display)]
pub(crate) enum Limit {
    /// Passwords tried for one address since its last sign-in.
    Password,
    /// The same, from browsers that have been signed in to it.
    KnownPassword,
    /// Mails to one address.
    Reset,
    Verification,
    /// Invitations by the owners of one application.
    Invitation,
    /// Mails about one endpoint beginning to fail.
    Alert,
}

impl Limit {
    /// How many, in how many minutes.
    fn allowance(self) -> (u32, i64) {
        match self {
            Self::Password | Self::KnownPassword => (10, 15),
            Self::Reset | Self::Verification => (5, 60),
            Self::Invitation => (50, 60),
            Self::Alert => (1, 6 * 60),
        }
    }

    pub fn of(self, subject: &str) -> Vec<u8> {
        hash(&format!("{self} {subject}"))
    }
}

impl Engine {
    /// Counts a try, and returns whether it is within the limit.
    pub(crate) async fn is_within(&self, tx: &Tx, limit: Limit, subject: &str) -> Result<bool> {
        let ((most, minutes), now) = (limit.allowance(), self.now());
        Ok(tx.tally(&limit.of(subject), now, now + SignedDuration::from_mins(minutes)).await? <= most)
    }

    pub(crate) async fn count_try(&self, tx: &Tx, limit: Limit, subject: &str) -> Result<()> {
        if self.is_within(tx, limit, subject).await? { Ok(()) } else { Err(Refusal::TooManyTries.into()) }
    }
}

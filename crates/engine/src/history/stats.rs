//! How an endpoint has fared.

use crate::{Engine, Result, Tenant, read};
use jiff::Timestamp;
use recado_core::id::{EndpointId, MessageId};
use recado_store::{Count, Counted};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub succeeded_attempts: usize,
    pub failed_attempts: usize,
    /// Pending deliveries that have had no attempt yet.
    pub waiting: usize,
    /// Pending deliveries that have.
    pub under_way: usize,
}

impl Engine {
    /// Of the attempts that began in `span`, and the messages that were published in it.
    pub async fn stats(&self, tenant: &Tenant, endpoint: &str, span: RangeInclusive<Timestamp>) -> Result<Stats> {
        let endpoint = self.endpoint(tenant, endpoint).await?.id;
        let attempts = self.count((Counted::Attempts, endpoint), &span).await?;
        let pending = self.count((Counted::Pending, endpoint), &span).await?;
        Ok(Stats {
            succeeded_attempts: attempts.unmarked,
            failed_attempts: attempts.marked,
            waiting: pending.unmarked,
            under_way: pending.marked,
        })
    }

    /// Each step is a read of its own, so that a long count holds no connection and ends if its caller hangs up.
    async fn count(&self, what: (Counted, EndpointId), span: &RangeInclusive<Timestamp>) -> Result<Count> {
        let mut left = Some(MessageId::first_at(*span.start()).0..MessageId::first_after(*span.end()).0);
        let mut count = Count::default();
        while let Some(ids) = left {
            (count, left) = read!(self, |db| db.count_some(what, ids, count).await?)?;
        }
        Ok(count)
    }
}

//! The e-invoicing partner contract.

use super::{Contract, REPLY_CAP, Signed, Unsigned, Verdict, refusal};
use crate::failure::{Cause, Failure, Reply};
use http::{HeaderName, header::InvalidHeaderName};
use jiff::SignedDuration;
use std::{str::FromStr, time::Duration};

pub struct Partner;

const ATTEMPTS: u32 = 8;

/// The operator's name as it stands in the contract's three headers.
#[derive(Clone, Debug)]
pub struct Brand {
    pub(super) headers: [HeaderName; 3],
}

impl Brand {
    pub const DEFAULT: &str = "Zarela";

    pub fn signature_header(&self) -> &str {
        self.headers[2].as_str()
    }
}

impl FromStr for Brand {
    type Err = InvalidHeaderName;

    fn from_str(brand: &str) -> Result<Self, InvalidHeaderName> {
        let brand: HeaderName = brand.trim().parse()?;
        let header = |suffix| format!("{brand}-{suffix}").parse();
        Ok(Self { headers: [header("event-id")?, header("event-type")?, header("signature")?] })
    }
}

impl Contract for Partner {
    fn sign(&self, unsigned: Unsigned) -> Signed {
        let timestamp = unsigned.now.as_second().to_string();
        let signature = recado_signature::partner(unsigned.shared_keys(), &timestamp, &unsigned.payload);
        let Unsigned { message, payload, brand, .. } = unsigned;
        let values = [message.id.to_string(), message.event_type.clone(), signature];
        let headers = brand.headers.iter().cloned().zip(values).chain(super::content_type(message));
        Signed { headers: headers.collect(), body: payload }
    }

    fn judge(&self, reply: &Reply) -> Verdict {
        match reply.status {
            status if reply.cut => {
                let most = REPLY_CAP / 1024;
                let reason = format!("The receiver answered {status} with over {most} KiB. Send a short body or none.");
                Verdict::Final(Failure::new(Cause::ResponseTooLarge, reason))
            }
            200..=299 => Verdict::Success,
            408 | 429 | 500..=599 => Verdict::Retry(refusal(reply)),
            _ => Verdict::Final(refusal(reply)),
        }
    }

    fn timeout(&self) -> Duration {
        Duration::from_secs(10)
    }

    fn wait_after(&self, attempt: u32, jitter: f64) -> Option<SignedDuration> {
        // The contract's ceiling of 1200 s lies above the longest of these.
        (attempt < ATTEMPTS).then(|| SignedDuration::from_secs_f64(f64::from(5 << attempt) + jitter))
    }

    // Receivers refuse a header with more than two signatures.
    fn may_rotate(&self, signing: usize, _overlap: SignedDuration) -> bool {
        signing == 0
    }

    fn replays_failures_only(&self) -> bool {
        true
    }
}

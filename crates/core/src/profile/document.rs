//! The document-processing callback.

use super::{Contract, Signed, Unsigned, Verdict, refusal, standard};
use crate::failure::Reply;
use jiff::SignedDuration;
use std::time::Duration;

pub struct Document;

/// Eleven attempts over about sixteen hours.
const WAITS: [i64; 10] = [5, 15, 60, 300, 900, 1800, 3600, 7200, 14_400, 28_800];

impl Contract for Document {
    /// The stored payload is a JSON object that lacks the two fields which are fresh at each attempt.
    fn sign(&self, unsigned: Unsigned) -> Signed {
        let timestamp = unsigned.now.as_second().to_string();
        let key = unsigned.shared_keys().next().expect("this profile's keys are all shared");
        let hash = recado_signature::document_hash(key, &timestamp);
        let mut body = unsigned.payload.strip_suffix(b"}").unwrap_or(&unsigned.payload).to_vec();
        body.extend(format!(r#","TimeStamp":"{timestamp}","Hash":"{hash}"}}"#).bytes());
        // `Hash` can be reused on any body, so the headers sign the whole of it.
        Signed { headers: standard::headers(&unsigned, &body), body: body.into() }
    }

    fn judge(&self, reply: &Reply) -> Verdict {
        if reply.status == 200 { Verdict::Success } else { Verdict::Retry(refusal(reply)) }
    }

    fn timeout(&self) -> Duration {
        Duration::from_secs(30)
    }

    fn wait_after(&self, attempt: u32, _jitter: f64) -> Option<SignedDuration> {
        WAITS.get(attempt as usize - 1).copied().map(SignedDuration::from_secs)
    }

    // The body has room for one `Hash`.
    fn may_rotate(&self, _signing: usize, overlap: SignedDuration) -> bool {
        overlap.is_zero()
    }
}

//! What a receiver must accept and refuse.

use super::event::Sender;
use recado_core::profile::{Profile, Signed};

#[derive(Clone, Copy)]
pub enum Expected {
    Success,
    Refusal,
    /// A refusal that the `document` profile's `Hash` gives no ground for.
    RefusalByHeaders,
}

pub struct Rule {
    pub name: &'static str,
    pub title: &'static str,
    pub expected: Expected,
    pub request: fn(&Sender) -> Signed,
    pub fix: &'static str,
}

/// The good event comes first.
pub fn of(profile: Profile) -> impl Iterator<Item = &'static Rule> {
    let overlaps = profile.contract().may_rotate(0, jiff::SignedDuration::from_hours(1));
    RULES.iter().chain(ROTATION.iter().filter(move |_| overlaps))
}

static RULES: [Rule; 8] = [
    Rule {
        name: "good_event",
        title: "Accepts a good event",
        expected: Expected::Success,
        request: |sender| sender.sign(&sender.first, &[&sender.key], 0),
        fix: "Check the profile and the secret, and verify the raw body. If it takes only tenants, documents or types \
              that it knows, name them with --field.",
    },
    Rule {
        name: "duplicate",
        title: "Accepts a duplicate",
        expected: Expected::Success,
        request: |sender| sender.sign(&sender.first, &[&sender.key], 0),
        fix: "Answer an event that you have already applied as you did the first time, and do not apply it again.",
    },
    Rule {
        name: "raw_body",
        title: "Verifies the raw body",
        expected: Expected::Success,
        request: |sender| sender.sign(&sender.awkward_event(), &[&sender.key], 0),
        fix: "Verify the bytes as they came, not JSON that was parsed and written again. In Express, use express.raw().",
    },
    Rule {
        name: "wrong_signature",
        title: "Refuses a wrong signature",
        expected: Expected::Refusal,
        request: |sender| sender.sign(&sender.event(), &[&sender.other_key], 0),
        fix: "Anyone can send you events. Compare the signature with your own, and answer 401 if it differs.",
    },
    Rule {
        name: "no_signature",
        title: "Refuses an unsigned request",
        expected: Expected::Refusal,
        request: Sender::unsigned,
        fix: "Anyone can send you events. Answer 401 when the signature is missing.",
    },
    Rule {
        name: "altered_body",
        title: "Refuses an altered body",
        expected: Expected::RefusalByHeaders,
        request: Sender::altered,
        fix: "Compute the signature over the whole body, for every request.",
    },
    Rule {
        name: "old_timestamp",
        title: "Refuses an old timestamp",
        expected: Expected::RefusalByHeaders,
        request: |sender| sender.sign(&sender.event(), &[&sender.key], -6),
        fix: "A captured request can be sent again. Refuse one that was signed over five minutes ago.",
    },
    Rule {
        name: "future_timestamp",
        title: "Refuses a future timestamp",
        expected: Expected::RefusalByHeaders,
        request: |sender| sender.sign(&sender.event(), &[&sender.key], 6),
        fix: "Refuse a time that is over five minutes from yours in either direction.",
    },
];

const EVERY_SIGNATURE: &str =
    "A rotation will fail. Accept a request if any of its signatures matches, and do not read the header into a map.";

static ROTATION: [Rule; 2] = [
    Rule {
        name: "first_of_two_signatures",
        title: "Accepts the first of two signatures",
        expected: Expected::Success,
        request: |sender| sender.sign(&sender.event(), &[&sender.key, &sender.other_key], 0),
        fix: EVERY_SIGNATURE,
    },
    Rule {
        name: "second_of_two_signatures",
        title: "Accepts the second of two signatures",
        expected: Expected::Success,
        request: |sender| sender.sign(&sender.event(), &[&sender.other_key, &sender.key], 0),
        fix: EVERY_SIGNATURE,
    },
];

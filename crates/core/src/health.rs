//! What follows when an endpoint fails and fails: it is noticed, then probed, and at last disabled.

use crate::endpoint::Endpoint;
use jiff::{SignedDuration, Timestamp};

/// Anything shorter is a deploy or a hiccup, and no reason to trouble anyone.
const NOTICED_AFTER: SignedDuration = SignedDuration::from_mins(5);
const PROBED_AFTER: SignedDuration = SignedDuration::from_hours(6);
pub const PROBE_INTERVAL: SignedDuration = SignedDuration::from_mins(5);
const DISABLED_AFTER: SignedDuration = SignedDuration::from_hours(5 * 24);
/// A failure that nobody noticed within this time stood alone, and does not count towards a later run.
pub const FORGOTTEN_AFTER: SignedDuration = SignedDuration::from_hours(3 * 24);

/// What a failed attempt changes about its endpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decline {
    FailingSince(Timestamp),
    Disabled,
}

/// `first` is the first failure since the last success.
pub fn after_failure(endpoint: &Endpoint, first: Timestamp, now: Timestamp) -> Option<Decline> {
    let Some(since) = endpoint.failing_since else {
        return (now >= first + NOTICED_AFTER).then_some(Decline::FailingSince(first));
    };
    if !endpoint.profile.contract().gives_up() || now < since + DISABLED_AFTER {
        None
    } else if now < since + DISABLED_AFTER * 2 {
        Some(Decline::Disabled)
    } else {
        // It was not tried for days, or it would be disabled by now. It may have been well all that time.
        Some(Decline::FailingSince(now))
    }
}

/// From when the endpoint gets only one attempt in each [`PROBE_INTERVAL`], unless one succeeds before.
pub fn probed_from(endpoint: &Endpoint) -> Option<Timestamp> {
    endpoint.failing_since.filter(|_| endpoint.profile.contract().gives_up()).map(|since| since + PROBED_AFTER)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Profile;

    const START: Timestamp = Timestamp::UNIX_EPOCH;

    fn after_hours(profile: Profile, hours: i64) -> Option<Decline> {
        let endpoint = Endpoint { failing_since: Some(START), ..Endpoint::blank(1.into(), 1.into(), profile) };
        after_failure(&endpoint, START, START + SignedDuration::from_hours(hours))
    }

    #[test]
    fn only_a_standard_endpoint_is_disabled_and_only_after_five_days() {
        assert_eq!(after_hours(Profile::Standard, 119), None);
        assert_eq!(after_hours(Profile::Standard, 120), Some(Decline::Disabled));
        assert_eq!([Profile::Partner, Profile::Document].map(|profile| after_hours(profile, 120)), [None, None]);
    }

    #[test]
    fn one_failure_after_a_long_silence_starts_the_count_again() {
        let now = START + SignedDuration::from_hours(1000);
        assert_eq!(after_hours(Profile::Standard, 1000), Some(Decline::FailingSince(now)));
    }
}

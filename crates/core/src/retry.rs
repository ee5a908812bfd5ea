//! Decides what becomes of a delivery after an attempt.

use crate::{
    delivery::{Next, Progress},
    endpoint::Endpoint,
    failure::{Cause, Failure, Reply},
    profile::Verdict,
};
use jiff::{SignedDuration, Timestamp, fmt::rfc2822};

const POSTPONED_FOR: SignedDuration = SignedDuration::from_secs(5);
const LONGEST_RETRY_AFTER: SignedDuration = SignedDuration::from_hours(1);

pub fn judge(endpoint: &Endpoint, result: &Result<Reply, Failure>) -> Verdict {
    match result {
        Ok(reply) => endpoint.profile.contract().judge(reply),
        Err(failure) if matches!(failure.cause, Cause::DestinationNotAllowed | Cause::PayloadErased) => {
            Verdict::Final(failure.clone())
        }
        Err(failure) => Verdict::Retry(failure.clone()),
    }
}

/// `progress` is as it was before the attempt. `jitter` is random, from 0 to 1.
pub fn next(
    endpoint: &Endpoint,
    progress: &Progress,
    verdict: &Verdict,
    retry_after: Option<&str>,
    now: Timestamp,
    jitter: f64,
) -> Next {
    if let Verdict::Retry(Failure { is_ours: true, .. }) = verdict {
        return Next::Postponed(now + POSTPONED_FOR);
    }
    let contract = endpoint.profile.contract();
    // A resend that fails does not undo the success before it.
    if *verdict == Verdict::Success || progress.had_succeeded == Some(true) {
        return Next::Succeeded;
    }
    let only_once = progress.had_succeeded.is_some() && !contract.replays_failures_only();
    if only_once || !matches!(verdict, Verdict::Retry(_)) {
        return Next::Failed;
    }
    let wait = match &endpoint.settings.retry_schedule {
        Some(waits) => waits.get(progress.attempts as usize).copied().map(SignedDuration::from_secs_f64),
        None => contract.wait_after(progress.attempts + 1, jitter),
    };
    let asked = retry_after.filter(|_| contract.honours_retry_after()).and_then(|text| asked_wait(text, now));
    wait.map_or(Next::Failed, |wait| Next::RetryAt(now + wait.max(asked.unwrap_or_default())))
}

/// Reads `Retry-After`, which holds seconds or a date.
fn asked_wait(text: &str, now: Timestamp) -> Option<SignedDuration> {
    let wait = match text.trim().parse() {
        Ok(seconds) => SignedDuration::from_secs(seconds),
        Err(_) => rfc2822::DateTimeParser::new().parse_timestamp(text.trim()).ok()?.duration_since(now),
    };
    Some(wait.min(LONGEST_RETRY_AFTER))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Profile;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    fn endpoint(profile: Profile) -> Endpoint {
        Endpoint::blank(1.into(), 1.into(), profile)
    }

    /// The seconds until the next attempt, if there is one.
    fn wait(endpoint: &Endpoint, progress: Progress, status: u16, retry_after: Option<&str>) -> Option<i64> {
        let verdict = judge(endpoint, &Ok(Reply { status, ..Reply::default() }));
        match next(endpoint, &progress, &verdict, retry_after, NOW, 0.5) {
            Next::RetryAt(at) | Next::Postponed(at) => Some(at.as_second()),
            Next::Succeeded | Next::Failed => None,
        }
    }

    fn waits(endpoint: &Endpoint) -> Vec<i64> {
        (0..).map_while(|attempts| wait(endpoint, Progress { attempts, ..<_>::default() }, 500, None)).collect()
    }

    #[test]
    fn each_profile_keeps_its_schedule() {
        let standard = waits(&endpoint(Profile::Standard));
        assert_eq!((standard.len() + 1, standard.iter().sum::<i64>() / 3600), (10, 75));
        assert_eq!(waits(&endpoint(Profile::Partner)), [10, 20, 40, 80, 160, 320, 640]);
        assert_eq!(waits(&endpoint(Profile::Document)), [5, 15, 60, 300, 900, 1800, 3600, 7200, 14_400, 28_800]);
    }

    #[test]
    fn an_endpoints_own_schedule_replaces_the_profiles() {
        let mut endpoint = endpoint(Profile::Partner);
        endpoint.settings.retry_schedule = Some(vec![1.0, 3.0]);
        assert_eq!(waits(&endpoint), [1, 3]);
    }

    #[test]
    fn retry_after_lengthens_a_standard_wait_up_to_an_hour() {
        let after = |profile, text| wait(&endpoint(profile), Progress::default(), 429, Some(text));
        assert_eq!(after(Profile::Standard, "90"), Some(90));
        assert_eq!(after(Profile::Standard, "Thu, 01 Jan 1970 00:02:00 GMT"), Some(120));
        assert_eq!(after(Profile::Standard, "999999"), Some(3600));
        assert_eq!(after(Profile::Standard, "1"), Some(5));
        assert_eq!(after(Profile::Standard, "soon"), Some(5));
        assert_eq!(after(Profile::Partner, "90"), Some(10));
    }

    #[test]
    fn a_partner_replay_takes_up_its_schedule_and_a_standard_resend_is_one_attempt() {
        let resent = || Progress { attempts: 1, had_succeeded: Some(false), ..<_>::default() };
        assert_eq!(wait(&endpoint(Profile::Partner), resent(), 500, None), Some(20));
        assert_eq!(wait(&endpoint(Profile::Standard), resent(), 500, None), None);
    }
}

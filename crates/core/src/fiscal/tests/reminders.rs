use super::*;
use crate::ledger::seeded;
use jiff::{Timestamp, civil::Date};
use proptest::prelude::*;

fn answer() -> Value {
    json!({ "fact": "inbound_answer", "id": "i1" })
}

#[test]
fn the_reminder_fires_once_at_midnight_in_santo_domingo_on_day_twelve_of_the_next_month() {
    for (issued, month) in [
        ("2026-01-01", "2026-02"),
        ("2026-01-31", "2026-02"),
        ("2026-02-28", "2026-03"),
        ("2028-02-29", "2028-03"),
        ("2026-11-30", "2026-12"),
        ("2026-12-31", "2027-01"),
    ] {
        let mut backend = Backend::at(&format!("{issued}T12:00:00Z"));
        assert_eq!(brief(backend.report(inbound(issued))), ["document.received i1 received 1"]);
        assert_eq!(backend.wake(&format!("{month}-12T03:59:59Z")), NOTHING);
        let due = backend.wake(&format!("{month}-12T04:00:00Z"));
        let data = json!({
            "issuerRnc": "101000007", "issuerName": "Acme", "encf": null,
            "issueDate": issued, "deadline": format!("{month}-15"), "daysRemaining": 3,
        });
        assert_eq!(due[0]["data"], data);
        assert_eq!(brief(due), ["document.commercial_approval_due i1 commercial_approval_due 2"]);
        assert_eq!(backend.report(inbound(issued)), NOTHING);
        assert_eq!(backend.wake(&format!("{month}-14T04:00:00Z")), NOTHING);
    }
}

#[test]
fn a_late_timer_or_a_late_document_counts_the_days_left_and_is_silent_after_the_deadline() {
    for (now, days) in
        [("2026-03-13T23:59:59", Some(2)), ("2026-03-15T23:59:59", Some(0)), ("2026-03-16T00:00:00", None)]
    {
        let now = format!("{now}-04:00");
        let mut backend = Backend::new();
        backend.report(inbound("20-02-2026"));
        assert_eq!(backend.wake(&now).first().and_then(|event| event["data"]["daysRemaining"].as_i64()), days);
        let at_once = Backend::at(&now).report(inbound("20-02-2026"));
        assert_eq!(at_once.get(1).and_then(|event| event["data"]["daysRemaining"].as_i64()), days);
    }
}

#[test]
fn an_answer_cancels_the_reminder_even_if_it_is_reported_first() {
    for facts in [[inbound("2026-02-20"), answer()], [answer(), inbound("2026-02-20")]] {
        let mut backend = Backend::new();
        let events = facts.into_iter().flat_map(|fact| backend.report(fact)).collect();
        assert_eq!(brief(events), ["document.received i1 received 1"]);
        assert_eq!(backend.report(inbound("2026-02-20")), NOTHING);
        assert_eq!(backend.wake("2026-03-13T12:00:00Z"), NOTHING);
    }
}

#[test]
fn a_corrected_issue_date_moves_the_reminder() {
    let mut backend = Backend::new();
    backend.report(inbound("2026-02-20"));
    assert_eq!(backend.report(inbound("2026-03-01")), NOTHING);
    assert_eq!(backend.wake("2026-03-13T12:00:00Z"), NOTHING);
    assert_eq!(backend.wake("2026-04-13T12:00:00Z")[0]["data"]["deadline"], "2026-04-15");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_reminder_fires_only_on_its_four_days(year in 2001..2099i16, month in 1..=12i8, day in 1..=31i8, minutes in -600..6600i64) {
        let issued = Date::new(year, month, day).or(Date::new(year, month, 28)).unwrap();
        let next = format!("{}-{:02}", year + i16::from(month / 12), month % 12 + 1);
        let now: Timestamp = at(&format!("{next}-12T00:00:00-04:00")) + SignedDuration::from_mins(minutes);
        let mut backend = Backend::at(&format!("{issued}T12:00:00Z"));
        backend.report(inbound(&issued.to_string()));
        let days = backend.wake(&now.to_string()).pop().map(|event| event["data"]["daysRemaining"].clone());
        prop_assert_eq!(days, (0..4 * 1440).contains(&minutes).then(|| json!(3 - minutes / 1440)));
    }
}

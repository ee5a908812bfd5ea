use super::*;
use crate::ledger::{Ledger, at, seeded};
use jiff::SignedDuration;
use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

const CLIENT: Uuid = Uuid::from_u128(1);
const ID: Uuid = Uuid::from_u128(2);
const WEEK: i64 = 7 * 24 * 3600;

/// One document, and the people who act on it.
struct Desk(Ledger);

fn file(blob: i64) -> File {
    File { blob: BlobId(blob), content_type: "application/pdf".into(), file_name: None, size: 10 }
}

fn is_conflict<T>(outcome: Result<T, Halt>) -> bool {
    matches!(outcome, Err(Halt::Conflict(_)))
}

impl Desk {
    fn empty() -> Self {
        Self(Ledger::new("2026-03-01T12:00:00.5Z"))
    }

    fn new() -> Self {
        let mut desk = Self::empty();
        desk.0.run(|draft| submit(draft, ID, file(1))).unwrap();
        desk
    }

    fn report(&mut self, body: Value) -> Result<Document, Halt> {
        let parsed = Report::parse(body.to_string().as_bytes())?;
        self.0.run(|draft| report(draft, CLIENT, ID, &parsed))
    }

    /// Claims for a minute, and returns the lease's id.
    fn claim(&mut self) -> Option<String> {
        let claimed = self.0.run(|draft| claim(draft, CLIENT, &key(ID), LeaseSeconds::new(Some(60))?)).unwrap();
        claimed?.held_by()?.id.clone()
    }

    fn attach(&mut self, blob: i64, lease: Option<&str>) -> Result<Document, Halt> {
        self.0.run(|draft| attach_result(draft, CLIENT, ID, file(blob), lease))
    }

    fn wait(&mut self, seconds: i64) -> Status {
        self.0.wake(self.0.now + SignedDuration::from_secs(seconds), |draft, key| on_timer(draft, CLIENT, key));
        Document::read(self.0.resources.get(&key(ID))).unwrap().status
    }

    fn callbacks(&self) -> Vec<&str> {
        self.0.events.iter().map(|event| &*event.event_type).collect()
    }
}

#[test]
fn a_callback_has_the_first_five_fields_in_order_and_fits_the_schema_once_signed() {
    let mut desk = Desk::new();
    desk.report(json!({ "status": "error", "statusMessage": "No text" })).unwrap();
    let event = &desk.0.events[0];
    let expected = format!(
        r#"{{"ClientId":"{CLIENT}","DocumentId":"{ID}","Status":"Error","ExpiresAt":"2026-03-08T12:00:00Z","StatusMessage":"No text"}}"#
    );
    assert_eq!(str::from_utf8(&event.payload), Ok(&*expected));
    assert_eq!((event.callback, &event.ordering_key), (true, &Some(ID.to_string())));
    let mut sent = desk.0.payloads(0).remove(0);
    (sent["TimeStamp"], sent["Hash"]) = (json!("1772366400"), json!("AA=="));
    jsonschema::validate(&callback_schema(), &sent).unwrap();
}

#[test]
fn steps_may_be_skipped_or_repeated_but_never_taken_back() {
    let steps = [("Pending", 0), ("Processing", 1), ("Completed", 2), ("Error", 2), ("Deleted", 3)];
    for (from, first) in steps {
        for (to, second) in steps {
            let mut desk = Desk::new();
            desk.report(json!({ "status": from })).unwrap();
            let before = desk.0.events.len();
            assert_eq!(is_conflict(desk.report(json!({ "status": to }))), from != to && second <= first, "{from} {to}");
            assert_eq!(desk.0.events.len() - before, usize::from(second > first && second >= 2), "{from} {to}");
        }
    }
}

#[test]
fn an_unknown_id_registers_a_document_that_no_lease_watches() {
    let mut desk = Desk::empty();
    assert_eq!(desk.report(json!({ "status": "Processing" })).unwrap().content, None);
    assert_eq!(desk.wait(WEEK - 1), Status::Processing);
    assert!(desk.0.resources[&key(ID)].position.is_some());
}

#[test]
fn a_lapsed_lease_offers_the_document_again_and_the_third_is_an_error() {
    let mut desk = Desk::new();
    for after in [Status::Pending, Status::Pending, Status::Error] {
        assert_eq!(desk.0.resources[&key(ID)].offered_at, Some(at("2026-03-01T12:00:00.5Z")));
        desk.claim().unwrap();
        assert_eq!((desk.claim(), desk.0.resources[&key(ID)].offered_at), (None, None));
        assert_eq!((desk.wait(59), desk.wait(1)), (Status::Processing, after));
    }
    assert_eq!(desk.callbacks(), ["document.error"]);
}

#[test]
fn reporting_processing_renews_the_lease() {
    let mut desk = Desk::new();
    let lease = desk.claim();
    for lease in [lease, None] {
        desk.wait(50);
        desk.report(json!({ "status": "Processing", "leaseId": lease })).unwrap();
    }
    assert_eq!((desk.wait(59), desk.wait(1)), (Status::Processing, Status::Pending));
}

#[test]
fn a_processor_that_carries_on_after_its_lapse_is_still_watched() {
    let mut desk = Desk::new();
    desk.claim();
    desk.wait(60);
    desk.report(json!({ "status": "Processing" })).unwrap();
    assert_eq!((desk.wait(59), desk.wait(1)), (Status::Processing, Status::Pending));
}

#[test]
fn a_stale_lease_is_refused_and_the_holder_may_repeat_its_last_report() {
    let mut desk = Desk::new();
    let stale = desk.claim();
    desk.wait(60);
    assert!(is_conflict(desk.report(json!({ "status": "Completed", "leaseId": stale }))));
    let current = desk.claim();
    assert!(is_conflict(desk.attach(2, stale.as_deref())));
    desk.attach(3, current.as_deref()).unwrap();
    for _ in 0..2 {
        desk.report(json!({ "status": "Completed", "leaseId": current })).unwrap();
    }
    assert_eq!((desk.wait(3600), desk.callbacks()), (Status::Completed, vec!["document.completed"]));
}

#[test]
fn a_result_is_replaced_only_until_the_document_is_completed() {
    let mut desk = Desk::new();
    desk.attach(2, None).unwrap();
    desk.attach(3, None).unwrap();
    desk.report(json!({ "status": "Completed" })).unwrap();
    assert!(is_conflict(desk.attach(4, None)));
    assert_eq!(desk.0.blobs, [BlobId(1), BlobId(3)].into());
    assert_eq!(Desk::empty().attach(1, None), Err(Halt::NotFound("document")));
}

#[test]
fn expiry_erases_the_files_and_can_be_moved() {
    let mut desk = Desk::new();
    desk.attach(2, None).unwrap();
    desk.report(json!({ "status": "Completed" })).unwrap();
    desk.report(json!({ "status": "Completed", "expiresAt": "2026-03-09T08:00:00-04:00" })).unwrap();
    assert_eq!((desk.wait(WEEK), desk.wait(24 * 3600)), (Status::Completed, Status::Deleted));
    assert_eq!((desk.callbacks(), desk.0.blobs.len()), (vec!["document.completed", "document.deleted"], 0));
}

#[test]
fn an_expired_document_is_not_handed_out_though_its_timer_is_late() {
    let mut desk = Desk::new();
    desk.0.now += SignedDuration::from_secs(WEEK);
    assert_eq!((desk.claim(), desk.callbacks()), (None, vec!["document.deleted"]));
}

#[test]
fn deleting_twice_calls_back_once() {
    let mut desk = Desk::new();
    for _ in 0..2 {
        assert_eq!(desk.0.run(|draft| delete(draft, CLIENT, ID)).unwrap().status, Status::Deleted);
    }
    assert_eq!((desk.wait(WEEK), desk.callbacks(), desk.0.blobs.len()), (Status::Deleted, vec!["document.deleted"], 0));
}

#[test]
fn bad_input_is_refused_by_name() {
    for (field, value) in [("status", "Done"), ("expiresAt", "2026-03-09"), ("statusMessage", "\0"), ("message", "x")] {
        let body = json!({ "status": "Error", field: value }).to_string();
        assert_eq!(Report::parse(body.as_bytes()).unwrap_err().field, field);
    }
    assert_eq!(LeaseSeconds::new(Some(0)).unwrap_err().field, "leaseSeconds");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn two_processors_never_hold_one_document(
        steps in prop::collection::vec((0..3usize, 0..70i64, select(&["Processing", "Processing", "Completed", "Error"][..])), 1..30),
    ) {
        let (mut desk, mut leases, mut holder) = (Desk::new(), [None, None, None], None);
        for (processor, seconds, status) in steps {
            if desk.wait(seconds) == Status::Pending {
                holder = None;
            }
            if let Some(lease) = desk.claim() {
                prop_assert_eq!(holder.replace(processor), None);
                leases[processor] = Some(lease);
            } else if let Some(lease) = &leases[processor] {
                let accepted = desk.report(json!({ "status": status, "leaseId": lease })).is_ok();
                prop_assert!(!accepted || holder == Some(processor));
            }
        }
        prop_assert!(desk.callbacks().len() <= 1);
    }
}

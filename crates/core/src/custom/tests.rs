use super::*;
use crate::ledger::{Ledger, seeded};
use proptest::prelude::*;
use serde_json::json;

fn ledger() -> Ledger {
    Ledger::new("2026-03-01T12:00:00Z")
}

fn put(ledger: &mut Ledger, body: &str) -> (i64, bool) {
    let parsed = Report::parse("order", "42", body.as_bytes()).unwrap();
    let Reported { state_version, changed } = ledger.run(|draft| report(draft, &parsed)).unwrap();
    (state_version, changed)
}

#[test]
fn a_change_publishes_and_a_repeat_does_not() {
    let mut ledger = ledger();
    assert_eq!(put(&mut ledger, r#"{"state":"paid","data":{"a":1,"b":2}}"#), (1, true));
    assert_eq!(put(&mut ledger, r#"{ "data": { "b": 2.0, "a": 1 }, "state": " paid" }"#), (1, false));
    assert_eq!(put(&mut ledger, r#"{"state":"paid","data":{"a":1,"b":3}}"#), (2, true));
    assert_eq!(put(&mut ledger, r#"{"state":"paid"}"#), (3, true));
    assert_eq!(put(&mut ledger, r#"{"state":"paid","data":null}"#), (3, false));
    let first = json!({
        "id": ledger.events[0].id, "type": "order.state_changed", "createdAt": "2026-03-01T12:00:00.000Z",
        "environment": null, "stateVersion": 1, "resource": { "kind": "order", "id": "42", "state": "paid" },
        "data": { "a": 1, "b": 2 },
    });
    assert_eq!((&ledger.payloads(0)[0], ledger.events.len()), (&first, 3));
}

#[test]
fn each_environment_has_its_own_version() {
    let mut ledger = ledger();
    put(&mut ledger, r#"{"state":"paid"}"#);
    assert_eq!(put(&mut ledger, r#"{"state":"paid","environment":"staging"}"#), (1, true));
    assert_ne!(ledger.events[0].ordering_key, ledger.events[1].ordering_key);
}

#[test]
fn data_is_sent_and_read_back_as_it_was_written() {
    let (mut ledger, data) = (ledger(), r#"{"z":9999999999999999.99,"a":"\u0000"}"#);
    put(&mut ledger, &format!(r#"{{"state":"paid","data":{data}}}"#));
    let key = key("order", "42", None).unwrap();
    assert_eq!(view(&key, ledger.resources.get(&key)).unwrap().data.unwrap().get(), data);
    assert!(ledger.events[0].payload.ends_with(format!("{data}}}").as_bytes()));
    assert_eq!(view(&key, None).unwrap_err(), Halt::NotFound("resource"));
}

#[test]
fn bad_input_is_refused_by_name() {
    for (kind, id, body, field) in [
        ("an order", "1", r#"{"state":"a"}"#, "kind"),
        (&"k".repeat(250), "1", r#"{"state":"a"}"#, "kind"),
        ("order", "\0", r#"{"state":"a"}"#, "id"),
        ("order", "1", "{}", "state"),
        ("order", "1", r#"{"state":" "}"#, "state"),
        ("order", "1", r#"{"state":"a","state":"b"}"#, "state"),
        ("order", "1", r#"{"state":"a","environment":""}"#, "environment"),
        ("order", "1", r#"{"state":"a","data":"\ud800"}"#, "data"),
        ("order", "1", r#"{"state":"a","date":1}"#, "date"),
    ] {
        assert_eq!(Report::parse(kind, id, body.as_bytes()).unwrap_err().field, field, "{body}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_version_counts_the_changes(reports in prop::collection::vec((0..2, 0..2), 1..20)) {
        let mut ledger = ledger();
        for (state, data) in &reports {
            let (version, _) = put(&mut ledger, &json!({ "state": format!("s{state}"), "data": data }).to_string());
            prop_assert_eq!(version as usize, ledger.events.len());
        }
        prop_assert_eq!(ledger.events.len(), reports.chunk_by(PartialEq::eq).count());
    }
}

use super::*;
use crate::{
    fiscal::amount::{self, Amount},
    ledger::seeded,
};
use proptest::prelude::*;
use serde_json::value::RawValue;

fn cents(json: &str) -> Result<u64, String> {
    amount::read(serde_json::from_str(json).unwrap()).map(|Amount(cents)| cents)
}

#[test]
fn amounts_read_as_people_and_programs_write_them() {
    for json in ["1180.5", "1180.500", "1.1805E3", r#""1180.50""#, r#"" RD$ 1,180.50""#, r#""1.180,50""#, r#""1180,5""#]
    {
        assert_eq!(cents(json), Ok(118_050), "{json}");
    }
    assert_eq!(cents(r#""1,180,000""#), Ok(118_000_000));
    assert_eq!(cents("9999999999999999.99"), Ok(999_999_999_999_999_999));
    assert_eq!((cents("0"), cents(r#""0.00""#), cents("0e999")), (Ok(0), Ok(0), Ok(0)));
}

#[test]
fn an_amount_that_is_impossible_or_ambiguous_says_why() {
    for (json, cause) in [
        (r#""1,180""#, "ambiguous"),
        (r#""1.180""#, "ambiguous"),
        ("1180.005", "two decimals"),
        ("1e-400", "two decimals"),
        ("10000000000000000", "16 digits"),
        ("1e400", "16 digits"),
        ("-1", "negative"),
        (r#""-1.00""#, "negative"),
        (r#""11,80.00""#, "such as"),
        (r#""US$5""#, "such as"),
        (r#""""#, "such as"),
        (r#"".""#, "such as"),
        ("true", "such as"),
    ] {
        assert!(cents(json).unwrap_err().contains(cause), "{json}: {:?}", cents(json));
    }
}

#[test]
fn a_bad_value_is_refused_by_name_and_changes_nothing() {
    let mut backend = Backend::new();
    for (field, values) in [
        ("fact", json!(["invoice", null])),
        ("environment", json!(["prod", 1, null])),
        ("occurredAt", json!(["2026-03-01T12:00:00", "2026-03-01", "2026-02-30T00:00:00Z", "2062-03-01T12:00:00Z", 5])),
        ("id", json!(["", "a\0b", "..", 1.5, "x".repeat(257)])),
        ("status", json!([" ", null])),
        ("encf", json!(["E31000000001", "E31000000000ñ"])),
        ("issueDate", json!(["03/02/2026", "3-2-26", "29-02-2026", "02-13-2026", "+3-2-2026", "1-1-0026", "2026--"])),
        ("buyerRnc", json!(["1010000070", "10100000X", 101_000_007])),
        ("totalAmount", json!(["1,180", []])),
        ("printing", json!(["yes", { "pdfUrl": "https://elsewhere.test" }])),
        ("lastError", json!(["broken"])),
        ("notAfter", json!(["2027-01-01T00:00:00Z"])),
    ] {
        for value in values.as_array().unwrap() {
            assert_eq!(backend.refusal(document("queued", json!({ field: value }))).field, field, "{value}");
        }
    }
    for (fact, field) in [
        (document("queued", json!({ "lastError": { "retrying": true } })), "lastError.code"),
        (document("queued", json!({ "lastError": { "code": "A", "retrying": true, "why": 1 } })), "lastError.why"),
        (json!({ "fact": "production", "state": "authorized", "environment": "testecf" }), "environment"),
        (json!({ "fact": "annulment", "id": "n", "state": "pending" }), "state"),
        (json!({ "fact": "certification_run", "id": "r", "certificationId": "c", "passed": "no" }), "passed"),
    ] {
        assert_eq!(backend.refusal(fact).field, field);
    }
    assert_eq!(backend.ledger.resources.len(), 1);
}

#[test]
fn an_account_is_tidied_or_refused_by_name() {
    let account = |tenant: &str, rnc: &str| Account::new(ACCOUNT, tenant.into(), Some(rnc.into()), None);
    assert_eq!(account("t", "001–0000001–7").unwrap().rnc.as_deref(), Some("00100000017"));
    assert_eq!(account("t", "1-31").unwrap_err().field, "rnc");
    assert_eq!(account(" ", "131000002").unwrap_err().field, "externalTenantId");
}

#[test]
fn a_whole_number_is_the_same_id_as_its_text() {
    let mut backend = Backend::new();
    assert_eq!(backend.event(document("queued", json!({ "id": 42 })))["resource"]["id"], "42");
    assert_eq!(backend.report(document("queued", json!({ "id": " 42 " }))), NOTHING);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn every_amount_is_exact(amount in 0..10u64.pow(18)) {
        let text = format!("{}.{:02}", amount / 100, amount % 100);
        prop_assert_eq!((cents(&text), cents(&format!("\"{text}\""))), (Ok(amount), Ok(amount)));
    }

    #[test]
    fn dgii_and_iso_dates_agree(year in 1900..2100, month in 0..14, day in 0..33) {
        let read = |text: String| formats::date(&RawValue::from_string(format!("\"{text}\"")).unwrap()).ok();
        let iso = format!("{year}-{month:02}-{day:02}");
        for text in [format!("{day}-{month}-{year}"), format!("{day:02}-{month:02}-{year}"), iso.clone()] {
            prop_assert_eq!(read(text), iso.parse().ok());
        }
    }
}

use super::*;
use crate::id::BlobId;

fn error(code: &str) -> Value {
    json!({ "lastError": { "code": code, "hint": "Delegate it.", "retrying": true } })
}

fn printing() -> Value {
    json!({ "printing": { "trackId": "t-1" } })
}

fn query(backend: &Backend, id: &str) -> Value {
    json!(document_status(backend.ledger.resources.get(&document_key(ACCOUNT, Environment::Ecf, id))).unwrap())
}

#[test]
fn a_new_status_a_new_error_code_and_printing_are_the_news() {
    let mut backend = Backend::new();
    for (fact, events) in [
        (document("queued", json!({ "printingStatus": "awaiting_dgii" })), 1),
        (document("queued", terms()), 0),
        (document("queued", error("A")), 1),
        (document("queued", json!({ "lastError": { "code": "A", "retrying": false } })), 0),
        (document("queued", json!({})), 0),
        (document("queued", error("B")), 1),
        (document("queued", printing()), 1),
        (document("queued", json!({ "printing": { "trackId": "t-2" } })), 0),
        (document("sent", json!({})), 1),
    ] {
        assert_eq!(backend.report(fact.clone()).len(), events, "{fact}");
    }
}

#[test]
fn fields_left_out_keep_their_values_but_a_new_status_clears_the_error() {
    let mut backend = Backend::new();
    backend.report(document("queued", with(error("A"), json!({ "printingStatus": "awaiting_dgii" }))));
    assert_eq!(backend.event(document("queued", printing()))["resource"]["lastError"], error("A")["lastError"]);
    let url = format!("https://recado.test/partner/v1/fiscal-accounts/{ACCOUNT}/documents/d1/pdf?environment=ecf");
    let resource = json!({
        "kind": "document", "id": "d1", "state": "sent", "status": "sent",
        "printing": { "trackId": "t-1", "pdfUrl": url }, "printingStatus": "awaiting_dgii", "lastError": null,
    });
    assert_eq!(backend.event(document("sent", json!({})))["resource"], resource);
    assert_eq!(query(&backend, "d1"), with(resource, json!({ "stateVersion": 3 })));
    assert_eq!(query(&backend, "d2"), Value::Null);
}

#[test]
fn null_clears_the_error_and_the_printing_status() {
    let mut backend = Backend::new();
    backend.report(document("queued", with(error("A"), json!({ "printingStatus": "awaiting_dgii" }))));
    assert_eq!(backend.report(document("queued", json!({ "lastError": null, "printingStatus": null }))), NOTHING);
    let shown = query(&backend, "d1");
    assert_eq!((&shown["lastError"], &shown["printingStatus"]), (&Value::Null, &Value::Null));
}

#[test]
fn a_final_status_has_no_error_and_no_way_back() {
    for (typed, status) in
        [("Accepted", "accepted"), ("accepted conditionally", "accepted_conditionally"), ("REJECTED", "rejected")]
    {
        let mut backend = Backend::new();
        assert_eq!(backend.event(document(typed, error("A")))["resource"]["lastError"], Value::Null);
        assert_eq!(backend.report(document("queued", printing())), NOTHING);
        assert_eq!(backend.report(document(status, error("B"))), NOTHING);
        assert_eq!(backend.event(document(status, printing()))["resource"]["status"], status);
    }
}

#[test]
fn a_failed_transmission_has_its_reason_and_is_not_retrying() {
    let mut backend = Backend::new();
    assert_eq!(backend.refusal(document("transmission_failed", json!({}))).field, "lastError");
    assert_eq!(backend.event(document("transmission_failed", error("A")))["resource"]["lastError"]["retrying"], false);
    assert_eq!(backend.report(document("transmission_failed", json!({}))), NOTHING);
    assert_eq!(backend.report(document("queued", json!({}))).len(), 1);
}

#[test]
fn a_pdf_url_needs_the_public_url_except_in_certecf_where_it_is_null() {
    let mut backend = Backend { public_url: None, ..Backend::new() };
    assert!(backend.refusal(document("sent", printing())).problem.contains("RECADO_PUBLIC_URL"));
    assert_eq!(query(&backend, "d1"), Value::Null);
    let event = backend.event(document("sent", with(printing(), json!({ "environment": "certecf" }))));
    assert_eq!(event["resource"]["printing"], json!({ "trackId": "t-1", "pdfUrl": null }));
}

#[test]
fn the_id_in_a_pdf_url_is_one_path_segment() {
    let event = Backend::new().event(document("sent", with(printing(), json!({ "id": "F/1 ñ?" }))));
    assert!(event["resource"]["printing"]["pdfUrl"].as_str().unwrap().contains("/documents/F%2F1%20%C3%B1%3F/pdf?"));
}

#[test]
fn an_amount_in_printing_keeps_every_digit() {
    let mut backend = Backend::new();
    let fact =
        br#"{"fact":"document","environment":"ecf","occurredAt":"2026-03-01T00:00:00Z","id":"d1","status":"sent",
        "printing":{"total":9999999999999999.99}}"#;
    let fact = Report::parse(fact).unwrap();
    backend.ledger.run(|draft| report(draft, ACCOUNT, &fact, backend.public_url)).unwrap();
    let stored = backend.ledger.resources.get(&document_key(ACCOUNT, Environment::Ecf, "d1"));
    let answer = serde_json::to_vec(&document_status(stored).unwrap()).unwrap();
    for sent in [&answer, &backend.ledger.events[0].payload] {
        assert!(str::from_utf8(sent).unwrap().contains(r#""total":9999999999999999.99}"#));
    }
}

#[test]
fn a_pdf_replaces_the_last_one_and_outlives_later_facts() {
    let mut backend = Backend::new();
    let attach = |backend: &mut Backend, id, blob| {
        backend.ledger.run(|draft| attach_pdf(draft, ACCOUNT, Environment::Ecf, id, blob))
    };
    let pdf =
        |backend: &Backend| document_pdf(backend.ledger.resources.get(&document_key(ACCOUNT, Environment::Ecf, "d1")));
    assert_eq!(pdf(&backend), Err(Halt::NotFound("document")));
    backend.report(document("sent", printing()));
    assert_eq!(pdf(&backend), Ok(None));
    assert_eq!(attach(&mut backend, "d1\0", BlobId(1)), Err(Halt::NotFound("document")));
    attach(&mut backend, "d1", BlobId(1)).unwrap();
    attach(&mut backend, "d1", BlobId(2)).unwrap();
    backend.report(document("accepted", json!({})));
    assert_eq!((pdf(&backend), backend.ledger.blobs), (Ok(Some(BlobId(2))), [BlobId(2)].into()));
}

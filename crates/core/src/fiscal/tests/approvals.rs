use super::*;

fn correspondence(backend: &mut Backend, more: Value) -> Value {
    let data = &backend.event(approval(more))["data"];
    json!([data["correspondence"], data["mismatches"]])
}

#[test]
fn an_approval_as_dgii_writes_it_matches_the_clean_document() {
    let mut backend = Backend::new();
    backend.report(document("accepted", terms()));
    let event = backend.event(approval(json!({
        "environment": "eCF", "encf": "e310000000001", "issuerRnc": "1-31-00000-2", "buyerRnc": " 101-00000-7 ",
        "issueDate": "3-2-2026", "totalAmount": 1180, "state": "Rejected", "rejectionReason": "Wrong goods",
    })));
    assert_eq!(event["resource"], json!({ "kind": "commercial_approval", "id": "E310000000001", "state": "rejected" }));
    assert_eq!(
        event["data"],
        json!({ "rejectionReason": "Wrong goods", "correspondence": "matched", "mismatches": [] })
    );
    assert_eq!(backend.report(approval(json!({ "state": "rejected", "rejectionReason": "Wrong goods" }))), NOTHING);
}

#[test]
fn each_field_that_differs_is_named() {
    let mut backend = Backend::new();
    backend.report(document("accepted", terms()));
    for (field, value) in
        [("issuerRnc", "131000003"), ("issueDate", "2-3-2026"), ("totalAmount", "1180.01"), ("buyerRnc", "00101000007")]
    {
        assert_eq!(correspondence(&mut backend, json!({ field: value })), json!(["mismatch", [field]]));
    }
}

#[test]
fn a_field_that_the_document_lacks_is_skipped() {
    let mut backend = Backend::new();
    backend.report(document("accepted", json!({ "encf": "E310000000001" })));
    assert_eq!(correspondence(&mut backend, json!({ "totalAmount": 5 })), json!(["matched", []]));
}

#[test]
fn a_document_of_another_environment_is_not_found() {
    let mut backend = Backend::new();
    backend.report(document("accepted", with(terms(), json!({ "environment": "testecf" }))));
    assert_eq!(correspondence(&mut backend, json!({})), json!(["ecf_not_found", []]));
}

#[test]
fn a_reused_number_matches_the_newest_document_in_whichever_order_they_are_reported() {
    let old = document("rejected", with(terms(), json!({ "totalAmount": 1, "occurredAt": "2026-02-03T10:00:00Z" })));
    let new = document("accepted", with(terms(), json!({ "id": "d2", "occurredAt": "2026-02-03T11:00:00Z" })));
    for facts in [[&old, &new], [&new, &old]] {
        let mut backend = Backend::new();
        facts.into_iter().for_each(|fact| drop(backend.event(fact.clone())));
        backend.report(with(old.clone(), json!({ "occurredAt": "2026-02-04T00:00:00Z" })));
        assert_eq!(correspondence(&mut backend, json!({})), json!(["matched", []]));
    }
}

#[test]
fn a_document_whose_number_is_corrected_gives_the_old_one_up() {
    let mut backend = Backend::new();
    backend.report(document("queued", terms()));
    backend.report(document("queued", json!({ "encf": "E310000000002" })));
    assert_eq!(correspondence(&mut backend, json!({})), json!(["ecf_not_found", []]));
    assert_eq!(correspondence(&mut backend, json!({ "encf": "E310000000002" })), json!(["matched", []]));
}

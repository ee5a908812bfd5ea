use super::*;

fn run(id: &str, passed: bool) -> Value {
    json!({ "fact": "certification_run", "id": id, "certificationId": "c", "passed": passed })
}

fn service(state: &str, more: Value) -> Value {
    with(json!({ "fact": "dgii_service", "state": state }), more)
}

#[test]
fn an_event_has_the_payload_of_the_contract() {
    let mut backend = Backend::new();
    let event = backend.event(json!({ "fact": "annulment", "id": "n1", "state": "Uncertain", "correlationId": "c-9" }));
    let expected = json!({
        "schemaVersion": "partner.webhook.v1", "id": backend.ledger.events[0].id, "type": "annulment.state_changed",
        "createdAt": "2026-03-01T12:00:00.001Z", "externalTenantId": "tenant-1", "fiscalAccountId": ACCOUNT,
        "environment": "ecf", "stateVersion": 1, "correlationId": "c-9",
        "resource": { "kind": "annulment", "id": "n1", "state": "uncertain" },
    });
    assert_eq!(event, expected);
    assert_eq!(backend.ledger.events[0].ordering_key, Some(format!("{ACCOUNT}/ecf/annulment/n1")));
}

#[test]
fn a_test_event_has_the_usual_fields() {
    let account = Account::new(ACCOUNT, "tenant-1".into(), None, None).unwrap();
    let payload = test_payload(5.into(), at("2026-03-01T12:00:00Z"), &account, Environment::Certecf);
    let payload: Value = serde_json::from_slice(&payload).unwrap();
    let usual = Backend::new().event(json!({ "fact": "production", "state": "authorized" }));
    assert!(payload.as_object().unwrap().keys().eq(usual.as_object().unwrap().keys()));
    assert_eq!((&payload["type"], &payload["environment"]), (&json!("webhook.test"), &json!("certecf")));
}

#[test]
fn registering_again_replaces_the_account_and_keeps_its_place() {
    let mut backend = Backend::new();
    let position = backend.ledger.resources[&account_key(ACCOUNT)].position.unwrap();
    let renamed = Account::new(ACCOUNT, " tenant-2 ".into(), None, None).unwrap();
    assert_eq!(backend.ledger.run(|draft| register(draft, &renamed)), Ok(false));
    assert_eq!(backend.ledger.resources[&account_key(ACCOUNT)].position, Some(position));
    assert_eq!(backend.event(run("r", true))["externalTenantId"], "tenant-2");
}

#[test]
fn a_fact_needs_its_account() {
    let mut backend = Backend::new();
    backend.ledger.resources.clear();
    assert_eq!(backend.try_report(run("r", true)), Err(Halt::NotFound("fiscal account")));
}

#[test]
fn a_run_that_passes_completes_and_each_that_fails_fails_its_certification() {
    let mut backend = Backend::new();
    let testing = json!({ "fact": "certification", "id": "c", "state": "testing" });
    assert_eq!(brief(backend.report(testing.clone())), ["certification.state_changed c testing 1"]);
    assert_eq!(brief(backend.report(run("r1", true))), ["certification.run_completed r1 run_completed 1"]);
    assert_eq!(brief(backend.report(run("r2", false))), ["certification.state_changed c failed 2"]);
    assert_eq!(brief(backend.report(run("r3", false))), ["certification.state_changed c failed 3"]);
    assert_eq!(backend.report(with(testing.clone(), json!({ "state": "failed" }))), NOTHING);
    assert_eq!(brief(backend.report(testing)), ["certification.state_changed c testing 4"]);
    assert_eq!(backend.report(run("r2", false)), NOTHING);
}

#[test]
fn the_production_query_is_level_with_the_last_event() {
    let mut backend = Backend::new();
    let query = |backend: &Backend| json!(production(backend.ledger.resources.get(&production_key(ACCOUNT))).unwrap());
    assert_eq!(query(&backend), json!({ "state": null, "stateVersion": 0 }));
    for state in ["pending", "pending", "authorized"] {
        backend.report(json!({ "fact": "production", "state": state }));
    }
    assert_eq!(query(&backend), json!({ "state": "authorized", "stateVersion": 2 }));
}

#[test]
fn a_fact_older_than_the_last_one_seen_changes_nothing() {
    let mut backend = Backend::new();
    let fact =
        |state, day| json!({ "fact": "production", "state": state, "occurredAt": format!("2026-02-{day}T00:00:00Z") });
    backend.report(fact("authorized", 10));
    backend.report(fact("authorized", 20));
    assert_eq!(backend.report(fact("suspended", 15)), NOTHING);
}

#[test]
fn an_outage_gives_one_event_at_each_edge() {
    let (mut backend, start, end) = (Backend::new(), "2026-03-02T08:00:00Z", "2026-03-02T09:00:00Z");
    assert_eq!(backend.report(service("restored", json!({}))), NOTHING);
    let degraded = backend.event(service("degraded", json!({ "occurredAt": start, "code": "TIMEOUT" })));
    assert_eq!(degraded["data"], json!({ "since": start, "code": "TIMEOUT", "dgiiEnvironment": "ecf" }));
    assert_eq!(
        backend.report(service("degraded", json!({ "occurredAt": "2026-03-02T08:30:00Z", "code": 503 }))),
        NOTHING
    );
    let restored = backend.event(service("restored", json!({ "occurredAt": end })));
    assert_eq!(
        restored["data"],
        json!({ "since": end, "code": "TIMEOUT", "dgiiEnvironment": "ecf", "degradedSince": start })
    );
    backend.wake("2026-03-03T00:00:00Z");
    assert_eq!(backend.report(service("restored", json!({}))), NOTHING);
    let again = backend.report(service("degraded", json!({})));
    assert_eq!(brief(again), [format!("dgii.service_degraded {ACCOUNT} degraded 3")]);
}

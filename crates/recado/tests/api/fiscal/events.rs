//! The rows of the guide's table of events, but for those that timers publish.

use super::*;

#[apply(on_both_databases)]
async fn a_payload_names_its_tenant_account_environment_version_and_resource(t: TestApp) {
    let (account, start) = (Account::open(&t).await, t.clock.now());
    let fact = json!({"fact": "annulment", "id": "a1", "state": "accepted", "correlationId": "req-1"});
    let event = account.event(fact).await;
    assert_wait([start, t.clock.now()], time(&event["createdAt"]), 0.0, 0.0);
    let expected = json!({
        "schemaVersion": "partner.webhook.v1",
        "id": event["id"],
        "type": "annulment.state_changed",
        "createdAt": event["createdAt"],
        "externalTenantId": "t-1",
        "fiscalAccountId": FISCAL_ACCOUNT,
        "environment": "ecf",
        "stateVersion": 1,
        "correlationId": "req-1",
        "resource": {"kind": "annulment", "id": "a1", "state": "accepted"},
    });
    assert_eq!(event, expected);
}

#[apply(on_both_databases)]
async fn a_certificate_is_validated_once_in_each_environment(t: TestApp) {
    let (account, installed) = (Account::open(&t).await, certificate("c1", in_days(&t, 365)));
    for environment in ["testecf", "certecf", "ecf"] {
        let fact = merged(installed.clone(), json!({"environment": environment}));
        let event = account.event(fact.clone()).await;
        assert_eq!(brief(&event), "certificate.validated certificate c1 validated 1");
        assert_eq!(event["environment"], environment);
        account.no_event(fact).await;
    }
}

#[apply(on_both_databases)]
async fn a_run_that_passes_completes_and_one_that_fails_fails_its_certification(t: TestApp) {
    let account = Account::open(&t).await;
    let run = |id, passed| json!({"fact": "certification_run", "id": id, "certificationId": "k1", "passed": passed});
    for (fact, expected) in [
        (
            json!({"fact": "certification", "id": "k1", "state": "testing"}),
            "certification.state_changed certification k1 testing 1",
        ),
        (run("r1", true), "certification.run_completed certification_run r1 run_completed 1"),
        (run("r2", false), "certification.state_changed certification k1 failed 2"),
    ] {
        assert_eq!(brief(&account.event(fact).await), expected);
    }
}

#[apply(on_both_databases)]
async fn a_document_is_announced_for_a_new_status_or_a_new_reason_to_be_held_up(t: TestApp) {
    let account = Account::open(&t).await;
    let queued = account.event(document("queued", json!({"printingStatus": "awaiting_dgii"}))).await;
    assert_eq!(brief(&queued), "document.state_changed document d1 queued 1");
    let waiting = json!({"status": "queued", "printing": null, "printingStatus": "awaiting_dgii", "lastError": null});
    assert_fields(&queued["resource"], waiting);

    let error = json!({"code": "DGII_CERTIFICATE_NOT_DELEGATED", "hint": "Delegue el certificado", "retrying": true});
    let held_up = document("queued", json!({"lastError": error}));
    assert_eq!(account.event(held_up.clone()).await["resource"]["lastError"], error);
    account.no_event(held_up).await;

    let given_up = account.event(document("transmission_failed", json!({"lastError": error}))).await;
    let last_error = merged(error.clone(), json!({"retrying": false}));
    assert_fields(&given_up["resource"], json!({"status": "transmission_failed", "lastError": last_error}));

    let accepted = account.event(document("accepted", json!({"lastError": error}))).await;
    assert_eq!((&accepted["stateVersion"], &accepted["resource"]["lastError"]), (&json!(4), &Value::Null));
    account.no_event(document("queued", json!({}))).await;
}

#[apply(on_both_databases)]
async fn an_approval_brings_its_reason_and_whether_it_corresponds_with_the_issued_document(t: TestApp) {
    let account = Account::open(&t).await;
    account.event(document("accepted", terms())).await;
    let matched = account.event(approval(json!({}))).await;
    assert_eq!(brief(&matched), "document.commercial_approval_received commercial_approval E310000000001 accepted 1");
    assert_eq!(matched["data"], json!({"rejectionReason": null, "correspondence": "matched", "mismatches": []}));

    let rejection = json!({"state": "rejected", "rejectionReason": "Monto erróneo", "totalAmount": 1180.01});
    let rejected = account.event(approval(rejection)).await;
    assert_eq!(rejected["resource"]["state"], "rejected");
    let data = json!({"rejectionReason": "Monto erróneo", "correspondence": "mismatch", "mismatches": ["totalAmount"]});
    assert_eq!(rejected["data"], data);

    let unknown = account.event(approval(json!({"encf": "E310000000002"}))).await;
    assert_eq!(unknown["data"]["correspondence"], "ecf_not_found");
}

#[apply(on_both_databases)]
async fn an_annulment_has_one_of_four_results(t: TestApp) {
    let account = Account::open(&t).await;
    let annulment = |state| json!({"fact": "annulment", "id": "a1", "state": state});
    for (version, state) in (1..).zip(["uncertain", "failed", "rejected", "accepted"]) {
        let expected = format!("annulment.state_changed annulment a1 {state} {version}");
        assert_eq!(brief(&account.event(annulment(state)).await), expected);
    }
    account.post(annulment("lost")).await.expect_invalid("state");
}

#[apply(on_both_databases)]
async fn an_outage_is_announced_once_at_each_end_however_many_documents_meet_it(t: TestApp) {
    let account = Account::open(&t).await;
    let service = |state| account.dated(json!({"fact": "dgii_service", "state": state, "code": "DGII_TIMEOUT"}));
    account.no_event(service("restored")).await;

    let down = service("degraded");
    let degraded = account.event(down.clone()).await;
    assert_eq!(brief(&degraded), format!("dgii.service_degraded dgii_service {FISCAL_ACCOUNT} degraded 1"));
    assert_eq!(
        degraded["data"],
        json!({"since": down["occurredAt"], "code": "DGII_TIMEOUT", "dgiiEnvironment": "ecf"})
    );
    join_all((0..10).map(|_| account.no_event(service("degraded")))).await;

    let up = service("restored");
    let restored = account.event(up.clone()).await;
    assert_eq!(brief(&restored), format!("dgii.service_restored dgii_service {FISCAL_ACCOUNT} restored 2"));
    let data =
        merged(degraded["data"].clone(), json!({"since": up["occurredAt"], "degradedSince": down["occurredAt"]}));
    assert_eq!(restored["data"], data);
}

#[apply(on_both_databases)]
async fn a_suppliers_document_is_announced_once_under_its_id(t: TestApp) {
    let account = Account::open(&t).await;
    let received = account.event(inbound("i1", "2020-01-31")).await;
    assert_eq!(brief(&received), "document.received inbound_document i1 received 1");
    account.no_event(inbound("i1", "2020-01-31")).await;
}

#[apply(on_both_databases)]
async fn an_endpoint_that_lacks_a_type_gets_it_only_once_a_patch_adds_it(t: TestApp) {
    let account = Account::open(&t).await;
    let older = account.partner.webhook_with(json!({"eventTypes": ["document.state_changed"]})).await;
    account.event(inbound("missed", "2020-01-31")).await;
    older.change(json!({"eventTypes": ["document.state_changed", "document.received"]})).await;
    let added = account.event(inbound("added", "2020-01-31")).await;
    assert_eq!(each(&account.partner.deliveries(&format!("endpointId={}", older.id)).await, "eventId"), [id(&added)]);
    assert_eq!(older.receiver.request(1).await.json(), added);
}

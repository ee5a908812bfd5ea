use crate::support::*;

#[apply(on_both_databases)]
async fn a_test_is_queued_and_its_delivery_can_be_followed_to_success(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    partner.fiscal_account().await;
    let queued = webhook.test(json!({})).await.expect(202);

    let request = webhook.receiver.request(1).await;
    assert_signed_by(&request, &[&webhook.secret]);
    assert_eq!(request.header("Zarela-Event-Type"), "webhook.test");
    let delivery = webhook.delivery_of(request.header("Zarela-Event-Id")).await;
    assert_eq!(queued, json!({"deliveryId": delivery.id}));
    assert_eq!(delivery.reaches("succeeded", 1).await["payload"], request.json());
}

#[apply(on_both_databases)]
async fn a_test_has_the_usual_payload(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    partner.fiscal_account().await;
    webhook.test(json!({"environment": "CerteCF"})).await.expect(202);
    let request = webhook.receiver.request(1).await;
    let expected = json!({
        "schemaVersion": "partner.webhook.v1", "id": request.header("Zarela-Event-Id"), "type": "webhook.test",
        "externalTenantId": "t-1", "fiscalAccountId": FISCAL_ACCOUNT, "environment": "certecf",
    });
    assert_fields(&request.json(), expected);
    assert_shape("partner_test_event", &request.json());
}

#[apply(on_both_databases)]
async fn a_test_goes_to_its_endpoint_alone(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let (sibling, unfiltered) = (partner.webhook().await, partner.app.endpoint(json!({})).await);
    partner.fiscal_account().await;
    webhook.test(json!({})).await.expect(202);
    t.settle().await;
    assert_eq!([&webhook.receiver, &sibling.receiver, &unfiltered.receiver].map(Receiver::count), [1, 0, 0]);
}

#[apply(on_both_databases)]
async fn a_test_that_the_receiver_refuses_ends_as_failed(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    partner.fiscal_account().await;
    webhook.receiver.next([401]);
    webhook.test(json!({})).await.expect(202);
    let delivery = webhook.delivery_of(webhook.receiver.request(1).await.header("Zarela-Event-Id")).await;
    assert_mentions(text(&delivery.reaches("failed", 1).await["lastError"]["message"]), "401");
}

#[apply(on_both_databases)]
async fn a_test_needs_one_of_the_partners_own_accounts_and_a_known_environment(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    t.partner().await.fiscal_account().await;
    webhook.test(json!({})).await.expect_partner_error(404, "WEBHOOK_NOT_FOUND");
    partner.fiscal_account().await;
    for field in ["fiscalAccountId", "environment"] {
        webhook.test(json!({field: "nonsense"})).await.expect_partner_invalid(field);
    }
    assert!(partner.deliveries("").await.is_empty());
}

#[apply(on_both_databases)]
async fn a_test_waits_out_a_pause_and_proves_a_new_secret(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    partner.fiscal_account().await;
    webhook.set_status("paused").await;
    webhook.test(json!({})).await.expect(202);
    let new = webhook.new_secret(600).await;
    t.settle().await;
    assert_eq!(webhook.receiver.count(), 0);
    webhook.set_status("active").await;
    assert_signed_by(&webhook.receiver.request(1).await, &[&new, &webhook.secret]);
}

#[apply(on_both_databases)]
async fn a_test_changes_no_fiscal_state_and_is_never_taken_for_a_late_event(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    partner.fiscal_account().await;
    for _ in 0..2 {
        webhook.test(json!({"environment": "ecf"})).await.expect(202);
    }
    let requests = webhook.receiver.requests(2).await;
    assert_ne!(requests[0].json()["resource"]["id"], requests[1].json()["resource"]["id"]);
    assert_eq!(each(&listed(&partner.app.api, "/msg").await, "eventType"), ["webhook.test"; 2]);
}

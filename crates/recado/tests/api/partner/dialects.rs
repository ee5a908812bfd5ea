//! One endpoint, seen through `/partner/v1` and `/api/v1`.

use crate::support::*;

fn as_operator(partner: &Partner, webhook: &Webhook) -> Api {
    partner.app.api.at(&format!("/endpoint/{}", webhook.id))
}

#[apply(on_both_databases)]
async fn an_endpoint_has_one_id_and_one_state_in_both(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let endpoint = as_operator(&partner, &webhook).patch("", json!({"paused": true})).await.expect(200);
    assert_fields(&endpoint, json!({"id": webhook.id, "profile": "partner", "eventTypes": [EVENT_TYPE]}));
    assert_eq!(webhook.api.get("").await.expect(200)["status"], "paused");
    as_operator(&partner, &webhook).delete("").await.expect(204);
    assert_eq!(webhook.api.get("").await.expect(200)["status"], "retired");
}

#[apply(on_both_databases)]
async fn a_partner_sees_only_endpoints_of_its_profile(t: TestApp) {
    let partner = t.partner().await;
    let standard = partner.app.endpoint(json!({})).await;
    standard.delivery(&partner.app.publish().await, SUCCESS).await;
    assert!(items(&partner.api, "/webhook-endpoints").await.is_empty());
    assert!(partner.deliveries("").await.is_empty());
    let path = format!("/webhook-endpoints/{}", standard.id);
    partner.api.get(&path).await.expect_partner_error(404, "WEBHOOK_NOT_FOUND");
    partner.api.delete(&path).await.expect_partner_error(404, "WEBHOOK_NOT_FOUND");
    partner.register(&standard.receiver.url(), json!({})).await.expect(201);
}

#[apply(on_both_databases)]
async fn the_operator_too_sees_a_partners_secret_only_once(t: TestApp) {
    let partner = t.partner().await;
    let endpoint = partner.app.endpoint(json!({"profile": "partner", "eventTypes": [EVENT_TYPE]})).await;
    let secret = text(&endpoint.created["secret"]);
    partner.app.publish().await;
    assert_signed_by(&endpoint.receiver.request(1).await, &[secret]);
    assert_eq!(each(&items(&partner.api, "/webhook-endpoints").await, "id"), [&endpoint.id]);

    assert!(!endpoint.api.get("").await.text.contains(secret));
    endpoint.api.get("/secret").await.expect(403);
    // A change of profile must not be a way round.
    endpoint.api.patch("", json!({"profile": "standard"})).await;
    endpoint.api.put("", json!({"url": endpoint.receiver.url()})).await;
    assert!(!endpoint.api.get("/secret").await.text.contains(secret));
}

#[apply(on_both_databases)]
async fn the_rules_of_rotation_and_replay_bind_the_operator_too(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let endpoint = as_operator(&partner, &webhook);
    endpoint.post("/secret/rotate", json!({})).await.expect(200);
    endpoint.post("/secret/rotate", json!({})).await.expect(409);
    webhook.rotate(0).await.expect_partner_error(409, "WEBHOOK_ROTATION_IN_PROGRESS");

    let delivery = partner.failed_delivery(&webhook).await;
    let resend = partner.app.api.at(&format!("/msg/{}/endpoint/{}/resend", delivery.event_id, webhook.id));
    resend.send("POST", "", "").await.expect(202);
    delivery.reaches("succeeded", 2).await;
    resend.send("POST", "", "").await.expect(409);
}

#[apply(on_both_databases)]
async fn a_custom_header_cannot_replace_a_partners_signature(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let headers = json!({"headers": {"zarela-signature": "t=0"}});
    as_operator(&partner, &webhook).put("/headers", headers).await.expect_invalid("headers");
}

#[apply(on_both_databases)]
async fn an_endpoints_own_schedule_and_timeout_override_the_profiles(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    as_operator(&partner, &webhook).patch("", json!({"retrySchedule": [0.05], "timeoutSeconds": 1})).await.expect(200);
    webhook.receiver.next([Reply::status(500), Reply::hang()]);
    let failed = partner.publish(&webhook).await.reaches("failed", 2).await;
    assert!(failed["attemptLog"][1]["durationMs"].as_i64().unwrap() < 9_000, "{failed}");
}

#[apply(on_both_databases)]
async fn what_fails_while_the_operator_has_it_disabled_says_so_and_can_be_replayed(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    as_operator(&partner, &webhook).patch("", json!({"disabled": true})).await.expect(200);
    let delivery = partner.publish(&webhook).await;
    assert_eq!(delivery.reaches("failed", 0).await["lastError"]["code"], "WEBHOOK_ENDPOINT_DISABLED");
    webhook.set_status("active").await;
    delivery.replay().await.expect(202);
    delivery.reaches("succeeded", 1).await;
}

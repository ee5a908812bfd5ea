use crate::support::*;

#[apply(on_both_databases)]
async fn retiring_keeps_the_history_and_fails_what_is_queued(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.receiver.next([200, 500]);
    let done = partner.publish(&webhook).await;
    let history = done.reaches("succeeded", 1).await;
    let retrying = partner.publish(&webhook).await;
    retrying.reaches("pending", 1).await;
    webhook.set_status("paused").await;
    let held = partner.publish(&webhook).await;

    webhook.api.delete("").await.expect(204);
    assert_eq!(webhook.api.get("").await.expect(200)["status"], "retired");
    assert_eq!(done.read().await, history);
    for (delivery, attempts) in [(retrying, 1), (held, 0)] {
        let failed = delivery.read().await;
        assert_fields(&failed, json!({"status": "failed", "attempts": attempts, "nextAttemptAt": null}));
        assert_eq!(failed["lastError"]["code"], "WEBHOOK_ENDPOINT_RETIRED");
    }
    partner.app.publish().await;
    t.pass(DAY).await;
    assert_eq!((partner.deliveries("").await.len(), webhook.receiver.count()), (3, 2));
}

#[apply(on_both_databases)]
async fn a_retired_endpoint_takes_no_change(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    partner.fiscal_account().await;
    webhook.api.delete("").await.expect(204);
    for answer in [
        webhook.api.patch("", json!({"status": "active"})).await,
        webhook.api.patch("", json!({"name": "Back"})).await,
        webhook.rotate(0).await,
        webhook.test(json!({})).await,
    ] {
        answer.expect_partner_error(409, "WEBHOOK_ENDPOINT_RETIRED");
    }
    webhook.api.delete("").await.expect(204);
}

#[apply(on_both_databases)]
async fn the_url_can_be_registered_again_with_a_new_secret(t: TestApp) {
    let (partner, retired) = t.integrated_partner().await;
    retired.api.delete("").await.expect(204);
    let again = partner.webhook_with(json!({"url": retired.receiver.url(), "eventTypes": [EVENT_TYPE]})).await;
    assert!(again.id != retired.id && again.secret != retired.secret);
    partner.app.publish().await;
    assert_signed_by(&retired.receiver.request(1).await, &[&again.secret]);
    assert_eq!(each(&items(&partner.api, "/webhook-endpoints").await, "status"), ["active", "retired"]);
}

#[apply(on_both_databases)]
async fn an_attempt_that_is_open_at_retirement_is_recorded_truly_and_not_retried(t: TestApp) {
    for (status, outcome) in [(200, "succeeded"), (500, "failed")] {
        let ((partner, webhook), gate) = (t.integrated_partner().await, Gate::default());
        webhook.receiver.always(Reply::status(status).after(&gate));
        let delivery = partner.publish(&webhook).await;
        webhook.receiver.requests(1).await;
        webhook.api.delete("").await.expect(204);
        gate.open();
        assert_eq!(delivery.reaches(outcome, 1).await["attemptLog"][0]["responseStatus"], status);
        t.pass(DAY).await;
        assert_eq!(webhook.receiver.count(), 1);
    }
}

#[apply(on_both_databases)]
async fn publishes_that_race_a_retirement_leave_nothing_waiting(t: TestApp) {
    for _ in 0..5 {
        let (partner, webhook) = t.integrated_partner().await;
        webhook.set_status("paused").await;
        let publishes = || join_all((0..15).map(|_| partner.app.publish()));
        tokio::join!(publishes(), webhook.api.delete(""), publishes()).1.expect(204);
        eventually(async || partner.deliveries("status=pending").await, Vec::is_empty).await;
        assert_eq!(webhook.receiver.count(), 0);
    }
}

#[apply(on_both_databases)]
async fn a_backlog_longer_than_one_transaction_fails_whole(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.set_status("paused").await;
    let batch = json!({"messages": vec![merged(message(), json!({"app": partner.app.id})); 900]});
    for _ in 0..5 {
        t.api.post("/msg/batch", batch.clone()).await.expect(202);
    }
    webhook.api.delete("").await.expect(204);
    eventually(async || partner.deliveries("status=pending&limit=1").await, Vec::is_empty).await;
    assert_eq!(partner.deliveries("limit=1").await[0]["lastError"]["code"], "WEBHOOK_ENDPOINT_RETIRED");
    assert_eq!(webhook.receiver.count(), 0);
}

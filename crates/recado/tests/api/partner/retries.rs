use crate::support::*;

/// A delivery to a new endpoint that always gives this reply.
async fn delivery_against(t: &TestApp, reply: impl Into<Reply>) -> (Webhook, Delivery) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.receiver.always(reply);
    let delivery = partner.publish(&webhook).await;
    (webhook, delivery)
}

#[track_caller]
fn assert_last_error(delivery: &Value, code: &str, words: &str) {
    assert_eq!(delivery["lastError"]["code"], code);
    assert_mentions(text(&delivery["lastError"]["message"]), words);
}

#[apply(on_both_databases)]
async fn any_2xx_succeeds_and_is_not_sent_again(t: TestApp) {
    for status in [200, 201, 202, 204, 299] {
        let (webhook, delivery) = delivery_against(&t, status).await;
        assert_fields(&delivery.reaches("succeeded", 1).await, json!({"lastError": null, "nextAttemptAt": null}));
        t.pass(3600).await;
        assert_eq!(webhook.receiver.count(), 1);
    }
}

#[apply(on_both_databases)]
async fn a_408_a_429_and_any_5xx_are_retried(t: TestApp) {
    for status in [408, 429, 500, 502, 503, 599] {
        let (webhook, delivery) = delivery_against(&t, status).await;
        assert_last_error(&delivery.reaches("pending", 1).await, "WEBHOOK_HTTP_STATUS", &status.to_string());
        webhook.receiver.always(200);
        delivery.retry_after(&t, 1..=1).await;
        delivery.reaches("succeeded", 2).await;
    }
}

#[apply(on_both_databases)]
async fn network_errors_are_retried(t: TestApp) {
    let (partner, closed) = (t.partner().await, ClosedPort::reserve());
    let (untrusted, rude) = (Receiver::start_tls(&Authority::generate()).await, Receiver::start().await);
    rude.always(Reply::hang_up());
    for (url, code, words) in [
        (closed.url(), "WEBHOOK_CONNECTION_FAILED", "refused"),
        (rude.url(), "WEBHOOK_CONNECTION_CLOSED", "closed"),
        (untrusted.url(), "WEBHOOK_TLS_FAILED", "certificate"),
    ] {
        let webhook = partner.webhook_with(json!({"url": url, "eventTypes": [EVENT_TYPE]})).await;
        let delivery = partner.publish(&webhook).await;
        delivery.retry_after(&t, 1..=1).await;
        assert_last_error(&delivery.reaches("pending", 2).await, code, words);
    }
}

#[apply(on_both_databases)]
async fn an_answer_that_is_not_http_is_retried_until_the_attempts_run_out(t: TestApp) {
    let (_webhook, delivery) = delivery_against(&t, 9999).await;
    delivery.retry_after(&t, 1..=7).await;
    assert_last_error(&delivery.reaches("failed", 8).await, "WEBHOOK_INVALID_RESPONSE", "HTTP");
}

#[apply(on_both_databases)]
async fn a_request_times_out_after_ten_seconds_and_is_retried(t: TestApp) {
    let (_webhook, delivery) = delivery_against(&t, Reply::hang()).await;
    let waiting = delivery.reaches("pending", 1).await;
    assert_last_error(&waiting, "WEBHOOK_TIMEOUT", "10");
    assert!((9_990..13_000).contains(&waiting["attemptLog"][0]["durationMs"].as_i64().unwrap()), "{waiting}");
}

#[apply(on_both_databases)]
async fn any_other_4xx_fails_at_once_and_leaves_the_endpoint_active(t: TestApp) {
    for status in [400, 401, 403, 404, 409, 410, 422] {
        let (webhook, delivery) = delivery_against(&t, status).await;
        let failed = delivery.reaches("failed", 1).await;
        assert_last_error(&failed, "WEBHOOK_HTTP_STATUS", &status.to_string());
        assert_eq!(failed["nextAttemptAt"], Value::Null);
        t.pass(3600).await;
        assert_eq!(webhook.receiver.count(), 1);
        assert_eq!(webhook.api.get("").await.expect(200)["status"], "active");
    }
}

#[apply(on_both_databases)]
async fn a_redirect_is_not_followed_and_fails_at_once(t: TestApp) {
    let elsewhere = Receiver::start().await;
    for status in [301, 302, 307, 308] {
        let (_webhook, delivery) =
            delivery_against(&t, Reply::status(status).header("Location", &elsewhere.url())).await;
        assert_last_error(&delivery.reaches("failed", 1).await, "WEBHOOK_REDIRECT", &elsewhere.url());
    }
    assert_eq!(elsewhere.count(), 0);
}

#[apply(on_both_databases)]
async fn a_reply_over_64_kib_fails_at_once_whatever_its_status(t: TestApp) {
    let (_webhook, delivery) = delivery_against(&t, Reply::status(200).body(vec![b'x'; 65_536])).await;
    delivery.reaches("succeeded", 1).await;
    for status in [200, 503] {
        for reply in [Reply::status(status).body(vec![b'x'; 65_537]), Reply::status(status).flood()] {
            let (_webhook, delivery) = delivery_against(&t, reply).await;
            assert_last_error(&delivery.reaches("failed", 1).await, "WEBHOOK_RESPONSE_TOO_LARGE", &status.to_string());
        }
    }
}

#[apply(on_both_databases)]
async fn a_destination_that_is_not_public_fails_at_once(mut t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    t.storage.unset("allow-destinations");
    t.restart().await;
    let failed = partner.publish(&webhook).await.reaches("failed", 1).await;
    assert_last_error(&failed, "WEBHOOK_DESTINATION_NOT_ALLOWED", "public");
    assert_eq!(webhook.receiver.count(), 0);
}

#[apply(on_both_databases)]
async fn eight_attempts_take_about_21_minutes_whatever_retry_after_says(t: TestApp) {
    let (webhook, delivery) = delivery_against(&t, Reply::status(429).header("Retry-After", "3000")).await;
    for (index, wait) in [10.0, 20.0, 40.0, 80.0, 160.0, 320.0, 640.0].into_iter().enumerate() {
        let waiting = delivery.reaches("pending", index + 1).await;
        let due = time(&waiting["nextAttemptAt"]);
        assert_wait([time(&waiting["attemptLog"][index]["startedAt"]), t.clock.now()], due, wait, wait + 1.0);
        t.advance_to(due);
    }
    let failed = delivery.reaches("failed", 8).await;
    assert_eq!(time(&failed["attemptLog"][7]["startedAt"]).duration_since(time(&failed["createdAt"])).as_mins(), 21);
    t.pass(DAY).await;
    assert_eq!(webhook.receiver.count(), 8);
}

#[apply(on_both_databases)]
async fn weeks_of_failure_never_disable_the_endpoint(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    for _ in 0..10 {
        partner.failed_delivery(&webhook).await;
        t.pass(2 * DAY).await;
    }
    partner.publish(&webhook).await.reaches("succeeded", 1).await;
}

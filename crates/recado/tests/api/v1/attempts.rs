use crate::support::*;

const MANUAL: i64 = 1;

#[apply(on_both_databases)]
async fn each_attempt_is_on_record_with_its_answer(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [0]})).await;
    endpoint.receiver.next([Reply::status(503).body("busy"), Reply::status(200).body("thanks")]);
    let message = app.publish().await;
    let attempts = endpoint.attempts(2).await;
    assert_shape("attempts", &json!(attempts));
    for attempt in &attempts {
        assert_fields(attempt, json!({"msgId": message, "endpointId": endpoint.id, "url": endpoint.receiver.url()}));
        assert_eq!(&app.api.get(&format!("/msg/{message}/attempt/{}", id(attempt))).await.expect(200), attempt);
    }
    assert!(listed(&app.api, &format!("/attempt/msg/{message}")).await.iter().rev().eq(&attempts));
}

#[apply(on_both_databases)]
async fn attempts_filter_by_status_class_endpoint_type_and_channel(t: TestApp) {
    let (app, good) = t.customer(json!({})).await;
    let bad = app.endpoint(json!({"retrySchedule": []})).await;
    bad.receiver.always(404);
    let message = app.publish_with(json!({"channels": ["north"]})).await;
    let (success, failure) = (id(&good.attempt(1).await), id(&bad.attempt(1).await));
    let (of_message, of_bad) = (format!("/attempt/msg/{message}"), format!("/attempt/endpoint/{}", bad.id));
    for (path, query, expected) in [
        (&of_message, "status=0", Some(&success)),
        (&of_message, "status=2", Some(&failure)),
        (&of_message, "status_code_class=200", Some(&success)),
        (&of_message, "status_code_class=400", Some(&failure)),
        (&of_message, "status_code_class=500", None),
        (&of_message, &format!("endpoint_id={}", good.id), Some(&success)),
        (&of_bad, "status=0", None),
        (&of_bad, "event_types=order.paid&channel=north", Some(&failure)),
        (&of_bad, "event_types=other", None),
        (&of_bad, "channel=south", None),
    ] {
        let ids = listed_ids(&app.api, &format!("{path}?{query}")).await;
        assert_eq!(ids, Vec::from_iter(expected.cloned()), "{query}");
    }
}

#[apply(on_both_databases)]
async fn an_endpoint_lists_its_messages_by_status(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    endpoint.receiver.next([200, 500, 500]);
    let succeeded = endpoint.delivery(&app.publish().await, SUCCESS).await;
    let failed = endpoint.delivery(&app.publish().await, FAIL).await;
    endpoint.change(json!({"retrySchedule": [600]})).await;
    let waiting = endpoint.delivery(&app.publish().await, SENDING).await;
    endpoint.attempts(3).await;
    for (status, delivery) in [(SUCCESS, succeeded), (FAIL, failed), (SENDING, waiting)] {
        assert_eq!(listed_ids(&endpoint.api, &format!("/msg?status={status}")).await, [id(&delivery)]);
    }
    assert_shape("endpoint_messages", &endpoint.api.get("/msg").await.expect(200));
}

#[apply(on_both_databases)]
async fn a_message_lists_its_endpoints_with_their_status(t: TestApp) {
    let (app, good) = t.customer(json!({})).await;
    let bad = app.endpoint(json!({"retrySchedule": []})).await;
    bad.receiver.always(500);
    let message = app.publish().await;
    tokio::join!(good.attempts(1), bad.attempts(1));
    let endpoints = listed(&app.api, &format!("/msg/{message}/endpoint")).await;
    assert_eq!(each(&endpoints, "id"), [&good.id, &bad.id]);
    assert_eq!(each(&endpoints, "statusText"), ["success", "fail"]);
    assert_shape("message_endpoint", &endpoints[0]);
}

#[apply(on_both_databases)]
async fn a_resend_is_one_manual_attempt(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.receiver.next([200, 500]);
    let message = app.publish().await;
    endpoint.attempts(1).await;
    assert_eq!(endpoint.resend(&message).await.expect(202), json!({}));
    assert_fields(&endpoint.attempt(2).await, json!({"triggerType": MANUAL, "status": FAIL}));
    t.pass(DAY).await;
    assert_eq!(endpoint.receiver.count(), 2);
}

#[apply(on_both_databases)]
async fn a_resend_rescues_a_failed_delivery(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    endpoint.receiver.next([500]);
    let message = app.publish().await;
    endpoint.delivery(&message, FAIL).await;
    endpoint.resend(&message).await.expect(202);
    endpoint.delivery(&message, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn a_failed_resend_leaves_the_retries_going(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600, 600]})).await;
    endpoint.receiver.next([500, 500]);
    let message = app.publish().await;
    endpoint.attempts(1).await;
    endpoint.resend(&message).await.expect(202);
    t.advance_to(endpoint.next_attempt(&message, 2).await);
    endpoint.delivery(&message, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn a_resend_skips_the_filters(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"channels": ["north"]})).await;
    let message = app.publish().await;
    endpoint.resend(&message).await.expect(202);
    assert_eq!(endpoint.receiver.request(1).await.header("webhook-id"), message);
}

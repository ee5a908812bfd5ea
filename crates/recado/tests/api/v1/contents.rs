//! Raw payloads, tags, retention, and erasing.

use crate::support::*;

fn raw(text: &str, headers: Value) -> Value {
    json!({"payload": {}, "transformationsParams": {"rawPayload": text, "headers": headers}})
}

#[apply(on_both_databases)]
async fn a_raw_payload_is_sent_with_its_type_read_back_and_resent(t: TestApp) {
    const XML: &str = "<order>\0ñ</order>\r\n";
    let (app, endpoint) = t.customer(json!({})).await;
    let message = app.publish_with(raw(XML, json!({"Content-Type": "text/xml; charset=utf-8"}))).await;
    endpoint.attempts(1).await;
    endpoint.resend(&message).await.expect(202);
    for request in endpoint.receiver.requests(2).await {
        assert_eq!((request.text(), request.header("content-type")), (XML, "text/xml; charset=utf-8"));
        assert_eq!(request.header("webhook-signature"), request.standard_signature(&[&endpoint.secret().await]));
    }
    let read = app.api.get(&format!("/msg/{message}")).await.expect(200);
    assert_fields(&read, json!({"payload": {}, "rawPayload": XML, "contentType": "text/xml; charset=utf-8"}));
}

#[apply(on_both_databases)]
async fn a_raw_payload_that_is_a_json_object_reads_back_as_one(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let message = app.publish_with(raw(" {\"b\": 1}\n", Value::Null)).await;
    let request = endpoint.receiver.request(1).await;
    assert_eq!((request.text(), request.header("content-type")), (" {\"b\": 1}\n", "application/json"));
    assert_eq!(app.api.get(&format!("/msg/{message}")).await.expect(200)["payload"], json!({"b": 1}));
}

#[apply(on_both_databases)]
async fn what_a_publish_can_not_honour_is_refused(t: TestApp) {
    let app = t.application().await;
    let later = t.clock.now() + SignedDuration::from_hours(2);
    for (field, fields) in [
        ("rawPayload", json!({"transformationsParams": {"rawPayload": "beside a payload"}})),
        ("headers", raw("a", json!({"x-other": "1"}))),
        ("content-type", raw("a", json!({"content-type": "text/xml\r\nHost: other"}))),
        ("mode", json!({"transformationsParams": {"mode": "fast"}})),
        ("tags", json!({"tags": ["a,b"]})),
        ("payloadRetentionPeriod", json!({"payloadRetentionPeriod": 91})),
        ("payloadRetentionHours", json!({"payloadRetentionPeriod": 5, "payloadRetentionHours": 5})),
        ("deliverAt", json!({"payloadRetentionHours": 1, "deliverAt": later})),
    ] {
        app.api.post("/msg", merged(message(), fields)).await.expect_invalid(field);
    }
    assert!(listed(&app.api, "/msg").await.is_empty());
}

#[apply(on_both_databases)]
async fn tags_filter_every_list_and_are_no_channels(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let tagged = app.publish_with(json!({"tags": ["eu", "#1/a"], "channels": ["us"]})).await;
    app.publish_with(json!({"tags": ["us", "europe"]})).await;
    endpoint.attempts(2).await;
    assert_fields(&listed(&app.api, "/msg?tag=%231/a").await[0], json!({"tags": ["eu", "#1/a"], "channels": ["us"]}));
    assert_eq!(listed_ids(&app.api, "/msg?channel=us").await, [&*tagged]);
    assert_eq!(listed_ids(&endpoint.api, "/msg?tag=eu").await, [&*tagged]);

    let path = format!("/attempt/endpoint/{}?tag=eu&with_msg=true&expanded_statuses=true", endpoint.id);
    let [attempt] = &listed(&app.api, &path).await[..] else { panic!("one attempt has that tag") };
    assert_fields(&attempt["msg"], json!({"id": tagged, "payload": {}}));
    assert!(listed(&app.api, &format!("{path}&status=4")).await.is_empty());
}

#[apply(on_both_databases)]
async fn an_expunged_payload_is_not_shown_retried_or_resent(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [60, 60]})).await;
    endpoint.receiver.next([500]);
    let message = app.publish().await;
    let due = endpoint.next_attempt(&message, 1).await;
    app.api.delete(&format!("/msg/{message}/content")).await.expect(204);
    assert_eq!(app.api.get(&format!("/msg/{message}")).await.expect(200)["payload"], json!({"expired": true}));
    endpoint.resend(&message).await.expect_error(400, "missing_payload");

    t.advance_to(due);
    assert_eq!(endpoint.delivery(&message, FAIL).await["lastFailure"]["cause"], "PAYLOAD_ERASED");
    let next = app.publish().await;
    assert_eq!(endpoint.receiver.request(2).await.header("webhook-id"), next);
    t.application().await.api.delete(&format!("/msg/{next}/content")).await.expect(404);
}

#[apply(on_both_databases)]
async fn a_payload_that_waits_in_memory_is_erased_there_too(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"maxInFlight": 1, "timeoutSeconds": 120})).await;
    let gate = Gate::default();
    endpoint.receiver.next([Reply::status(200).after(&gate)]);
    app.publish().await;
    endpoint.receiver.request(1).await;
    let waiting = app.publish().await;
    app.api.delete(&format!("/msg/{waiting}/content")).await.expect(204);
    gate.open();
    assert_eq!(endpoint.delivery(&waiting, FAIL).await["lastFailure"]["cause"], "PAYLOAD_ERASED");
}

#[apply(on_both_databases)]
async fn an_expunged_response_leaves_the_attempt_on_record(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let path = format!("/msg/{}/attempt/{}", app.publish().await, id(&endpoint.attempt(1).await));
    app.api.delete(&format!("{path}/content")).await.expect(204);
    assert_fields(&app.api.get(&path).await.expect(200), json!({"response": "EXPUNGED", "responseStatusCode": 204}));
    assert_eq!(listed(&t.api, "/audit").await[0]["action"], "attempt.response_expunged");
}

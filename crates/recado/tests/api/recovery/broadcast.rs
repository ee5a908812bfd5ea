use crate::support::*;

#[apply(on_both_databases)]
async fn a_broadcast_reaches_every_application_once_across_a_restart(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let unmoved = app.endpoint(json!({"channels": ["other"]})).await;
    join_all((0..10).map(async |_| {
        for _ in 0..14 {
            t.application().await;
        }
    }))
    .await;
    t.application().await.api.delete("").await.expect(204);
    t.application().await.publish_with(json!({"eventId": "notice"})).await;

    let body = format!(r#"{{"eventType":"notice","eventId":"notice","payload":{AWKWARD_PAYLOAD}}}"#);
    let started = t.with_scope("publish").await.send("POST", "/msg/broadcast", body).await;
    t.restart().await;
    let task = t.ended(started).await;
    assert_fields(&task, json!({"task": "message.broadcast", "status": "finished"}));
    assert_fields(&task["data"], json!({"messagesSent": 141, "skipped": 1}));
    assert_eq!(t.storage.count("message WHERE event_type = 'notice'"), 141);
    assert_eq!(t.storage.count("task WHERE work LIKE '%1e400%'"), 0);
    assert_eq!(endpoint.receiver.request(1).await.text(), AWKWARD_PAYLOAD);
    assert_eq!(listed(&unmoved.api, "/msg").await.len(), 0);
}

#[apply(on_both_databases)]
async fn a_broadcast_is_checked_before_it_starts(t: TestApp) {
    t.api.post("/msg/broadcast", merged(message(), json!({"eventType": "a b"}))).await.expect_invalid("eventType");
    t.api.post("/msg/broadcast", merged(message(), json!({"app": "one"}))).await.expect(422);
    t.with_scope("read").await.post("/msg/broadcast", message()).await.expect(403);
    assert_eq!(t.storage.count("task"), 0);
}

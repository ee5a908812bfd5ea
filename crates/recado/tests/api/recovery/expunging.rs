use crate::support::*;

#[apply(on_both_databases)]
async fn expunging_all_erases_one_applications_payloads_and_sends_none_empty(t: TestApp) {
    let ((app, endpoint), other) = (t.customer(json!({})).await, t.application().await);
    endpoint.change(json!({"disabled": true})).await;
    t.publish_many(&app, 499).await;
    endpoint.change(json!({"disabled": false, "paused": true})).await;
    let (waiting, _kept) = (app.publish().await, other.publish().await);

    let task = t.ended(app.api.post("/msg/expunge-all-contents", json!({})).await).await;
    assert_eq!((&task["task"], &task["data"]["messagesPurged"]), (&json!("application.purge_content"), &json!(500)));
    assert_eq!(t.storage.count("message WHERE payload IS NOT NULL"), 1);

    endpoint.change(json!({"paused": false})).await;
    assert_eq!(endpoint.delivery(&waiting, FAIL).await["lastFailure"]["cause"], "PAYLOAD_ERASED");
    let recovery = t.ended(endpoint.replay("recover", json!({})).await).await;
    assert_fields(&recovery["data"], json!({"messagesSent": 0, "skipped": 500}));
    assert_eq!(endpoint.receiver.count(), 0);
}

#[apply(on_both_databases)]
async fn bulk_expunge_answers_for_each_name_and_stays_in_its_application(t: TestApp) {
    let (app, other) = (t.application().await, t.application().await);
    let (first, foreign) = (app.publish().await, other.publish().await);
    app.publish_with(json!({"eventId": "order-1"})).await;
    app.publish().await;
    let answer = app.api.post("/msg/bulk-expunge", json!({"ids": [first, "order-1", foreign, "\0"]})).await.expect(200);
    assert_eq!(
        answer["results"],
        json!({first: "expunged", "order-1": "expunged", foreign: "not-found", "\0": "not-found"})
    );
    assert_eq!(t.storage.count("message WHERE payload IS NULL"), 2);
}

#[apply(on_both_databases)]
async fn a_payload_that_waits_in_memory_is_not_sent_after_expunging_all_or_past_its_own_period(t: TestApp) {
    for by_task in [true, false] {
        let (app, endpoint) = t.customer(json!({"maxInFlight": 1, "timeoutSeconds": 120})).await;
        let gate = Gate::default();
        endpoint.receiver.next([Reply::status(200).after(&gate)]);
        app.publish().await;
        endpoint.receiver.request(1).await;
        let waiting = app.publish_with(json!({"payloadRetentionHours": 1})).await;
        if by_task {
            t.ended(app.api.post("/msg/expunge-all-contents", json!({})).await).await;
        } else {
            t.advance(3600);
        }
        gate.open();
        assert_eq!(endpoint.delivery(&waiting, FAIL).await["lastFailure"]["cause"], "PAYLOAD_ERASED");
        assert_eq!(endpoint.receiver.count(), 1);
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn erased_bytes_leave_the_sqlite_file() {
    let mut t = TestApp::on(Storage::sqlite()).await;
    let (app, mut ids) = (t.application().await, Vec::new());
    for copies in [1, 50, 100, 100, 100, 5000] {
        ids.push(app.publish_text(&json!({"secret": "erase-marker ".repeat(copies)}).to_string()).await);
    }
    app.publish_text(r#"{"other":"keep-marker"}"#).await;
    app.api.post("/msg/bulk-expunge", json!({"ids": ids})).await.expect(200);
    t.stop().await;
    let stored = t.storage.contents();
    assert!(stored.holds("keep-marker") && !stored.holds("erase-marker"));
}

#[apply(on_both_databases)]
async fn a_backlog_of_erased_payloads_is_not_held_against_the_receiver(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"paused": true})).await;
    for _ in 0..2 {
        t.publish_many(&app, 1000).await;
    }
    t.ended(app.api.post("/msg/expunge-all-contents", json!({})).await).await;
    endpoint.change(json!({"paused": false})).await;
    eventually(async || t.storage.count("pending"), |&count| count == 0).await;
    endpoint.delivery(&app.publish().await, SUCCESS).await;
}

use crate::support::*;

/// Publishes a message that the receiver answers with `status`, and waits for its delivery to end.
async fn answered(app: &Application, endpoint: &Endpoint, status: u16, fields: Value) -> String {
    endpoint.receiver.next([status]);
    let message = app.publish_with(fields).await;
    endpoint.delivery(&message, if status == 200 { SUCCESS } else { FAIL }).await;
    message
}

/// Runs a replay to its end, and returns the messages that it made arrive.
async fn replayed(t: &TestApp, endpoint: &Endpoint, route: &str, fields: Value) -> Vec<String> {
    let before = endpoint.receiver.count();
    let task = t.ended(endpoint.replay(route, fields).await).await;
    assert_eq!(task["status"], "finished", "{task}");
    let count = before + task["data"]["messagesSent"].as_u64().unwrap() as usize;
    endpoint.attempts(count).await;
    sorted(endpoint.received(count).await.split_off(before))
}

#[apply(on_both_databases)]
async fn recover_sends_the_failures_of_its_span_and_is_audited(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    answered(&app, &endpoint, 500, json!({})).await;
    let since = t.clock.now();
    let failed = answered(&app, &endpoint, 500, json!({})).await;
    answered(&app, &endpoint, 200, json!({})).await;
    endpoint.change(json!({"retrySchedule": [DAY]})).await;
    endpoint.receiver.next([500]);
    let waiting = app.publish().await;
    endpoint.attempts(4).await;
    app.publish_with(json!({"deliverAt": since + SignedDuration::from_hours(24)})).await;
    let until = t.clock.now();
    endpoint.change(json!({"retrySchedule": []})).await;
    answered(&app, &endpoint, 500, json!({})).await;

    assert_eq!(replayed(&t, &endpoint, "recover", json!({"since": since, "until": until})).await, [failed, waiting]);
    let task = listed(&t.api, "/background-task?task=endpoint.recover&status=finished").await.remove(0);
    assert_fields(&task["data"], json!({"appId": app.id, "endpointId": endpoint.id, "messagesSent": 2}));
    assert_eq!(listed(&t.api, "/background-task?status=running").await, [] as [Value; 0]);
    let entry = listed(&t.api, "/audit").await.remove(0);
    assert_eq!((&entry["action"], &entry["detail"]["taskId"]), (&json!("endpoint.replayed"), &task["id"]));
    endpoint.replay("recover", json!({"since": until, "until": since})).await.expect_invalid("until");
}

#[apply(on_both_databases)]
async fn replay_missing_sends_what_passes_the_filters_and_was_never_attempted(t: TestApp) {
    let app = t.application().await;
    let earlier = app.publish().await;
    app.publish_with(json!({"payload": {"total": 0}})).await;
    let endpoint = app.endpoint(json!({"filter": "payload.total > 0", "retrySchedule": []})).await;
    answered(&app, &endpoint, 200, json!({})).await;
    answered(&app, &endpoint, 500, json!({})).await;
    endpoint.change(json!({"disabled": true})).await;
    let while_disabled = app.publish().await;
    endpoint.replay("replay-missing", json!({})).await.expect_error(409, "conflict");
    endpoint.change(json!({"disabled": false})).await;

    assert_eq!(replayed(&t, &endpoint, "replay-missing", json!({})).await, [earlier, while_disabled]);
    assert_eq!(replayed(&t, &endpoint, "replay-missing", json!({})).await, [""; 0]);
}

#[apply(on_both_databases)]
async fn bulk_replay_honours_each_criterion(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    let mut messages = Vec::new();
    for (status, fields) in
        [(404, json!({})), (500, json!({})), (200, json!({"eventType": "a"})), (200, json!({"channels": ["b"]}))]
    {
        messages.push(answered(&app, &endpoint, status, fields).await);
    }
    let criteria = [
        json!({"statusCodeClass": 400}),
        json!({"status": FAIL}),
        json!({"eventTypes": ["a"]}),
        json!({"channel": "b"}),
    ];
    for (criterion, message) in criteria.into_iter().zip(&messages) {
        assert_eq!(replayed(&t, &endpoint, "bulk-replay", criterion).await, [&**message]);
    }
    assert_eq!(replayed(&t, &endpoint, "bulk-replay", json!({})).await, messages);
}

#[apply(on_both_databases)]
async fn a_partner_endpoint_gets_only_failures_and_only_while_active(t: TestApp) {
    t.event_type(EVENT_TYPE).await;
    let (app, endpoint) = t.customer(json!({"profile": "partner", "eventTypes": [EVENT_TYPE]})).await;
    answered(&app, &endpoint, 200, json!({})).await;
    let failed = answered(&app, &endpoint, 400, json!({})).await;
    endpoint.replay("replay-missing", json!({})).await.expect_error(409, "conflict");
    endpoint.replay("bulk-replay", json!({"status": SUCCESS})).await.expect_error(409, "conflict");
    endpoint.change(json!({"paused": true})).await;
    endpoint.replay("recover", json!({})).await.expect_error(409, "conflict");
    endpoint.change(json!({"paused": false})).await;

    assert_eq!(t.ended(endpoint.replay("bulk-replay", json!({})).await).await["data"]["messagesSent"], 1);
    endpoint.delivery(&failed, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn a_long_replay_goes_on_after_a_restart_and_queues_each_message_once(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({"disabled": true})).await;
    for _ in 0..11 {
        t.publish_many(&app, 1000).await;
    }
    endpoint.change(json!({"disabled": false, "paused": true})).await;
    let started = endpoint.replay("recover", json!({})).await;
    t.stop().await;
    assert_eq!(t.storage.count("task WHERE running"), 1, "the stop was meant to come in mid-task");
    t.start().await;
    assert_eq!(t.ended(started).await["data"]["messagesSent"], 11_000);
    assert_eq!((t.storage.count("pending"), t.storage.count("finished")), (11_000, 0));
}

#[apply(on_both_databases)]
async fn a_replay_to_an_ordered_endpoint_keeps_the_order(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"disabled": true, "ordered": true})).await;
    let published = t.publish_many(&app, 20).await;
    endpoint.change(json!({"disabled": false})).await;
    endpoint.replay("recover", json!({})).await.expect(202);
    assert_eq!(endpoint.received(20).await, published);
}

#[apply(on_both_databases)]
async fn twenty_tasks_run_at_once_and_each_fails_with_its_reason_when_the_endpoint_is_disabled(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"disabled": true})).await;
    for _ in 0..8 {
        t.publish_many(&app, 1000).await;
    }
    endpoint.change(json!({"disabled": false, "paused": true})).await;
    let mut started = join_all((0..22).map(|_| endpoint.replay("recover", json!({})))).await;
    endpoint.change(json!({"disabled": true})).await;
    started.sort_by_key(|answer| answer.status);
    started.drain(20..).for_each(|refused| refused.expect_error(409, "conflict"));
    for answer in started {
        let task = t.ended(answer).await;
        assert_eq!(task["status"], "failed");
        assert_mentions(text(&task["data"]["error"]), "not active");
    }
    assert_eq!(listed(&t.api, "/background-task?status=failed").await.len(), 20);
    app.api.post("/msg/expunge-all-contents", json!({})).await.expect(202);
}

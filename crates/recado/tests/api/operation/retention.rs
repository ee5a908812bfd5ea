use crate::support::*;

async fn until_gone(api: &Api, path: &str) {
    eventually(async || api.get(path).await.status, |&status| status == 404).await;
}

async fn publish_many(t: &TestApp, app: &Application, thousands: usize) {
    let batch = json!({"messages": vec![merged(message(), json!({"app": app.id})); 1000]});
    for _ in 0..thousands {
        t.api.post("/msg/batch?with_content=false", batch.clone()).await.expect(202);
    }
}

#[apply(on_both_databases)]
async fn a_failed_delivery_can_be_replayed_for_ninety_days_and_then_leaves_no_trace(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    endpoint.receiver.always(500);
    let keyed = app.api.with("Idempotency-Key", "once");
    let old = id(&keyed.post("/msg", message()).await.expect(202));
    endpoint.delivery(&old, FAIL).await;

    t.pass(89 * DAY).await;
    assert_eq!(id(&keyed.post("/msg", message()).await.expect(202)), old);
    endpoint.resend(&old).await.expect(202);
    endpoint.attempts(2).await;
    let young = app.publish().await;
    endpoint.delivery(&young, FAIL).await;

    t.advance(2 * DAY);
    until_gone(&app.api, &format!("/msg/{old}")).await;
    assert_eq!(listed_ids(&endpoint.api, "/msg").await, [&*young]);
    assert_eq!(each(&endpoint.attempts(0).await, "msgId"), [&young]);
    assert_eq!(t.storage.count("finished WHERE NOT succeeded"), 1);
    eventually(async || t.storage.count("idempotency"), |&count| count == 0).await;
}

#[apply(on_both_databases)]
async fn a_backlog_expires_while_publishing_goes_on_and_pending_work_stays(t: TestApp) {
    let (waiting_app, paused) = t.customer(json!({"paused": true})).await;
    let reached = waiting_app.endpoint(json!({})).await;
    let held = waiting_app.publish().await;
    reached.delivery(&held, SUCCESS).await;
    reached.change(json!({"disabled": true})).await;
    publish_many(&t, &waiting_app, 1).await;
    let (old_app, _) = t.customer(json!({"disabled": true})).await;
    publish_many(&t, &old_app, 5).await;

    t.advance(91 * DAY);
    let (app, endpoint) = t.customer(json!({})).await;
    let mut published = 0;
    let publish_and_look = async || {
        published += join_all((0..10).map(|_| app.publish())).await.len();
        listed(&old_app.api, "/msg?limit=1&after=2000-01-01T00:00:00Z").await.len()
    };
    eventually(publish_and_look, |&left| left == 0).await;
    endpoint.receiver.requests(published).await;
    assert_eq!(t.storage.count("message"), 1001 + published);
    assert_eq!(reached.attempts(1).await.len(), 1);

    paused.change(json!({"paused": false})).await;
    assert!(paused.receiver.requests(1001).await.iter().all(|request| request.json() == message()["payload"]));
    eventually(async || t.storage.count("pending"), |&count| count == 0).await;
    t.advance(3600);
    eventually(async || t.storage.count("message"), |&count| count == published).await;
}

#[apply(on_both_databases)]
async fn deleted_endpoints_and_applications_leave_no_rows_of_their_deliveries(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [DAY], "timeoutSeconds": 0.05})).await;
    let gate = Gate::default();
    endpoint.receiver.next([Reply::status(200).after(&gate)]);
    app.api.post("/endpoint", json!({"feed": true})).await.expect(201);
    app.publish().await;
    endpoint.attempts(1).await;
    let counts =
        || ["finished", "attempt", "feed_entry", "slow_endpoint", "pending"].map(|table| t.storage.count(table));
    assert_eq!(counts(), [1; 5]);
    endpoint.api.delete("").await.expect(204);
    app.api.delete("").await.expect(204);

    t.advance(91 * DAY);
    eventually(async || t.storage.count("message"), |&count| count == 0).await;
    t.advance(3600);
    eventually(async || counts(), |counts| *counts == [0; 5]).await;
}

#[apply(on_both_databases)]
async fn expired_documents_go_and_resource_versions_and_the_audit_log_stay(t: TestApp) {
    let (app, _endpoint) = t.customer(json!({})).await;
    let report = async |state: &str| app.api.put("/resource/order/1", json!({"state": state})).await.expect(200);
    report("open").await;
    let [expired, lasting] = [(); 2].map(|()| format!("/document/{}", uuid::Uuid::new_v4()));
    app.api.put(&expired, json!({"status": "Completed"})).await.expect(200);
    let next_year = t.clock.now() + SignedDuration::from_secs(365 * DAY);
    app.api.put(&lasting, json!({"status": "Completed", "expiresAt": next_year})).await.expect(200);
    let audited = t.storage.count("audit");

    t.advance(8 * DAY);
    eventually(async || app.api.get(&expired).await.expect(200), |document| document["status"] == "Deleted").await;
    t.advance(83 * DAY);
    until_gone(&app.api, &expired).await;
    app.api.get(&lasting).await.expect(200);
    assert_eq!(report("closed").await["stateVersion"], 2);
    assert!(audited > 0 && t.storage.count("audit") >= audited);
}

#[apply(on_both_databases)]
async fn a_feed_says_how_many_entries_have_expired_and_ended_tasks_go(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let feed = id(&app.api.post("/endpoint", json!({"feed": true})).await.expect(201));
    endpoint.delivery(&app.publish().await, SUCCESS).await;
    let task = endpoint.api.post("/recover", json!({"since": t.clock.now()})).await.expect(202);
    let task = format!("/background-task/{}", id(&task));
    eventually(async || t.api.get(&task).await.expect(200), |task| task["status"] == "finished").await;
    t.advance(2 * DAY);
    let young = app.publish().await;

    t.advance(89 * DAY);
    until_gone(&t.api, &task).await;
    eventually(async || t.storage.count("message"), |&count| count == 1).await;
    t.advance(3600);
    eventually(async || t.storage.count("feed_entry"), |&count| count == 1).await;
    let page = app.api.get(&format!("/endpoint/{feed}/feed")).await.expect(200);
    assert_eq!((each(array(&page["data"]), "id"), &page["expired"]), (vec![&*young], &json!(1)));
}

#[apply(on_both_databases)]
async fn a_payload_with_a_period_of_its_own_is_erased_then_and_its_message_stays(t: TestApp) {
    let app = t.application().await;
    let brief = app.publish_with(json!({"payloadRetentionHours": 1})).await;
    let longer = app.publish_with(json!({"payloadRetentionPeriod": 5})).await;
    let payload = async |id: &str| app.api.get(&format!("/msg/{id}")).await.expect(200)["payload"].take();

    t.advance(3600);
    eventually(async || payload(&brief).await, |payload| *payload != message()["payload"]).await;
    assert_eq!(payload(&longer).await, message()["payload"]);
    assert_eq!(["message WHERE payload IS NULL", "payload_expiry"].map(|rows| t.storage.count(rows)), [1, 1]);
}

#[apply(on_both_databases)]
async fn a_message_that_waited_past_the_period_is_kept_after_it_fails_or_enters_a_feed(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"paused": true, "retrySchedule": []})).await;
    endpoint.receiver.always(500);
    let (fed, feed) = (t.application().await, json!({"feed": true, "uid": "feed", "paused": true}));
    fed.api.post("/endpoint", feed).await.expect(201);
    let paths = [
        format!("/app/{}/msg/{}", app.id, app.publish().await),
        format!("/app/{}/msg/{}", fed.id, fed.publish().await),
    ];

    t.pass(91 * DAY).await;
    endpoint.change(json!({"paused": false})).await;
    fed.api.patch("/endpoint/feed", json!({"paused": false})).await.expect(200);
    eventually(async || t.storage.count("pending"), |&count| count == 0).await;
    // This one is older than both, so its going shows that a pass has looked at them.
    t.storage.execute("INSERT INTO message (id, app, event_type) VALUES (1, 1, 'old')");
    t.advance(89 * DAY);
    eventually(async || t.storage.count("message WHERE id = 1"), |&count| count == 0).await;
    for path in &paths {
        t.api.get(path).await.expect(200);
    }
    t.advance(2 * DAY);
    join_all(paths.iter().map(|path| until_gone(&t.api, path))).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_space_of_expired_messages_is_used_again() {
    let mut storage = Storage::sqlite();
    storage.set("retention", "12h");
    let t = TestApp::on(storage).await;
    let (app, payload) = (t.application().await, json!({"payload": {"text": "x".repeat(100_000)}}));
    let mut pages = Vec::new();
    for _ in 0..3 {
        join_all((0..30).map(|_| app.publish_with(payload.clone()))).await;
        pages.push(t.storage.number("PRAGMA page_count"));
        t.advance(DAY);
        eventually(async || t.storage.count("message"), |&count| count == 0).await;
    }
    assert!(pages[2] < pages[0] * 11 / 10, "{pages:?}");
}

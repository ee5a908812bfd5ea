//! What is made of a client's answers to callbacks.

use super::*;

/// Waits for attempt `number` at the only callback, and returns when it started and when the next is due.
async fn after_attempt(client: &Client, number: usize) -> (Timestamp, Value) {
    let endpoint = client.endpoint().await;
    let path = format!("/attempt/endpoint/{}", id(&endpoint.get("").await.expect(200)));
    let attempts = eventually(async || listed(&client.app.api, &path).await, |all| all.len() == number).await;
    (time(&attempts[0]["timestamp"]), listed(&endpoint, "/msg").await[0]["nextAttempt"].take())
}

#[apply(on_both_databases)]
async fn anything_but_200_is_retried_ten_times_with_a_fresh_timestamp_and_hash(t: TestApp) {
    let client = Client::join(&t).await;
    client.receiver.next([201, 202, 204, 301, 400, 401, 404, 410, 500].map(Reply::status));
    client.receiver.always(Reply::status(429).header("Retry-After", "100000"));
    client.submit().await.report("Completed").await.expect(200);

    for (number, wait) in (1..).zip([5, 15, 60, 300, 900, 1800, 3600, 7200, 14_400, 28_800].map(f64::from)) {
        let (started, due) = after_attempt(&client, number).await;
        assert_wait([started, t.clock.now()], time(&due), wait, wait);
        t.advance_to(time(&due));
    }
    assert_eq!(after_attempt(&client, 11).await.1, Value::Null);
    t.pass(DAY).await;
    let requests = client.receiver.requests(11).await;
    assert_eq!(requests.len(), 11);
    assert!(requests.is_sorted_by(|a, b| text(&a.json()["TimeStamp"]) < text(&b.json()["TimeStamp"])));
    for request in &requests {
        assert_eq!(request.json()["Hash"], request.document_hash(MASTER_KEY));
        assert_eq!(request.header("webhook-id"), requests[0].header("webhook-id"));
    }
    assert_eq!(client.endpoint().await.get("").await.expect(200)["disabled"], false);
}

#[apply(on_both_databases)]
async fn a_200_confirms_whatever_its_body(t: TestApp) {
    for reply in [Reply::status(200).body(r#"{"error":true}"#), Reply::status(200).flood()] {
        let client = Client::join(&t).await;
        client.receiver.always(reply);
        client.submit().await.report("Completed").await.expect(200);
        after_attempt(&client, 1).await;
        assert_eq!(listed(&client.endpoint().await, "/msg").await[0]["status"], SUCCESS);
    }
}

/// The one test that waits out a real 30 s, so it runs on one database.
#[tokio::test]
async fn a_request_times_out_after_thirty_seconds_and_is_retried() {
    let t = TestApp::on(Storage::sqlite()).await;
    let client = Client::join(&t).await;
    client.receiver.next([Reply::hang()]);
    client.submit().await.report("Completed").await.expect(200);
    let message = client.receiver.request(1).await.header("webhook-id").to_owned();
    t.advance_to(time(&after_attempt(&client, 1).await.1));
    client.receiver.requests(2).await;
    let attempt = listed(&client.app.api, &format!("/attempt/msg/{message}")).await.pop().unwrap();
    assert_eq!(attempt["failure"]["cause"], "TIMEOUT");
    assert!((29_990..35_000).contains(&attempt["responseDurationMs"].as_i64().unwrap()), "{attempt}");
}

#[apply(on_both_databases)]
async fn deleted_waits_until_completed_has_succeeded_and_holds_up_no_other_document(mut t: TestApp) {
    let client = Client::join(&t).await;
    client.endpoint().await.patch("", json!({"retrySchedule": [600]})).await.expect(200);
    client.receiver.next([500]);
    let document = client.submit().await;
    document.report("Completed").await.expect(200);
    after_attempt(&client, 1).await;
    document.client.delete("").await.response(200);
    client.submit().await.report("Error").await.expect(200);
    client.receiver.requests(2).await;

    t.restart().await;
    assert_eq!(client.called_back(&t).await, ["Completed", "Error"]);
    t.advance(600);
    client.receiver.requests(4).await;
    assert_eq!(client.called_back(&t).await, ["Completed", "Error", "Completed", "Deleted"]);
}

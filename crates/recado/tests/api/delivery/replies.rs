use crate::support::*;

/// The record of the only attempt at a receiver that gives this reply.
async fn attempt_against(t: &TestApp, reply: Reply, fields: Value) -> Value {
    let (app, endpoint) = t.customer(merged(json!({"retrySchedule": []}), fields)).await;
    endpoint.receiver.always(reply);
    app.publish().await;
    let attempt = endpoint.attempt(1).await;
    assert_eq!(endpoint.receiver.count(), 1);
    attempt
}

#[apply(on_both_databases)]
async fn an_odd_body_is_still_a_success_that_reads_back(t: TestApp) {
    let gzip = Reply::status(200).header("Content-Encoding", "gzip").body(*b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x03\0");
    let latin1 = Reply::status(200).body(*b"se\xf1al");
    for (reply, recorded) in [
        (gzip, "H4sIAAAAAAAAAwMA"),
        (latin1, "c2XxYWw="),
        (Reply::status(200).body("a\0b"), "a\0b"),
        (Reply::status(204), ""),
    ] {
        let attempt = attempt_against(&t, reply, json!({})).await;
        assert_fields(&attempt, json!({"status": SUCCESS, "failure": null, "response": recorded}));
    }
}

#[apply(on_both_databases)]
async fn a_long_body_is_cut_between_characters(t: TestApp) {
    let body = format!("a{}", "😀".repeat(20_000));
    let attempt = attempt_against(&t, Reply::status(200).body(&*body), json!({})).await;
    let recorded = text(&attempt["response"]);
    assert_eq!(attempt["status"], SUCCESS);
    assert!((1..=20_000).contains(&recorded.len()) && body.starts_with(recorded), "{recorded:.40}");
}

#[apply(on_both_databases)]
async fn a_body_with_no_end_is_cut_and_the_status_decides(t: TestApp) {
    for (code, status) in [(200, SUCCESS), (500, FAIL)] {
        let attempt = attempt_against(&t, Reply::status(code).flood(), json!({})).await;
        assert_fields(&attempt, json!({"status": status, "responseStatusCode": code}));
    }
}

#[apply(on_both_databases)]
async fn one_deadline_covers_the_whole_attempt(t: TestApp) {
    let attempts = [Reply::hang(), Reply::status(500).drip()]
        .map(|reply| attempt_against(&t, reply, json!({"timeoutSeconds": 1})));
    let attempts = join_all(attempts).await;
    assert_eq!(attempts[0]["failure"]["cause"], "TIMEOUT");
    assert_eq!(attempts[0]["responseStatusCode"], 0);
    for attempt in attempts {
        assert_eq!(attempt["status"], FAIL);
        assert!((990..10_000).contains(&attempt["responseDurationMs"].as_i64().unwrap()), "{attempt}");
    }
}

#[apply(on_both_databases)]
async fn a_redirect_is_not_followed_and_the_failure_names_it(t: TestApp) {
    let elsewhere = Receiver::start().await;
    for status in [301, 302, 307] {
        let attempt = attempt_against(&t, Reply::status(status).header("Location", &elsewhere.url()), json!({})).await;
        assert_eq!(attempt["failure"]["cause"], "REDIRECT");
        assert_mentions(text(&attempt["failure"]["reason"]), &elsewhere.url());
    }
    assert_eq!(elsewhere.count(), 0);
}

#[apply(on_both_databases)]
async fn a_connection_closed_without_an_answer_is_a_failed_attempt(t: TestApp) {
    assert_eq!(attempt_against(&t, Reply::hang_up(), json!({})).await["failure"]["cause"], "CONNECTION_CLOSED");
}

#[apply(on_both_databases)]
async fn a_kept_connection_that_closes_as_it_is_reused_costs_no_attempt(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    endpoint.receiver.next([Reply::status(200), Reply::hang_up()]);
    endpoint.delivery(&app.publish().await, SUCCESS).await;
    let message = app.publish().await;
    endpoint.delivery(&message, SUCCESS).await;
    assert_eq!(endpoint.attempts(2).await.len(), 2);
    assert_eq!(endpoint.receiver.request(3).await.header("webhook-id"), message);
}

use crate::support::*;

/// Asserts that no stretch of time holds more attempts than `rate` allows, with one second's burst.
#[track_caller]
fn assert_rate(attempts: &[Value], rate: f64) {
    // An attempt is stamped a moment after it is let go, which on a busy machine can bring two closer together.
    const SLACK: f64 = 0.5;
    let starts = sorted(attempts.iter().map(|attempt| time(&attempt["timestamp"])));
    for (first, start) in starts.iter().enumerate() {
        for (later, end) in starts[first..].iter().enumerate() {
            let seconds = end.duration_since(*start).as_secs_f64();
            assert!(later as f64 <= rate * (seconds + 1.0 + SLACK), "{} attempts in {seconds} s", later + 1);
        }
    }
}

#[apply(on_both_databases)]
async fn an_endpoints_throttle_spaces_its_requests_and_no_one_elses(t: TestApp) {
    let (app, throttled) = t.customer(json!({"throttleRate": 2})).await;
    let free = app.endpoint(json!({})).await;
    join_all((0..200).map(|_| app.publish())).await;
    free.receiver.requests(200).await;
    assert!(throttled.receiver.count() < 100);
    assert_rate(&throttled.attempts(6).await, 2.0);

    throttled.change(json!({"throttleRate": null})).await;
    assert_eq!(throttled.receiver.requests(200).await.len(), 200);
}

#[apply(on_both_databases)]
async fn an_applications_throttle_is_shared_by_its_endpoints(t: TestApp) {
    let (app, first) = t.customer(json!({})).await;
    let second = app.endpoint(json!({})).await;
    app.api.patch("", json!({"throttleRate": 20})).await.expect(200);
    join_all((0..35).map(|_| app.publish())).await;
    assert_rate(&[first.attempts(35).await, second.attempts(35).await].concat(), 20.0);
}

#[apply(on_both_databases)]
async fn max_in_flight_caps_the_open_requests_and_can_be_raised(t: TestApp) {
    let ((app, endpoint), gate) = (t.customer(json!({"maxInFlight": 2})).await, Gate::default());
    endpoint.receiver.always(Reply::status(200).after(&gate));
    join_all((0..20).map(|_| app.publish())).await;
    for most in [2, 5] {
        endpoint.change(json!({"maxInFlight": most})).await;
        endpoint.receiver.requests(most).await;
        t.settle().await;
        assert_eq!(endpoint.receiver.count(), most);
    }
    gate.open();
    assert_eq!(endpoint.attempts(20).await.len(), 20);
}

#[apply(on_both_databases)]
async fn retry_after_holds_back_its_delivery_across_a_restart(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [1]})).await;
    endpoint.receiver.next([Reply::status(503).header("Retry-After", "900")]);
    let message = app.publish().await;
    endpoint.attempts(1).await;
    t.restart().await;
    t.pass(600).await;
    assert_eq!(endpoint.receiver.count(), 1);
    t.advance(300);
    endpoint.delivery(&message, SUCCESS).await;
}

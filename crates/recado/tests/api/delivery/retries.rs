use crate::support::*;

/// Asserts the wait after an attempt, and jumps over it.
async fn expect_wait(t: &TestApp, endpoint: &Endpoint, message: &str, attempt: usize, least: f64, most: f64) {
    let due = endpoint.next_attempt(message, attempt).await;
    assert_wait([time(&endpoint.attempt(attempt).await["timestamp"]), t.clock.now()], due, least, most);
    t.advance_to(due);
}

async fn is_disabled(endpoint: &Endpoint) -> bool {
    endpoint.api.get("").await.expect(200)["disabled"] == true
}

#[apply(on_both_databases)]
async fn any_2xx_is_success(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    for status in [200, 201, 202, 204, 299] {
        endpoint.receiver.next([status]);
        endpoint.delivery(&app.publish().await, SUCCESS).await;
    }
    t.pass(DAY).await;
    assert_eq!(endpoint.receiver.count(), 5);
}

#[apply(on_both_databases)]
async fn every_other_status_but_410_is_retried(t: TestApp) {
    let statuses = [301, 400, 401, 404, 408, 429, 500, 503];
    let (app, endpoint) = t.customer(json!({"retrySchedule": vec![0.01; statuses.len()]})).await;
    endpoint.receiver.next(statuses);
    endpoint.delivery(&app.publish().await, SUCCESS).await;
    for (attempt, status) in endpoint.attempts(statuses.len()).await.iter().zip(statuses) {
        assert_fields(attempt, json!({"status": FAIL, "responseStatusCode": status}));
    }
}

#[apply(on_both_databases)]
async fn by_default_there_are_ten_attempts_over_about_three_days(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.receiver.always(500);
    let (start, message) = (t.clock.now(), app.publish().await);
    for attempt in 1..10 {
        t.advance_to(endpoint.next_attempt(&message, attempt).await);
    }
    assert_eq!(endpoint.delivery(&message, FAIL).await["nextAttempt"], Value::Null);
    let hours = t.clock.now().duration_since(start).as_hours();
    assert!((58..=92).contains(&hours), "{hours} hours");
    t.pass(7 * DAY).await;
    assert_eq!(endpoint.receiver.count(), 10);
}

#[apply(on_both_databases)]
async fn an_endpoints_own_schedule_sets_the_waits_and_the_number_of_attempts(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [100.5, 7000]})).await;
    endpoint.receiver.always(500);
    let message = app.publish().await;
    expect_wait(&t, &endpoint, &message, 1, 100.5, 100.5).await;
    expect_wait(&t, &endpoint, &message, 2, 7000.0, 7000.0).await;
    endpoint.delivery(&message, FAIL).await;
    assert_eq!(endpoint.receiver.count(), 3);
}

#[apply(on_both_databases)]
async fn a_retry_is_not_sent_early_even_after_a_restart(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600]})).await;
    endpoint.receiver.next([500]);
    let message = app.publish().await;
    let due = endpoint.next_attempt(&message, 1).await;
    t.restart().await;
    t.pass(500).await;
    assert_eq!(endpoint.receiver.count(), 1);
    t.advance_to(due);
    endpoint.delivery(&message, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn retry_after_lengthens_a_wait_up_to_an_hour_and_never_shortens_it(t: TestApp) {
    let in_half_an_hour = jiff::fmt::rfc2822::DateTimePrinter::new()
        .timestamp_to_rfc9110_string(&(t.clock.now() + SignedDuration::from_mins(30)))
        .unwrap();
    for (header, least, most) in [
        (&*in_half_an_hour, 1700.0, 1800.0),
        ("900", 900.0, 900.0),
        ("86400", 3600.0, 3600.0),
        ("1", 100.0, 100.0),
        ("soon", 100.0, 100.0),
    ] {
        let (app, endpoint) = t.customer(json!({"retrySchedule": [100]})).await;
        endpoint.receiver.next([Reply::status(429).header("Retry-After", header)]);
        expect_wait(&t, &endpoint, &app.publish().await, 1, least, most).await;
    }
}

#[apply(on_both_databases)]
async fn a_410_disables_the_endpoint(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.receiver.always(410);
    endpoint.delivery(&app.publish().await, FAIL).await;
    eventually(async || is_disabled(&endpoint).await, |&disabled| disabled).await;
    app.publish().await;
    t.pass(DAY).await;
    assert_eq!(endpoint.receiver.count(), 1);
}

#[apply(on_both_databases)]
async fn days_of_nothing_but_failure_disable_the_endpoint_and_keep_its_events(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    endpoint.receiver.always(500);
    for day in 0..7 {
        endpoint.delivery(&app.publish().await, FAIL).await;
        assert!(day > 2 || !is_disabled(&endpoint).await);
        t.advance(DAY);
    }
    eventually(async || is_disabled(&endpoint).await, |&disabled| disabled).await;
    assert_eq!(listed(&endpoint.api, "/msg?status=2").await.len(), 7);
}

#[apply(on_both_databases)]
async fn a_success_now_and_then_keeps_the_endpoint_enabled(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    for (status, outcome) in [(500, FAIL), (500, FAIL), (200, SUCCESS), (500, FAIL), (500, FAIL)] {
        endpoint.receiver.next([status]);
        endpoint.delivery(&app.publish().await, outcome).await;
        t.pass(2 * DAY).await;
    }
    assert!(!is_disabled(&endpoint).await);
}

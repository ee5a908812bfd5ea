use crate::support::*;

#[apply(on_both_databases)]
async fn statistics_count_attempts_and_what_waits_within_a_span(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [7 * DAY]})).await;
    endpoint.receiver.next([200, 500]);
    app.publish().await;
    endpoint.attempts(1).await;
    let middle = t.clock.now();
    t.advance(60);
    endpoint.next_attempt(&app.publish().await, 2).await;
    app.publish_with(json!({"deliverAt": middle + SignedDuration::from_hours(1)})).await;

    let stats = async |path: &str| endpoint.api.get(path).await.expect(200);
    let counts =
        |success, rest| json!({"success": success, "fail": rest, "pending": rest, "sending": rest, "canceled": 0});
    assert_eq!(stats("/stats").await, counts(1, 1));
    assert_eq!(stats(&format!("/stats?since={middle}")).await, counts(0, 1));
    assert_eq!(stats(&format!("/attempt-stats?until={middle}")).await, counts(1, 0));
}

#[apply(on_both_databases)]
async fn a_span_that_is_too_long_backwards_or_in_the_future_is_refused(t: TestApp) {
    let (_, endpoint) = t.customer(json!({})).await;
    let day = |number| t.clock.now() + SignedDuration::from_secs(number * DAY);
    for query in [format!("since={}", day(-29)), format!("since={}", day(1)), format!("until={}", day(1))] {
        endpoint.api.get(&format!("/stats?{query}")).await.expect_error(400, "invalid_range");
    }
    endpoint.api.get(&format!("/stats?since={}", day(-28))).await.expect(200);
}

#[apply(on_both_databases)]
async fn a_count_that_takes_several_steps_misses_nothing(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"paused": true})).await;
    let batch = json!({"messages": vec![merged(message(), json!({"app": app.id})); 1000]});
    for _ in 0..10 {
        t.api.post("/msg/batch?with_content=false", batch.clone()).await.expect(202);
    }
    app.publish().await;
    assert_eq!(endpoint.api.get("/stats").await.expect(200)["pending"], 10_001);
}

//! `deliverAt`.

use crate::support::*;

fn in_seconds(t: &TestApp, seconds: i64) -> Value {
    json!({"deliverAt": t.clock.now() + SignedDuration::from_secs(seconds)})
}

#[apply(on_both_databases)]
async fn a_message_waits_for_its_time_and_holds_up_no_other(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let later = app.publish_with(in_seconds(&t, 3600)).await;
    endpoint.delivery(&app.publish_with(in_seconds(&t, -3600)).await, SUCCESS).await;
    t.pass(3000).await;
    assert_eq!(endpoint.receiver.count(), 1);
    t.advance(600);
    endpoint.delivery(&later, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn messages_whose_time_came_during_downtime_arrive_once(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let due = join_all((1..=3).map(|days| app.publish_with(in_seconds(&t, days * DAY)))).await;
    app.publish_with(in_seconds(&t, 9 * DAY)).await;
    t.stop().await;
    t.advance(5 * DAY);
    t.start().await;
    endpoint.attempts(3).await;
    t.restart().await;
    t.settle().await;
    assert_eq!(sorted(endpoint.receiver.requests(3).await.iter().map(|it| it.header("webhook-id"))), sorted(due));
}

#[apply(on_both_databases)]
async fn a_time_that_cannot_be_read_is_refused_by_name(t: TestApp) {
    let app = t.application().await;
    for time in ["tomorrow", "2027-02-30T00:00:00Z", "01/02/2027"] {
        app.api.post("/msg", merged(message(), json!({"deliverAt": time}))).await.expect_invalid("deliverAt");
    }
}

use crate::support::*;

#[apply(on_both_databases)]
async fn a_hanging_receiver_with_a_backlog_holds_up_no_one_else(t: TestApp) {
    let (app, hanging) = t.customer(json!({})).await;
    hanging.receiver.always(Reply::hang());
    for _ in 0..50 {
        join_all((0..60).map(|_| app.publish())).await;
    }
    let sibling = app.endpoint(json!({})).await;
    let (other_app, stranger) = t.customer(json!({})).await;

    sibling.delivery(&app.publish().await, SUCCESS).await;
    stranger.delivery(&other_app.publish().await, SUCCESS).await;
    assert!(hanging.attempts(0).await.is_empty(), "the others had to wait for a timeout");
    assert!((1..500).contains(&hanging.receiver.count()), "{} requests are open", hanging.receiver.count());
}

#[apply(on_both_databases)]
async fn one_slow_or_failing_message_does_not_hold_up_the_next(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600]})).await;
    endpoint.receiver.next([Reply::status(500), Reply::hang()]);
    app.publish().await;
    endpoint.attempts(1).await;
    app.publish().await;
    endpoint.receiver.requests(2).await;
    endpoint.delivery(&app.publish().await, SUCCESS).await;
    assert_eq!(endpoint.attempts(2).await.len(), 2);
}

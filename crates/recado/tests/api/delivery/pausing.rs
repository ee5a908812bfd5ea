use crate::support::*;

#[apply(on_both_databases)]
async fn a_pause_holds_new_messages_and_waiting_retries_across_a_restart(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600]})).await;
    endpoint.receiver.next([500]);
    let retried = app.publish().await;
    endpoint.attempts(1).await;
    endpoint.change(json!({"paused": true})).await;
    let new = app.publish().await;
    t.pass(DAY).await;
    t.restart().await;
    t.settle().await;
    assert_eq!(endpoint.receiver.count(), 1);

    endpoint.change(json!({"paused": false})).await;
    endpoint.delivery(&retried, SUCCESS).await;
    endpoint.delivery(&new, SUCCESS).await;
    assert_eq!(endpoint.receiver.count(), 3);
}

#[apply(on_both_databases)]
async fn a_long_backlog_arrives_once_each_on_resuming(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"paused": true})).await;
    let mut published = Vec::new();
    for _ in 0..30 {
        published.extend(join_all((0..40).map(|_| app.publish())).await);
    }
    endpoint.change(json!({"paused": false})).await;
    // These come from memory while the backlog comes from disk.
    published.extend(join_all((0..40).map(|_| app.publish())).await);
    endpoint.receiver.requests(published.len()).await;
    t.settle().await;
    let requests = endpoint.receiver.requests(0).await;
    assert_eq!(sorted(requests.iter().map(|request| request.header("webhook-id"))), sorted(published));
}

#[apply(on_both_databases)]
async fn pausing_and_resuming_under_load_neither_loses_nor_repeats(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let mut published = Vec::new();
    for round in 0..20 {
        let publishes = join_all((0..15).map(|_| app.publish()));
        published.extend(tokio::join!(publishes, endpoint.change(json!({"paused": round % 2 == 0}))).0);
    }
    endpoint.receiver.requests(published.len()).await;
    t.settle().await;
    let requests = endpoint.receiver.requests(0).await;
    assert_eq!(sorted(requests.iter().map(|request| request.header("webhook-id"))), sorted(published));
}

#[apply(on_both_databases)]
async fn a_message_for_a_disabled_endpoint_fails_unsent_and_can_be_resent_later(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"disabled": true})).await;
    let message = app.publish().await;
    endpoint.delivery(&message, FAIL).await;
    endpoint.change(json!({"disabled": false})).await;
    t.pass(DAY).await;
    assert!(endpoint.attempts(0).await.is_empty());
    assert_eq!(endpoint.receiver.count(), 0);

    endpoint.resend(&message).await.expect(202);
    endpoint.delivery(&message, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn disabling_fails_the_retries_that_wait(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600]})).await;
    endpoint.receiver.always(500);
    let message = app.publish().await;
    endpoint.attempts(1).await;
    endpoint.change(json!({"disabled": true})).await;
    t.pass(DAY).await;
    endpoint.delivery(&message, FAIL).await;
    assert_eq!(endpoint.receiver.count(), 1);
}

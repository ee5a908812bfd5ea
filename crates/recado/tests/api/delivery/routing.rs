use crate::support::*;

/// The ids that the endpoint has been sent, once nothing more is on its way.
async fn received(t: &TestApp, endpoint: &Endpoint) -> Vec<String> {
    t.settle().await;
    sorted(endpoint.receiver.requests(0).await.iter().map(|request| request.header("webhook-id").to_owned()))
}

#[apply(on_both_databases)]
async fn a_message_goes_to_each_endpoint_of_its_application_and_no_other(t: TestApp) {
    let (app, first) = t.customer(json!({})).await;
    let (second, (_, stranger)) = (app.endpoint(json!({})).await, t.customer(json!({})).await);
    let message = app.publish().await;
    assert_eq!(received(&t, &first).await, [&*message]);
    assert_eq!(received(&t, &second).await, [message]);
    assert!(received(&t, &stranger).await.is_empty());
}

#[apply(on_both_databases)]
async fn a_url_registered_twice_is_delivered_to_twice(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    app.endpoint(json!({"url": endpoint.receiver.url()})).await;
    let message = app.publish().await;
    assert_eq!(received(&t, &endpoint).await, [&*message; 2]);
}

#[apply(on_both_databases)]
async fn a_type_filter_takes_exact_matches_and_a_miss_leaves_no_record(t: TestApp) {
    t.event_type(EVENT_TYPE).await;
    let (app, endpoint) = t.customer(json!({"eventTypes": [EVENT_TYPE]})).await;
    for other in ["order", "order.paid.late", "ORDER.PAID"] {
        let missed = app.publish_with(json!({"eventType": other})).await;
        assert!(listed(&app.api, &format!("/msg/{missed}/endpoint")).await.is_empty());
    }
    let matched = app.publish().await;
    assert_eq!(received(&t, &endpoint).await, [matched]);
}

#[apply(on_both_databases)]
async fn a_channel_filter_needs_one_channel_in_common(t: TestApp) {
    let (app, filtered) = t.customer(json!({"channels": ["north", "south"]})).await;
    let open = app.endpoint(json!({})).await;
    app.publish().await;
    app.publish_with(json!({"channels": ["east"]})).await;
    let one = app.publish_with(json!({"channels": ["east", "south"]})).await;
    let both = app.publish_with(json!({"channels": ["north", "south"]})).await;
    assert_eq!(received(&t, &filtered).await, [one, both]);
    assert_eq!(received(&t, &open).await.len(), 4);
}

#[apply(on_both_databases)]
async fn a_change_of_endpoints_holds_from_the_very_next_publish(t: TestApp) {
    let app = t.application().await;
    app.publish().await;
    let endpoint = app.endpoint(json!({})).await;
    let between = app.publish().await;
    endpoint.attempts(1).await;
    endpoint.change(json!({"channels": ["north"]})).await;
    app.publish().await;
    assert_eq!(received(&t, &endpoint).await, [between]);
}

#[apply(on_both_databases)]
async fn a_retry_goes_to_the_current_url(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600]})).await;
    endpoint.receiver.always(500);
    let due = endpoint.next_attempt(&app.publish().await, 1).await;
    let moved = Receiver::start().await;
    endpoint.change(json!({"url": moved.url()})).await;
    t.advance_to(due);
    assert_eq!(each(&endpoint.attempts(2).await, "url"), [endpoint.receiver.url(), moved.url()]);
    assert_eq!((endpoint.receiver.count(), moved.count()), (1, 1));
}

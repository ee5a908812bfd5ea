use crate::support::*;

async fn publish(app: &Application, key: &str, number: usize) -> String {
    app.publish_with(json!({"orderingKey": key, "payload": {"name": format!("{key}{number}")}})).await
}

/// The names that have arrived, in order, once there are `count` and nothing more is on its way.
async fn arrived(t: &TestApp, endpoint: &Endpoint, count: usize) -> Vec<String> {
    endpoint.receiver.requests(count).await;
    t.settle().await;
    endpoint.receiver.requests(count).await.iter().map(|request| text(&request.json()["name"]).into()).collect()
}

#[apply(on_both_databases)]
async fn a_stuck_key_keeps_its_order_through_retries_and_a_restart_and_holds_up_no_other(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({"ordered": true, "retrySchedule": [600, 600]})).await;
    endpoint.receiver.next([500, 200, 200, 500]);
    publish(&app, "a", 1).await;
    endpoint.attempts(1).await;
    for (key, number) in [("a", 2), ("b", 1), ("a", 3), ("b", 2)] {
        publish(&app, key, number).await;
    }
    assert_eq!(arrived(&t, &endpoint, 3).await, ["a1", "b1", "b2"]);

    t.restart().await;
    t.advance(600);
    endpoint.attempts(4).await;
    assert_eq!(arrived(&t, &endpoint, 4).await[3..], ["a1"]);
    t.advance(600);
    assert_eq!(arrived(&t, &endpoint, 7).await[4..], ["a1", "a2", "a3"]);
}

#[apply(on_both_databases)]
async fn a_delivery_that_fails_for_good_lets_the_next_go_and_its_resend_joins_the_end(t: TestApp) {
    let ((app, endpoint), gate) = (t.customer(json!({"ordered": true, "retrySchedule": []})).await, Gate::default());
    endpoint.receiver.next([Reply::status(500), Reply::status(200).after(&gate)]);
    let failed = publish(&app, "a", 1).await;
    publish(&app, "a", 2).await;
    publish(&app, "a", 3).await;
    endpoint.delivery(&failed, FAIL).await;
    endpoint.resend(&failed).await.expect(202);
    gate.open();
    assert_eq!(arrived(&t, &endpoint, 4).await, ["a1", "a2", "a3", "a1"]);
}

#[apply(on_both_databases)]
async fn messages_with_no_key_share_one_line_and_only_an_ordered_endpoint_keeps_it(t: TestApp) {
    let (app, ordered) = t.customer(json!({"ordered": true})).await;
    let (unordered, gate) = (app.endpoint(json!({})).await, Gate::default());
    for endpoint in [&ordered, &unordered] {
        endpoint.receiver.always(Reply::status(200).after(&gate));
    }
    let published = [app.publish().await, app.publish().await, app.publish().await];
    unordered.receiver.requests(3).await;
    t.settle().await;
    assert_eq!(ordered.receiver.count(), 1);
    gate.open();
    let requests = ordered.receiver.requests(3).await;
    assert_eq!(requests.iter().map(|request| request.header("webhook-id")).collect::<Vec<_>>(), published);
}

#[apply(on_both_databases)]
async fn busy_keys_each_keep_their_order_through_failures_and_a_kill(storage: Storage) {
    let mut process = storage.serve().await;
    let (app, endpoint) = storage.operator().customer(json!({"ordered": true, "retrySchedule": vec![0; 50]})).await;
    endpoint.receiver.next((0..150).map(|number| if number % 3 == 0 { 500 } else { 200 }));
    let keys = ["a", "b", "c", "d", "e"];
    let publish_all = |numbers: std::ops::Range<usize>| {
        let app = &app;
        join_all(keys.map(|key| {
            let numbers = numbers.clone();
            async move {
                for number in numbers {
                    publish(app, key, number).await;
                }
            }
        }))
    };
    publish_all(0..10).await;
    process.kill().await;
    let _process = storage.serve().await;
    publish_all(10..20).await;

    eventually(async || listed(&endpoint.api, "/msg?status=0&limit=250").await.len(), |&count| count == 100).await;
    let payloads: Vec<_> = endpoint.receiver.requests(100).await.iter().map(Request::json).collect();
    for key in keys {
        let mut names = each(&payloads, "name");
        names.retain(|name| name.starts_with(key));
        names.dedup();
        assert_eq!(names, (0..20).map(|number| format!("{key}{number}")).collect::<Vec<_>>());
    }
}

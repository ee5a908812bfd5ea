//! What holds on one node holds when another takes the request.

use super::*;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_change_on_one_node_is_in_force_at_the_owner_when_it_is_answered() {
    let (_database, [owner, other]) = cluster().await;
    let ((app, endpoint), gate) = (owner.own_customer(json!({"maxInFlight": 1})).await, Gate::default());
    let (elsewhere, moved) = (other.endpoint(&app, &endpoint), Receiver::start().await);
    // The owner has the rest in memory, with the old URL and the old secret.
    endpoint.receiver.always(Reply::status(200).after(&gate));
    let messages = join_all((0..5).map(|_| app.publish())).await;
    let open = endpoint.receiver.request(1).await.header("webhook-id").to_owned();

    elsewhere.patch("", json!({"paused": true})).await.expect(200);
    assert_eq!(listed_ids(&elsewhere, "/msg?status=3").await, [&*open]);
    gate.open();
    endpoint.delivery(&open, SUCCESS).await;
    let secret = elsewhere.post("/secret/rotate", json!({"gracePeriodSeconds": 0})).await.expect(200);
    elsewhere.patch("", json!({"url": moved.url(), "paused": false})).await.expect(200);

    for request in moved.requests(messages.len() - 1).await {
        assert_eq!(request.header("webhook-signature"), request.standard_signature(&[text(&secret["key"])]));
    }
    assert_eq!(endpoint.receiver.count(), 1);

    other.view(&app).api.post(&format!("/msg/{open}/endpoint/{}/resend", endpoint.id), json!({})).await.expect(202);
    assert_eq!(moved.request(messages.len()).await.header("webhook-id"), open);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_new_secret_and_url_reach_the_jobs_that_a_running_lane_holds_on_another_node() {
    let (_database, [owner, other]) = cluster().await;
    let ((app, endpoint), gate) = (owner.own_customer(json!({"maxInFlight": 1})).await, Gate::default());
    let (elsewhere, moved) = (other.endpoint(&app, &endpoint), Receiver::start().await);
    endpoint.receiver.always(Reply::status(200).after(&gate));
    join_all((0..5).map(|_| app.publish())).await;
    endpoint.receiver.request(1).await;

    elsewhere.patch("", json!({"url": moved.url()})).await.expect(200);
    let secret = elsewhere.post("/secret/rotate", json!({"gracePeriodSeconds": 0})).await.expect(200);
    gate.open();
    for request in moved.requests(4).await {
        assert_eq!(request.header("webhook-signature"), request.standard_signature(&[text(&secret["key"])]));
    }
    assert_eq!(endpoint.receiver.count(), 1);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_endpoint_made_on_one_node_gets_what_another_publishes_next() {
    let (_database, [first, second]) = cluster().await;
    let (app, _) = first.operator.customer(json!({})).await;
    second.view(&app).publish().await;
    let added = app.endpoint(json!({})).await;
    added.delivery(&second.view(&app).publish().await, SUCCESS).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn fifty_publishes_with_one_key_over_two_nodes_make_one_message() {
    let (_database, nodes) = cluster::<2>().await;
    let (app, endpoint) = nodes[0].operator.customer(json!({})).await;
    let publish = async |node: &Node| node.view(&app).api.with("Idempotency-Key", "once").post("/msg", message()).await;
    let answers = join_all(nodes.iter().cycle().take(50).map(publish)).await;
    let ids: HashSet<_> = answers.iter().map(|answer| id(&answer.expect(202))).collect();
    assert_eq!(listed_ids(&app.api, "/msg").await, Vec::from_iter(ids));
    assert_eq!(endpoint.attempts(1).await.len(), 1);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn order_and_throttle_hold_whichever_node_publishes() {
    let (_database, nodes) = cluster::<2>().await;
    let (app, ordered) = nodes[0].operator.customer(json!({"ordered": true, "retrySchedule": [0.05, 0.05]})).await;
    let throttled = app.endpoint(json!({"throttleRate": 10})).await;
    ordered.receiver.next([500, 500]);
    let mut published = Vec::new();
    for node in nodes.iter().cycle().take(30) {
        published.push(node.view(&app).publish().await);
    }

    let requests = ordered.receiver.requests(32).await;
    assert_eq!(Vec::from_iter(requests[2..].iter().map(|request| request.header("webhook-id"))), published);
    // Ten go at once and twenty take two seconds more. Two limiters would be done in half a second.
    let starts = sorted(throttled.attempts(30).await.iter().map(|attempt| time(&attempt["timestamp"])));
    assert!(starts[29].duration_since(starts[0]).as_secs_f64() > 1.5);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_timer_set_on_another_node_fires_once() {
    let (database, [owner, other]) = cluster().await;
    let (app, callback) = owner.own_customer(json!({"profile": "document"})).await;
    callback.receiver.always(200);
    let expiring = json!({"status": "Processing", "expiresAt": Timestamp::now() + SignedDuration::from_millis(300)});
    other.view(&app).api.put(&format!("/document/{}", uuid::Uuid::new_v4()), expiring).await.expect(200);
    assert_eq!(callback.receiver.request(1).await.json()["Status"], "Deleted");
    assert_eq!(database.query("SELECT count(*) FROM resource WHERE wake_at IS NOT NULL"), "0");
    assert_eq!(listed(&app.api, "/msg").await.len(), 1);
}

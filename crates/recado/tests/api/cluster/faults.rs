use super::*;
use std::time::{Duration, Instant};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_killed_nodes_partitions_are_taken_over_and_nothing_is_missing() {
    let (database, mut nodes) = cluster::<3>().await;
    let (traffic, addresses) = (Traffic::on(&nodes[0]).await, addresses(&nodes));
    let kill = async {
        traffic.grows().await;
        nodes[1].process.kill().await;
        traffic.grows().await;
    };
    traffic.during(&addresses, kill).await;
    let killed = Instant::now();
    nodes[0].sees_even(2).await;
    assert!(killed.elapsed() < Duration::from_secs(15));
    traffic.all_arrive(&database).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_rolling_restart_under_load_makes_no_duplicate() {
    let (database, mut nodes) = cluster::<3>().await;
    let (traffic, addresses) = (Traffic::on(&nodes[0]).await, addresses(&nodes));
    let roll = async {
        for index in 0..3 {
            traffic.grows().await;
            nodes[index].process.terminate();
            assert!(nodes[index].process.exit().await.success());
            // Its row is gone as it ends: nobody waits for a lease to run out.
            assert_eq!(listed(&nodes[(index + 1) % 3].operator.api, "/node").await.len(), 2);
            nodes[index].process = nodes[index].storage.serve().await;
            nodes[index].sees_even(3).await;
        }
    };
    traffic.during(&addresses, roll).await;
    assert_eq!(traffic.all_arrive(&database).await, 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_partition_moves_only_when_its_open_attempts_have_ended() {
    let (database, [first]) = cluster().await;
    let (traffic, gate) = (Traffic::on(&first).await, Gate::default());
    for (app, endpoint) in &traffic.customers {
        endpoint.receiver.always(Reply::status(200).after(&gate));
        app.publish().await;
        endpoint.receiver.requests(1).await;
    }
    let second = Node::start(&database.url()).await;
    // Those with nothing open move at once.
    eventually(async || array(&second.entry().await["partitions"]).len(), |&count| count >= 128 - 24).await;
    gate.open();
    second.sees_even(2).await;
    assert_eq!(traffic.all_arrive(&database).await, 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_node_frozen_past_its_lease_sends_nothing_more_and_overwrites_no_outcome() {
    let (database, [frozen, other]) = cluster().await;
    let ((app, endpoint), gate) = (frozen.own_customer(json!({"maxInFlight": 1})).await, Gate::default());
    // One attempt is open, and will be told 500. The others wait in that node's memory.
    endpoint.receiver.next([Reply::status(500).after(&gate)]);
    let messages = join_all((0..5).map(|_| app.publish())).await;
    endpoint.receiver.requests(1).await;
    let old_id = id(&frozen.entry().await);

    frozen.process.signal("STOP");
    gate.open();
    other.sees_even(1).await;
    eventually(async || database.query("SELECT count(*) FROM finished"), |count| count == "5").await;
    frozen.process.signal("CONT");
    other.sees_even(2).await;

    assert_ne!(id(&frozen.entry().await), old_id);
    assert_eq!(endpoint.receiver.count(), 1 + messages.len());
    assert!(endpoint.attempts(5).await.iter().all(|attempt| attempt["status"] == SUCCESS));
    assert_eq!(database.query("SELECT count(*) FROM pending"), "0");
    let (app, endpoint) = frozen.own_customer(json!({})).await;
    endpoint.delivery(&app.publish().await, SUCCESS).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn after_an_outage_longer_than_a_lease_each_node_has_what_it_had() {
    let database = Postgres::private().database();
    let nodes = [Node::start(&database.url()).await, Node::start(&database.url()).await];
    nodes[0].sees_even(2).await;
    let (traffic, gate) = (Traffic::on(&nodes[0]).await, Gate::default());
    for (app, endpoint) in &traffic.customers {
        endpoint.receiver.always(Reply::status(200).after(&gate));
        let message = app.publish().await;
        traffic.acknowledged.borrow_mut().insert(message);
        endpoint.receiver.requests(1).await;
    }
    let before = listed_ids(&nodes[0].operator.api, "/node").await;

    database.server().stop();
    gate.open();
    let stopped = Instant::now();
    let health = async || nodes[1].operator.api.get("/health").await.expect(503);
    eventually(health, |_| stopped.elapsed() > Duration::from_secs(11)).await;
    database.server().start();

    assert_eq!(traffic.all_arrive(&database).await, 0);
    assert_eq!(listed_ids(&nodes[0].operator.api, "/node").await, before);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_node_ten_minutes_ahead_is_reported_and_does_no_harm() {
    let (database, [right]) = cluster().await;
    let storage = Node::settings(&database.url());
    let preload = format!("LD_PRELOAD={}", libfaketime().display());
    let (offset, binary) = ("FAKETIME=+600", env!("CARGO_BIN_EXE_recado"));
    let process = storage.launch(&["env", &preload, offset, "FAKETIME_DONT_FAKE_MONOTONIC=1", binary, "serve"]);
    let ahead = Node { process, operator: storage.operator(), storage };
    ahead.process.address().await;
    right.sees_even(2).await;

    assert!((599_000..601_000).contains(&ahead.entry().await["clockSkewMs"].as_i64().unwrap()));
    assert_eq!(right.entry().await["clockSkewMs"], 0);
    assert_mentions(&ahead.process.log(), "clock skew");
    for (owner, publisher) in [(&right, &ahead), (&ahead, &right)] {
        let (app, endpoint) = owner.own_customer(json!({})).await;
        endpoint.delivery(&publisher.view(&app).publish().await, SUCCESS).await;
        let signed_at: i64 = endpoint.receiver.request(1).await.header("webhook-timestamp").parse().unwrap();
        assert!((signed_at - Timestamp::now().as_second()).abs() < 60);
        assert_eq!(endpoint.receiver.count(), 1);
    }
    shut_down(ahead.process).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_step_of_a_nodes_clock_dates_no_message_wrongly() {
    let storage = Storage::postgres();
    let file = storage.working_folder().join("clock");
    std::fs::write(&file, "+0").unwrap();
    let preload = format!("LD_PRELOAD={}", libfaketime().display());
    let offset = format!("FAKETIME_TIMESTAMP_FILE={}", file.display());
    let settings = ["env", &preload, &offset, "FAKETIME_NO_CACHE=1", "FAKETIME_DONT_FAKE_MONOTONIC=1"];
    let process = storage.launch(&[&settings[..], &[env!("CARGO_BIN_EXE_recado"), "serve"]].concat());
    process.address().await;
    let (app, endpoint) = storage.operator().customer(json!({})).await;

    std::fs::write(file.with_extension("new"), "+600").unwrap();
    std::fs::rename(file.with_extension("new"), &file).unwrap();
    let published = app.api.post("/msg", message()).await.expect(202);
    let dated: Timestamp = text(&published["timestamp"]).parse().unwrap();
    assert!(dated.duration_since(Timestamp::now()) < SignedDuration::from_secs(5), "{dated}");
    endpoint.delivery(&id(&published), SUCCESS).await;
    eventually(async || process.log(), |log| log.contains("clock skew")).await;
}

use crate::support::*;
use std::{
    cell::RefCell,
    collections::HashMap,
    time::{Duration, Instant},
};

/// Publishes until the server stops answering, and notes each acknowledged id with its payload.
async fn publish_until_killed(app: &Application, acknowledged: &RefCell<HashMap<String, String>>) {
    loop {
        let payload = json!({"unique": uuid::Uuid::new_v4()});
        let body = merged(message(), json!({"payload": payload})).to_string();
        let Ok(answer) = app.api.try_send("POST", "/msg", body).await else { return };
        acknowledged.borrow_mut().insert(id(&answer.expect(202)), payload.to_string());
    }
}

#[apply(on_both_databases)]
async fn twenty_sigkills_under_load_lose_no_acknowledged_event(storage: Storage) {
    let mut process = storage.serve().await;
    let (app, endpoint) = storage.operator().customer(json!({})).await;
    // Never answered, so there is always work to resume, and its arrival times the resumption.
    let (witness_app, witness) = storage.operator().customer(json!({})).await;
    witness.receiver.always(Reply::hang());
    witness_app.publish().await;
    witness.receiver.requests(1).await;

    let acknowledged = RefCell::default();
    for round in 1..=20 {
        let load = join_all((0..16).map(|_| publish_until_killed(&app, &acknowledged)));
        let kill = async {
            eventually(async || acknowledged.borrow().len(), |&count| count >= round * 150).await;
            process.kill().await;
        };
        tokio::join!(load, kill);

        let (start, seen) = (Instant::now(), witness.receiver.count());
        process = storage.serve().await;
        witness.receiver.requests(seen + 1).await;
        assert!(storage.database.is_some() || start.elapsed() < Duration::from_secs(2), "{:?}", start.elapsed());
    }

    for unfinished in ["/msg?status=1", "/msg?status=3"] {
        eventually(async || listed(&endpoint.api, unfinished).await.len(), |&count| count == 0).await;
    }
    let requests = endpoint.receiver.requests(0).await;
    let received: HashMap<_, _> =
        requests.iter().map(|request| (request.header("webhook-id"), request.text())).collect();
    for (id, payload) in acknowledged.take() {
        assert_eq!(received.get(&*id), Some(&&*payload), "{id}");
    }
    assert!(requests.iter().all(|request| received[request.header("webhook-id")] == request.text()));
}

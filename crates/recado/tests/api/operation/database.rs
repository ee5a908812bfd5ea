use crate::support::*;
use tokio::{io::AsyncWriteExt, net::TcpStream};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_postgres_outage_answers_503_then_mends_unaided_and_quietly() {
    let postgres = Postgres::private();
    let storage = Storage::on_server(&postgres);
    let (process, operator, gate) = (storage.serve().await, storage.operator(), Gate::default());
    let (app, endpoint) = operator.customer(json!({})).await;
    // These attempts end while the database is away, so their outcomes have nowhere to go.
    endpoint.receiver.always(Reply::status(200).after(&gate));
    let mut acknowledged = join_all((0..20).map(|_| app.publish())).await;
    endpoint.receiver.requests(1).await;
    let lines_before = process.log().lines().count();

    postgres.stop();
    gate.open();
    for answer in join_all((0..200).map(|_| app.api.post("/msg", message()))).await {
        answer.expect(503);
        assert!(answer.headers.contains_key("retry-after"));
    }
    app.api.get("/msg").await.expect(503);
    assert!(operator.api.get("/health").await.status >= 500);

    postgres.start();
    acknowledged.push(id(&eventually(async || app.api.post("/msg", message()).await, |answer| answer.status == 202)
        .await
        .json()));
    eventually(async || operator.api.get("/health").await.status, |&status| status == 200).await;
    for message in &acknowledged {
        endpoint.delivery(message, SUCCESS).await;
    }
    let log = process.log();
    assert!(log.lines().count() - lines_before < 30 && !log.contains(Database::PASSWORD), "{log}");
}

#[apply(on_both_databases)]
async fn clients_that_hang_up_leave_no_transaction_open(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let changes = [
        ("POST", format!("/app/{}/msg", app.id), message().to_string()),
        ("PATCH", format!("/app/{}/endpoint/{}", app.id, endpoint.id), json!({"description": "New"}).to_string()),
    ];
    for (method, path, body) in changes.iter().cycle().take(60) {
        let head = format!("Host: recado\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\nContent-Length: {}", body.len());
        let mut client = TcpStream::connect(&t.storage.settings["listen"]).await.unwrap();
        client.write_all(format!("{method} /api/v1{path} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).await.unwrap();
        // Another request's round trip gives this one time to get under way.
        t.api.get("/health/ping").await;
    }

    endpoint.change(json!({"description": "Last"})).await;
    app.publish().await;
    let stored = listed(&app.api, "/msg").await.len();
    assert_eq!(endpoint.attempts(stored).await.len(), stored);
    if let Some(database) = &t.storage.database {
        let open = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND state LIKE 'idle in%'";
        eventually(async || database.query(open), |count| count == "0").await;
    }
}

#[apply(on_both_databases)]
async fn publishes_deliveries_changes_and_long_lists_run_together_without_errors(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let attempts = format!("/attempt/endpoint/{}?limit=250", endpoint.id);
    for round in 0..20 {
        tokio::join!(
            join_all((0..50).map(|_| app.publish())),
            join_all(["/msg?limit=250", &attempts].map(|path| listed(&app.api, path))),
            endpoint.change(json!({"description": format!("Round {round}")})),
        );
    }
    assert_eq!(endpoint.receiver.requests(1000).await.len(), 1000);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn sqlites_log_stays_bounded_though_some_reader_is_always_at_work() {
    let t = TestApp::on(Storage::sqlite()).await;
    let (app, listed_app) = (t.application().await, t.application().await);
    let batch = json!({"messages": vec![merged(message(), json!({"app": listed_app.id})); 1000]});
    for _ in 0..10 {
        t.api.post("/msg/batch?with_content=false", batch.clone()).await.expect(202);
    }
    let (log, longest) = (t.storage.data_folder().join("recado.db-wal"), std::cell::Cell::new(0));
    let body = bytes::Bytes::from(merged(message(), json!({"payload": {"text": "x".repeat(2_000_000)}})).to_string());
    let write = async {
        for _ in 0..100 {
            app.api.send("POST", "/msg?with_content=false", body.clone()).await.expect(202);
            longest.set(log.metadata().unwrap().len().max(longest.get()));
        }
    };
    // Nothing matches, so each of these reads every message.
    let read = join_all((0..8).map(async |_| {
        loop {
            assert!(listed(&listed_app.api, "/msg?event_types=other").await.is_empty());
        }
    }));
    tokio::select! {
        () = write => assert!(longest.get() < 75_000_000, "{longest:?} bytes, after 200 MB were written"),
        _ = read => {}
    }
}

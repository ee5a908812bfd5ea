use crate::support::*;
use std::collections::{BTreeMap, BTreeSet};

const OLDEST: &str = "recado_oldest_due_delivery_age_seconds";

/// Each series' value, by its name and labels.
async fn scrape(operator: &Operator) -> BTreeMap<String, f64> {
    let answer = operator.anonymous.with_token(ADMIN_TOKEN).get("/metrics").await;
    assert!(answer.status == 200 && answer.text.ends_with("# EOF\n"), "{answer:?}");
    let series = answer.text.lines().filter(|line| !line.starts_with('#')).map(|line| line.rsplit_once(' ').unwrap());
    series.map(|(name, value)| (name.to_owned(), value.parse().unwrap())).collect()
}

async fn health_becomes(operator: &Operator, status: u16) -> Value {
    eventually(async || operator.api.get("/health").await, |answer| answer.status == status).await.json()
}

#[apply(on_both_databases)]
async fn metrics_count_what_happens_and_gain_no_series_from_customers(t: TestApp) {
    t.anonymous.get("/metrics").await.expect_error(401, "authentication_failed");
    let before = scrape(&t).await;
    let (app, endpoint) = t.customer(json!({"retrySchedule": [0]})).await;
    endpoint.receiver.next([500, 200, 302, 302]);
    endpoint.delivery(&app.publish().await, SUCCESS).await;
    app.api.put("/resource/order/1", json!({"state": "open"})).await.expect(200);
    endpoint.attempts(4).await;

    let after = scrape(&t).await;
    assert!(after.keys().eq(before.keys()));
    for (series, value) in [
        ("recado_messages_published_total", 2.0),
        (r#"recado_attempts_total{result="success"}"#, 1.0),
        (r#"recado_attempts_total{result="http_status"}"#, 1.0),
        (r#"recado_attempts_total{result="redirect"}"#, 2.0),
        ("recado_deliveries_failed_total", 1.0),
        ("recado_first_attempt_delay_seconds_count", 2.0),
        (r#"recado_requests_refused_total{status="401"}"#, 1.0),
        ("recado_deliveries_pending", 0.0),
        ("recado_delivering", 1.0),
    ] {
        assert_eq!(after[series], value, "{series}");
    }
}

#[apply(on_both_databases)]
async fn metrics_take_a_key_with_their_scope_and_no_other(t: TestApp) {
    for (scope, status) in [("metrics", 200), ("publish", 403)] {
        let key = t.api.post("/key", json!({"name": "Prometheus", "scopes": [scope]})).await.expect(201);
        assert_eq!(t.anonymous.with_token(text(&key["key"])).get("/metrics").await.status, status);
    }
}

#[apply(on_both_databases)]
async fn the_oldest_due_delivery_is_aged_by_what_it_waits_for_and_a_pause_does_not_count(t: TestApp) {
    let mut endpoints = Vec::new();
    for fields in [json!({"paused": true}), json!({"maxInFlight": 1}), json!({})] {
        let (app, endpoint) = t.customer(fields).await;
        endpoint.receiver.always(Reply::hang());
        app.publish().await;
        endpoints.push(endpoint);
        t.advance(1000);
    }
    let metrics = scrape(&t).await;
    let age = |waiting_for| (metrics[&format!("{OLDEST}{{waiting_for=\"{waiting_for}\"}}")] / 1000.0).floor();
    assert_eq!((age("server"), age("receiver"), metrics["recado_deliveries_pending"]), (1.0, 2.0, 3.0));
}

#[apply(on_both_databases)]
async fn health_fails_while_due_deliveries_stand_still_and_not_for_a_pause(t: TestApp) {
    let (paused_app, _paused) = t.customer(json!({"paused": true})).await;
    paused_app.publish().await;
    t.advance(3600);
    t.api.get("/health").await.expect(200);

    // No attempt lasts minutes, so one that seems to means that its task is stuck.
    let ((app, endpoint), gate) = (t.customer(json!({})).await, Gate::default());
    endpoint.receiver.always(Reply::status(200).after(&gate));
    app.publish().await;
    endpoint.receiver.requests(1).await;
    t.advance(200);
    let health = health_becomes(&t, 503).await;
    assert_fields(&health, json!({"database": {"status": "ok"}, "queue": {"status": "error"}}));
    gate.open();
    health_becomes(&t, 200).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn health_fails_while_the_database_reads_but_cannot_store_outcomes() {
    let (t, gate) = (TestApp::on(Storage::postgres()).await, Gate::default());
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.receiver.always(Reply::status(200).after(&gate));
    let message = app.publish().await;
    t.storage.execute(
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
         CREATE TRIGGER no_room BEFORE INSERT ON attempt EXECUTE FUNCTION no_room()",
    );
    gate.open();
    assert_eq!(health_becomes(&t, 503).await["database"]["status"], "ok");

    t.storage.execute("DROP TRIGGER no_room ON attempt");
    health_becomes(&t, 200).await;
    endpoint.delivery(&message, SUCCESS).await;
}

#[tokio::test]
async fn the_alert_rules_the_dashboard_and_the_manual_name_only_metrics_that_exist() {
    let t = TestApp::on(Storage::sqlite()).await;
    t.anonymous.get("/metrics").await.expect(401);
    let names = |text: &str| -> BTreeSet<String> {
        let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '_').filter(|it| it.starts_with("recado_"));
        let family =
            |it: &str| ["_bucket", "_count", "_sum"].iter().fold(it, |it, end| it.trim_end_matches(end)).into();
        words.map(family).collect()
    };
    let served = names(&scrape(&t).await.into_keys().collect::<Vec<_>>().join(" "));
    assert_eq!(names(include_str!("../../../../../docs/monitoring.md")), served);
    let dashboard: Value = serde_json::from_str(include_str!("../../../../../monitoring/grafana.json")).unwrap();
    for used in [names(&dashboard.to_string()), names(include_str!("../../../../../monitoring/alerts.yml"))] {
        assert!(!used.is_empty() && used.is_subset(&served), "{used:?}");
    }
}

#[tokio::test]
async fn on_request_each_line_of_the_log_is_a_json_object() {
    let mut storage = Storage::sqlite();
    storage.set("log-format", "json");
    let (process, operator) = (storage.spawn(), storage.operator());
    eventually(async || process.log(), |log| log.contains("listening on")).await;
    let (app, endpoint) = operator.customer(json!({"retrySchedule": []})).await;
    endpoint.receiver.always(500);
    let message = app.publish().await;
    endpoint.attempts(1).await;

    let log = shut_down(process).await;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    let failed = lines.iter().find(|line| line["msg"] == message).unwrap();
    assert_fields(failed, json!({"level": "INFO", "endpoint": endpoint.id, "attempts": 1}));
    assert!(time(&failed["timestamp"]) <= Timestamp::now());
}

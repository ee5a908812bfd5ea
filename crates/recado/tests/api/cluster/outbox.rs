use super::*;

async fn publish(client: &Client, app: &Application, payload: &str) {
    client.execute("SELECT publish($1, 'order.paid', $2)", &[&app.id, &payload]).await.unwrap();
}

async fn bodies(endpoint: &Endpoint, count: usize) -> Vec<String> {
    endpoint.receiver.requests(count).await.iter().map(|request| request.text().to_owned()).collect()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_event_is_sent_if_and_only_if_its_transaction_commits_however_late() {
    let (database, nodes) = cluster::<2>().await;
    let (app, endpoint) = nodes[0].operator.customer(json!({})).await;
    let [late, undone, prompt] = [connect(&database).await, connect(&database).await, connect(&database).await];
    for (client, payload) in [(&late, AWKWARD_PAYLOAD), (&undone, r#"{"undone":1}"#)] {
        client.batch_execute("BEGIN").await.unwrap();
        publish(client, &app, payload).await;
    }
    publish(&prompt, &app, r#"{"prompt":1}"#).await;
    assert_eq!(bodies(&endpoint, 1).await, [r#"{"prompt":1}"#]);

    undone.batch_execute("ROLLBACK").await.unwrap();
    late.batch_execute("COMMIT").await.unwrap();
    assert_eq!(bodies(&endpoint, 2).await, [r#"{"prompt":1}"#, AWKWARD_PAYLOAD]);
    assert_eq!(database.query("SELECT count(*) FROM outbox"), "0");
    assert_eq!(listed(&app.api, "/msg").await.len(), 2);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn bad_rows_are_set_aside_with_their_reasons_and_block_nothing() {
    let (database, [node]) = cluster().await;
    let (app, endpoint) = node.operator.customer(json!({})).await;
    let cases = [
        ("'nobody', 'a.b', '{}'", "application"),
        ("NULL, 'a.b', '{}'", "app"),
        ("APP, 'a b', '{}'", "eventType"),
        ("APP, 'a.b', '{'", "not valid JSON"),
        ("APP, 'a.b', '[1]'", "JSON object"),
        ("APP, 'a.b', NULL", "payload"),
        ("APP, 'a.b', json_build_object('a', repeat('x', 3000000))", "2 MiB"),
        ("APP, 'a.b', '{}', channels => ARRAY['a', NULL]", "channels"),
        ("APP, 'a.b', '{}', deliver_at => 'infinity'", "deliver_at"),
        ("APP, 'a.b', '{}', event_id => 'first'", "eventId"),
    ];
    let calls = ["APP, 'a.b', jsonb_build_object('n', 1), event_id => 'first'"].into_iter().chain(cases.map(|it| it.0));
    let calls = calls.chain(["APP, 'a.b', '{\"n\": 2}', channels => ARRAY['x'], deliver_at => now()"]);
    let script: String = calls.map(|arguments| format!("SELECT publish({arguments});")).collect();
    database.query(&script.replace("APP", &format!("'{}'", app.id)));

    assert_eq!(sorted(bodies(&endpoint, 2).await), [r#"{"n": 1}"#, r#"{"n": 2}"#]);
    let problems = async || database.query("SELECT coalesce(problem, '?') FROM outbox ORDER BY id");
    let problems = eventually(problems, |problems| !problems.contains('?')).await;
    assert_eq!(problems.lines().count(), cases.len());
    problems.lines().zip(cases).for_each(|(problem, (_, words))| assert_mentions(problem, words));

    database.query("UPDATE outbox SET event_id = 'second', problem = NULL WHERE event_id = 'first'");
    assert_eq!(bodies(&endpoint, 3).await[2], "{}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn rows_are_published_once_and_in_order_through_kills() {
    let (database, [mut node]) = cluster().await;
    let (app, _) = node.operator.customer(json!({"ordered": true, "paused": true})).await;
    database.query(&format!(
        "SELECT publish('{}', 'a.b', json_build_object('n', n)) FROM generate_series(1, 4000) n",
        app.id
    ));
    let count = async |table: &str| database.query(&format!("SELECT count(*) FROM {table}")).parse::<usize>().unwrap();
    for least in [500, 1500] {
        eventually(async || count("message").await, |&stored| stored >= least).await;
        node.process.kill().await;
        node.process = node.storage.serve().await;
    }
    eventually(async || count("outbox").await, |&left| left == 0).await;
    let in_line =
        "pending JOIN message ON message.id = message WHERE place + 1 = (encode(payload, 'escape')::json->>'n')::int";
    assert_eq!((count("message").await, count(in_line).await), (4000, 4000));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn another_role_needs_the_right_to_run_the_function_and_no_other() {
    let (database, [node]) = cluster().await;
    let ((app, endpoint), client) = (node.operator.customer(json!({})).await, connect(&database).await);
    client.batch_execute("CREATE ROLE shop; SET ROLE shop; CREATE TEMP TABLE outbox (id int)").await.unwrap();
    assert!(client.batch_execute("SELECT publish('a', 'a.b', '{}')").await.is_err());
    database.query("GRANT EXECUTE ON FUNCTION publish TO shop");
    publish(&client, &app, "{}").await;
    assert_eq!(bodies(&endpoint, 1).await, ["{}"]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn rows_keep_their_order_past_a_bad_row_and_a_change_made_on_another_node() {
    let t = TestApp::on(Storage::postgres()).await;
    let (app, endpoint) = t.customer(json!({"ordered": true})).await;
    let payloads = (1..=20).map(|n| if n == 10 { "[]".into() } else { format!(r#"{{"n":{n}}}"#) });
    let calls: String = payloads.clone().map(|it| format!("SELECT publish('{}', 'a.b', '{it}');", app.id)).collect();
    t.storage.execute(&format!("BEGIN; UPDATE application SET version = version + 1; {calls} COMMIT"));
    assert_eq!(bodies(&endpoint, 19).await, Vec::from_iter(payloads.filter(|it| it != "[]")));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_escaped_nul_is_sent_as_written_and_can_be_named_in_a_problem() {
    let mut storage = Storage::postgres();
    storage.set("validate-payloads", true);
    let t = TestApp::on(storage).await;
    let schemas = json!({"1": {"additionalProperties": {"type": "string"}}});
    t.api.put("/event-type/order.paid", json!({"description": "", "schemas": schemas})).await.expect(201);
    let ((app, endpoint), database) = (t.customer(json!({})).await, t.storage.database.as_ref().unwrap());
    let (client, good) = (connect(database).await, r#"{"\u0000":"\u0000"}"#);
    publish(&client, &app, r#"{"\u0000":1}"#).await;
    publish(&client, &app, good).await;
    assert_eq!(bodies(&endpoint, 1).await, [good]);
    let problem = eventually(async || database.query("SELECT problem FROM outbox"), |it| !it.is_empty()).await;
    assert_mentions(&problem, r"payload.\0");
}

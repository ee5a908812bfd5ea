use super::*;

fn line(n: usize) -> String {
    format!(r#"{{"eventType":"{EVENT_TYPE}","payload":{{"n":{n}}}}}"#)
}

fn lines(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|n| line(n) + "\n").collect()
}

/// The `n` of each message, in the order of publishing.
async fn published(app: &Application) -> Vec<u64> {
    listed(&app.api, "/msg?limit=250").await.iter().rev().map(|it| it["payload"]["n"].as_u64().unwrap()).collect()
}

async fn send(t: &TestApp, app: &Application, options: &str, file: impl AsRef<[u8]>) -> Ran {
    let shell = Shell::at(t);
    shell.write("events.jsonl", file);
    shell.run(&format!("send events.jsonl --json --app {} {options}", app.id)).await
}

#[apply(on_both_databases)]
async fn an_edited_file_publishes_only_what_is_new(t: TestApp) {
    let app = t.application().await;
    let ran = send(&t, &app, "", lines([1, 1, 2]) + "\n{\"eventType\":\n" + &lines([1, 4])).await;
    assert_fields(&ran.json(3), json!({"published": 3, "finished": false}));
    assert_mentions(&ran.err, "line 5 ends before its JSON does");
    assert_eq!(published(&app).await, [1, 1, 2]);

    assert_fields(&send(&t, &app, "", lines([1, 1, 2, 3, 1, 4])).await.json(0), json!({"published": 3, "skipped": 3}));
    // One line goes, one comes at the top, two change places, and a fourth copy is appended.
    assert_fields(
        &send(&t, &app, "", lines([5, 1, 1, 4, 1, 3, 1])).await.json(0),
        json!({"published": 2, "skipped": 5}),
    );
    assert_eq!(published(&app).await, [1, 1, 2, 3, 1, 4, 5, 1]);
    assert_fields(&send(&t, &app, "--source again", lines([1])).await.json(0), json!({"published": 1}));
}

#[tokio::test]
async fn another_file_with_the_same_line_is_another_event() {
    let t = server().await;
    let (app, shell) = (t.application().await, Shell::at(&t));
    for name in ["monday.jsonl", "tuesday.jsonl"] {
        shell.write(name, line(1));
    }
    for (arguments, count) in [("monday.jsonl", 1), ("tuesday.jsonl --source monday.jsonl", 0), ("./tuesday.jsonl", 1)]
    {
        let ran = shell.run(&format!("send {arguments} --json --app {}", app.id)).await;
        assert_fields(&ran.json(0), json!({"published": count}));
    }
}

#[apply(on_both_databases)]
async fn two_runs_at_once_publish_each_line_once(t: TestApp) {
    let (app, file) = (t.application().await, lines(0..2500));
    let runs = join_all([send(&t, &app, "", &file), send(&t, &app, "", &file)]).await;
    assert_eq!(runs.iter().map(|ran| ran.json(0)["published"].as_u64().unwrap()).sum::<u64>(), 2500);
    assert_eq!(published(&app).await, (2250..2500).collect::<Vec<_>>());
}

#[apply(on_both_databases)]
async fn a_batch_can_skip_the_event_ids_that_are_taken(t: TestApp) {
    let (app, other) = (t.application().await, t.application().await);
    app.publish_with(json!({"eventId": "old"})).await;
    let ids = [(&app, Some("old")), (&other, Some("old")), (&app, Some("new")), (&app, Some("new")), (&app, None)];
    let batch = json!({"messages": ids.map(|(app, id)| merged(message(), json!({"app": app.id, "eventId": id})))});
    let answer = t.api.post("/msg/batch?skip_existing=true", batch.clone()).await.expect(202);
    let stored: Vec<_> = array(&answer["data"]).iter().map(|it| it["eventId"].as_str()).collect();
    assert_eq!(stored, [Some("old"), Some("new"), None]);
    assert_eq!(listed(&app.api, "/msg").await.len(), 3);
    t.api
        .with("Idempotency-Key", "k")
        .post("/msg/batch?skip_existing=true", batch)
        .await
        .expect_invalid("skip_existing");
}

#[tokio::test]
async fn a_file_saved_on_windows_is_the_same_file() {
    let t = server().await;
    let (app, endpoint) = t.customer(json!({})).await;
    let clean = format!("{{\"eventType\":\"{EVENT_TYPE}\",\"payload\":{AWKWARD_PAYLOAD}}}\n");
    assert_fields(&send(&t, &app, "", as_utf16(&clean)).await.json(0), json!({"published": 1}));
    assert_eq!(endpoint.receiver.request(1).await.text(), AWKWARD_PAYLOAD);
    let reformatted = clean.replace(r"\u00f1", "ñ").replace(", ", ",");
    for file in [reformatted, saved_on_windows(&format!("\n \n{clean}")), clean.trim_end().into(), clean] {
        assert_fields(&send(&t, &app, "", file).await.json(0), json!({"published": 0, "skipped": 1}));
    }
}

#[tokio::test]
async fn each_bad_line_is_reported_by_its_number() {
    let t = server().await;
    let app = t.application().await;
    let bad = [
        (br#"{"eventType":"no spaces","payload":{}}"#.to_vec(), "refused: eventType: must be"),
        (br#"{"app":"nobody","eventType":"a","payload":{}}"#.into(), "application"),
        (br#"{"eventType":"a","payload":{},"chanels":["x"]}"#.into(), "chanels"),
        (br#"{"payload":{}}"#.into(), "--type"),
        (br#"{"total":1}"#.into(), "--bare"),
        (b"[{}]".into(), "jq -c"),
        (b"{\"eventType\":\"a\",\"payload\":{\"name\":\"Pe\xf1a\"}}".into(), "not UTF-8"),
        (vec![b'x'; 4 << 20], "over 3 MiB"),
    ];
    let file: Vec<u8> =
        bad.iter().enumerate().flat_map(|(n, (bad, _))| [lines([n]).as_bytes(), bad, b"\n"].concat()).collect();

    assert_fields(&send(&t, &app, "", &file).await.json(3), json!({"published": 1, "finished": false}));
    let report = send(&t, &app, "--keep-going", &file).await.json(3);
    assert_eq!(array(&report["badLines"]).len(), bad.len());
    for (index, (_, words)) in bad.iter().enumerate() {
        assert_eq!(report["badLines"][index]["line"], 2 * index + 2);
        assert_mentions(text(&report["badLines"][index]["problem"]), words);
    }
    assert_eq!(published(&app).await, (0..8).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_pipe_is_published_as_it_comes_and_across_a_restart() {
    let mut t = server().await;
    let (app, endpoint) = t.customer(json!({})).await;
    let shell = Shell::at(&t);
    let mut child = shell.start(&format!("send --bare --type {EVENT_TYPE} --app {}", app.id));
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"{\"n\": 1}\n").await.unwrap();
    assert_eq!(endpoint.receiver.request(1).await.text(), r#"{"n": 1}"#);

    t.stop().await;
    input.write_all(b"{\"n\": 2}\n").await.unwrap();
    drop(input);
    within_patience("a complaint", tokio::io::AsyncReadExt::read_u8(child.stderr.as_mut().unwrap())).await.unwrap();
    t.start().await;
    assert!(within_patience("the end", child.wait()).await.unwrap().success());
    assert_eq!(published(&app).await, [1, 2]);
}

#[tokio::test]
async fn one_event_is_published_each_time_unless_it_has_an_id() {
    let t = server().await;
    let ((app, endpoint), shell) = (t.customer(json!({})).await, Shell::at(&t));
    shell.write("order.json", saved_on_windows(AWKWARD_PAYLOAD));
    let send = format!("send --json --app {} --type {EVENT_TYPE}", app.id);
    let first = shell.run(&format!("{send} --payload-file order.json --event-id e1")).await.json(0);
    let request = endpoint.receiver.request(1).await;
    assert_eq!((request.text(), request.header("webhook-id")), (AWKWARD_PAYLOAD, text(&first["id"])));

    shell.run(&format!("{send} --payload {{}} --event-id e1")).await.expect_error("409");
    shell.run(&format!("{send} --payload {{")).await.expect_error("the payload is not valid JSON");
    for _ in 0..2 {
        shell.run(&format!("{send} --payload {{}}")).await.expect(0);
    }
    assert_eq!(endpoint.receiver.requests(3).await.len(), 3);
}

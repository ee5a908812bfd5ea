use super::*;

#[tokio::test]
async fn a_customer_is_set_up_paused_and_served() {
    let (t, receiver) = (server().await, Receiver::start().await);
    let shell = Shell::at(&t).with("RECADO_APP", "acme");
    let app = shell.run("app create Acme --uid acme --json").await.json(0);
    assert!(shell.run("app list").await.expect(0).lines().nth(1).unwrap().starts_with(&id(&app)));
    let endpoint = shell.run(&format!("endpoint create {} --uid main --json", receiver.url())).await.json(0);
    assert_eq!(shell.run("endpoint secret main").await.expect(0).trim(), endpoint["secret"]);

    assert_mentions(shell.run("endpoint pause main").await.expect(0), "paused");
    shell.run("send --app acme --type a --payload {}").await.expect(0);
    assert_eq!(array(&shell.run("delivery list --status pending --json").await.json(0)).len(), 1);
    assert_eq!(shell.run("endpoint resume main --json").await.json(0)["state"], "active");
    let request = receiver.request(1).await;
    assert_eq!(request.header("webhook-signature"), request.standard_signature(&[text(&endpoint["secret"])]));
    shell.run("endpoint delete main").await.expect(0);
    assert_eq!(shell.run("endpoint list --json").await.json(0), json!([]));
}

#[tokio::test]
async fn a_key_works_until_it_is_revoked() {
    let t = server().await;
    let shell = Shell::at(&t).with("RECADO_APP", t.application().await.id);
    let key = shell.run("key create Backend --scope webhooks:read,documents:read --json").await.json(0);
    let partner = t.as_partner(text(&key["key"]));
    partner.get("/webhook-endpoints").await.expect(200);
    assert_mentions(shell.run("key list").await.expect(0), "webhooks:read, documents:read");
    shell.run(&format!("key revoke {}", id(&key))).await.expect(0);
    partner.get("/webhook-endpoints").await.expect(401);
    shell.run("key create Backend --scope everything").await.expect_error("scopes");
}

#[tokio::test]
async fn a_failure_is_listed_and_replayed() {
    let t = server().await;
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    let (healthy, shell) = (app.endpoint(json!({})).await, Shell::at(&t).with("RECADO_APP", &app.id));
    endpoint.receiver.next([500]);
    let message = app.publish().await;
    endpoint.delivery(&message, FAIL).await;
    healthy.delivery(&message, SUCCESS).await;

    assert_eq!(array(&shell.run("delivery list --json").await.json(0)).len(), 2);
    let ran = shell.run("delivery list --status failed").await;
    assert!(ran.expect(0).contains("answered 500") && !ran.out.contains(&healthy.id), "{ran:?}");
    shell.run(&format!("delivery replay {message} --endpoint {}", endpoint.id)).await.expect(0);
    endpoint.delivery(&message, SUCCESS).await;

    endpoint.receiver.next([500]);
    let message = app.publish().await;
    endpoint.delivery(&message, FAIL).await;
    let ran = shell.run(&format!("delivery replay --failed-since 1d --endpoint {}", endpoint.id)).await;
    assert_mentions(ran.expect(0), "Queued 1.");
    endpoint.delivery(&message, SUCCESS).await;
}

#[tokio::test]
async fn a_list_over_several_endpoints_holds_the_newest_of_all() {
    let t = server().await;
    let (app, mut messages) = (t.application().await, Vec::new());
    for channel in ["a", "b", "c"] {
        app.endpoint(json!({"channels": [channel], "paused": true})).await;
    }
    for channel in "cccaaaabcab".chars() {
        messages.push(app.publish_with(json!({"channels": [channel]})).await);
    }
    let listed = Shell::at(&t).run(&format!("delivery list --app {} --limit 3 --json", app.id)).await.json(0);
    assert_eq!(each(array(&listed), "id"), Vec::from_iter(messages.iter().rev().take(3)));
}

#[tokio::test]
async fn tail_shows_each_attempt_once_also_a_slow_one_that_ends_after_a_newer() {
    let (t, gate) = (server().await, Gate::default());
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.receiver.next([Reply::status(200).after(&gate)]);
    let slow = app.publish().await;
    endpoint.receiver.request(1).await;
    let quick = app.publish().await;

    let shell = Shell::at(&t);
    let tail = shell.spawn(&format!("delivery tail --json --app {}", app.id));
    tail.logged(&quick).await;
    gate.open();
    let attempts: Vec<Value> = tail.logged(&slow).await.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(each(&attempts, "msgId"), [quick, slow]);
}

#[tokio::test]
async fn the_server_and_the_token_come_from_a_flag_a_file_or_the_environment() {
    let (t, closed) = (server().await, ClosedPort::reserve());
    let shell = Shell::new().with("RECADO_URL", closed.url());
    shell.run("app list").await.expect_error("RECADO_ADMIN_TOKEN");
    shell.run("app list --token x").await.expect_error("can't reach");

    let shell = shell.with("RECADO_ADMIN_TOKEN", "a-stale-token");
    shell.write("url.txt", saved_on_windows(&format!("{}/api/v1/", url_of(&t))));
    shell.write("token.txt", as_utf16(ADMIN_TOKEN));
    let ran = shell.run("app list --server-file url.txt").await;
    ran.expect_error("check that the token");
    assert!(!ran.err.contains("a-stale-token"));
    shell.run("app --admin-token-file token.txt list --server-file url.txt").await.expect(0);

    let shell = Shell { variables: Vec::new(), ..shell }.with("RECADO_ADMIN_TOKEN_FILE", "token.txt");
    shell.run(&format!("endpoint list --app a/b?c --server {}", url_of(&t))).await.expect_error("404");
}

#[tokio::test]
async fn doctor_does_not_take_the_clients_variables_for_mistakes() {
    let shell = Shell::new().with("RECADO_URL", "x").with("RECADO_SECRET_FILE", "x").with("RECADO_SECRIT", "x");
    let report = shell.run("doctor").await.out;
    assert!(
        report.contains("RECADO_SECRIT") && !report.contains("RECADO_URL") && !report.contains("SECRET_FILE"),
        "{report}"
    );
}

#[tokio::test]
async fn the_command_line_is_consistent_and_completes() {
    <recado::Cli as clap::CommandFactory>::command().debug_assert();
    assert_mentions(Shell::new().run("completions fish").await.expect(0), "-l keep-going");
    Shell::new().run("send --payload {}").await.expect(2);
}

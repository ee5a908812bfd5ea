//! Finding out why a customer gets nothing, and putting it right.

use super::*;

#[tokio::test]
async fn a_disabled_endpoint_is_explained_enabled_and_caught_up() {
    let t = server().await;
    let (app, endpoint) = t.customer(json!({"uid": "main", "disabled": true})).await;
    let shell = Shell::at(&t).with("RECADO_APP", &app.id);
    shell.run("delivery why").await.expect_error("no message");
    let (older, newer) = (app.publish().await, app.publish().await);
    endpoint.delivery(&newer, FAIL).await;

    let ran = shell.run("delivery why").await;
    assert!(ran.expect(0).contains(&newer) && ran.out.contains("disabled"), "{ran:?}");
    let why = shell.run(&format!("delivery why {older} --json")).await.json(0);
    assert_eq!([&why["message"]["id"], &why["verdicts"][0]["verdict"]], [&*older, "disabled"]);

    assert_mentions(&shell.run("endpoint resume main").await.err, "recado endpoint enable");
    assert_eq!(shell.run("endpoint enable main --json").await.json(0)["state"], "active");
    assert_eq!(shell.run("delivery replay --failed-since 1d --endpoint main").await.expect(0), "Queued 2.\n");
    endpoint.delivery(&older, SUCCESS).await;
}

#[tokio::test]
async fn rules_and_the_url_are_changed_and_what_was_missed_is_sent() {
    let (t, moved) = (server().await, Receiver::start().await);
    t.event_type("other.type").await;
    let (app, _) = t.customer(json!({"uid": "main"})).await;
    let shell = Shell::at(&t).with("RECADO_APP", &app.id);
    shell.run("endpoint update main").await.expect(2);
    shell.run("endpoint update main --type other.type --filter 1>2").await.expect(0);
    let message = app.publish().await;
    let rule = async || shell.run("delivery why --json").await.json(0)["verdicts"][0]["rule"].take();
    assert_eq!(rule().await, "eventTypes");
    shell.run("endpoint update main --all-types").await.expect(0);
    assert_eq!(rule().await, "filter");

    shell.run(&format!("endpoint update main --no-filter --url {}", moved.url())).await.expect(0);
    shell.run("delivery replay --missing-since 1d --failed-since 1d --endpoint main").await.expect(2);
    shell.run("delivery replay --endpoint main").await.expect(2);
    assert_eq!(shell.run("delivery replay --missing-since 1d --endpoint main").await.expect(0), "Queued 1.\n");
    assert_eq!(moved.request(1).await.header("webhook-id"), message);
}

//! The rows of docs/limits.md that no dialect's own tests cover.

use crate::support::*;

/// A route of each dialect that takes JSON, with a credential for it.
pub async fn doors(t: &TestApp) -> [(Api, &'static str, &'static str); 3] {
    let key = t.application().await.key(&["webhooks:manage"]).await;
    let customer = t.anonymous.with_token(text(&key["key"])).with("X-PARTNER-KEY", text(&key["key"]));
    [
        (t.anonymous.with_token(ADMIN_TOKEN), "POST", "/api/v1/app"),
        (customer.clone(), "POST", "/partner/v1/webhook-endpoints"),
        (customer, "PUT", "/documents/v1/webhook"),
    ]
}

/// Asserts that `body` is an error in the shape of the dialect of `path`, and returns its words.
#[track_caller]
pub fn words_of(path: &str, body: &Value) -> String {
    let (code, words) = match path.split('/').nth(1).unwrap() {
        "api" if body["detail"].is_array() => (&body["detail"][0]["type"], &body["detail"][0]["msg"]),
        "api" => (&body["code"], &body["detail"]),
        "partner" => (&body["error"]["code"], &body["error"]["message"]),
        _ => (&body["errorDetail"]["code"], &body["errorDetail"]["message"]),
    };
    assert!(!code.is_null() && !code.to_string().to_lowercase().contains("internal"), "{body}");
    text(words).into()
}

fn nested(depth: usize) -> String {
    format!("{}1{}", r#"{"a":"#.repeat(depth), "}".repeat(depth))
}

#[tokio::test]
async fn past_a_limit_each_dialect_refuses_in_its_own_shape() {
    let t = TestApp::on(Storage::sqlite()).await;
    for (api, method, path) in doors(&t).await {
        let invalid = if method == "PUT" { 400 } else { 422 };
        let long_url = format!("{path}?{}", "x".repeat(16 * 1024));
        for (answer, status, limit) in [
            (api.send(method, path, " ".repeat((2 << 20) + 1)).await, 413, "2 MiB"),
            (api.send(method, path, nested(100_000)).await, invalid, "127 deep"),
            (api.send(method, &long_url, "{}").await, 414, "16 KiB"),
            (api.with("Cookie", &"x".repeat(64 * 1024)).send(method, path, "{}").await, 431, "64 KiB"),
        ] {
            assert_mentions(&words_of(path, &answer.expect(status)), limit);
        }
    }
}

#[apply(on_both_databases)]
async fn just_under_each_limit_a_request_is_served(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    app.publish_text(&nested(126)).await;
    assert_eq!(endpoint.receiver.request(1).await.text(), nested(126));
    let too_deep = format!(r#"{{"eventType":"a","payload":{}}}"#, nested(127));
    app.api.send("POST", "/msg", too_deep).await.expect_invalid("body");

    app.api.with("Cookie", &"x".repeat(63 * 1024)).get("").await.expect(200);
    app.api
        .get(&format!("/msg?{}", vec!["event_types=".to_owned() + &"x".repeat(240); 60].join("&")))
        .await
        .expect(200);

    let one = merged(message(), json!({"app": t.application().await.id}));
    t.api.post("/msg/batch", json!({"messages": vec![&one; 1000]})).await.expect(202);
    t.api.post("/msg/batch", json!({"messages": vec![&one; 1001]})).await.expect_invalid("messages");
    t.api.send("POST", "/msg/batch", " ".repeat((16 << 20) + 1)).await.expect_error(413, "payload_too_large");
}

#[tokio::test]
async fn a_customer_past_its_rate_is_refused_and_no_one_else_is() {
    let mut storage = Storage::sqlite();
    storage.set("key-rate", 5);
    let t = TestApp::on(storage).await;
    let [(operator, ..), (customer, ..), _] = doors(&t).await;
    let app = t.application().await;
    let portal = app.api.with_token(&t.portal_token(&app, json!({})).await);
    let flood = async |api: &Api, path: &str| join_all((0..100).map(|_| api.get(path))).await;

    for (api, path, dialect) in [
        (&customer, "/partner/v1/webhook-endpoints", "/partner"),
        (&customer, "/documents/v1/webhook", "/documents"),
        (&portal, "/endpoint", "/api"),
    ] {
        let refused = flood(api, path).await.into_iter().find(|answer| answer.status == 429).unwrap();
        assert_mentions(&words_of(dialect, &refused.json()), "5 requests a second");
        assert_eq!(refused.headers["retry-after"], "1");
    }
    assert!(flood(&operator, "/api/v1/app").await.iter().all(|answer| answer.status == 200));
    t.partner().await.api.get("/webhook-endpoints").await.expect(200);
    eventually(async || portal.get("/endpoint").await.status, |&status| status == 200).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_application_has_at_most_a_thousand_keys() {
    let t = TestApp::on(Storage::sqlite()).await;
    let app = t.application().await;
    for _ in 0..50 {
        join_all((0..20).map(|_| app.key(&["webhooks:read"]))).await;
    }
    let refused = app.api.post("/key", json!({"name": "More", "scopes": ["webhooks:read"]})).await;
    assert_mentions(&words_of("/api", &refused.expect(422)), "at most 1000 keys");
}

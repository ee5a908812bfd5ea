use crate::support::*;
use base64::prelude::*;

#[apply(on_both_databases)]
async fn no_secret_is_stored_in_the_clear(mut t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let url = format!("http://user:password-marker@{}/", webhook.receiver.address());
    let headers = json!({"X-API-Key": "header-marker"});
    let endpoint = partner.app.endpoint(json!({"url": url, "headers": headers, "description": "plain-marker"})).await;
    let old_secret = endpoint.secret().await;
    // With an idempotency key the answer is stored too.
    let keyed = partner.app.api.with("Idempotency-Key", "once");
    let rotated = keyed.post(&format!("/endpoint/{}/secret/rotate", endpoint.id), json!({})).await.expect(200);
    let key = keyed.post("/key", json!({"name": "Backend", "scopes": ["webhooks:read"]})).await.expect(201);
    partner.publish(&webhook).await.reaches("succeeded", 1).await;
    endpoint.attempts(1).await;
    t.stop().await;

    let stored = t.storage.contents();
    assert!(stored.holds("plain-marker"), "the search can't see the data");
    for secret in ["password-marker", "header-marker", ADMIN_TOKEN, text(&key["key"]), &webhook.secret] {
        assert!(!stored.holds(secret), "{secret}");
    }
    for secret in [&old_secret, text(&rotated["key"])] {
        let encoded = secret.strip_prefix("whsec_").unwrap();
        assert!(!stored.holds(encoded) && !stored.holds(BASE64_STANDARD.decode(encoded).unwrap()), "{secret}");
    }
}

#[apply(on_both_databases)]
async fn no_secret_or_payload_reaches_the_log_a_metric_or_a_failures_reason(mut storage: Storage) {
    storage.set("log", "debug");
    let (process, operator) = (storage.serve().await, storage.operator());
    let (closed, receiver) = (ClosedPort::reserve(), Receiver::start().await);
    receiver.next([Reply::status(500), Reply::status(302).header("Location", "/next?token=query-marker"), 410.into()]);
    let mut shown = String::new();
    for address in [closed.address(), receiver.address(), receiver.address(), receiver.address()] {
        let url = format!("http://user:password-marker@{address}/hook?token=query-marker");
        let headers = json!({"X-API-Key": "header-marker", "AUTHORIZATION": "header-marker"});
        let fields = json!({"url": url, "headers": headers, "retrySchedule": []});
        let (app, endpoint) = operator.customer(fields).await;
        app.publish_text(r#"{"text":"payload-marker"}"#).await;
        let not_an_object = json!({"eventType": EVENT_TYPE, "payload": "payload-marker"});
        shown += &app.api.post("/msg", not_an_object).await.expect(422).to_string();
        shown += text(&endpoint.attempt(1).await["failure"]["reason"]);
        shown += &endpoint.api.patch("", json!({"url": url.replace("http", "ftp")})).await.expect(422).to_string();
        let headers = json!({"headers": {"AUTHORIZATION": "header-marker\n2"}});
        shown += &endpoint.api.put("/headers", headers).await.expect(422).to_string();
    }
    shown += &operator.api.with_token("wrong-token-marker").get("/app").await.expect(401).to_string();
    shown += &operator.anonymous.with_token(ADMIN_TOKEN).get("/metrics").await.text;
    shown += &shut_down(process).await;
    for secret in ["-marker", ADMIN_TOKEN, ENCRYPTION_KEY] {
        assert!(!shown.contains(secret), "{secret} is in {shown}");
    }
}

#[tokio::test]
async fn a_database_that_cannot_be_reached_is_reported_without_its_password() {
    let (mut storage, closed) = (Storage::sqlite(), ClosedPort::reserve());
    storage.set("encryption-key", ENCRYPTION_KEY);
    for option in ["", "?no_such_option=1"] {
        storage.set("database-url", format!("postgres://user:password-marker@{}/recado{option}", closed.address()));
        let log = storage.refusal_to_start().await;
        assert_mentions(&log, "database");
        assert!(!log.contains("password-marker"), "{log}");
    }
}

use crate::support::*;

const SECRET: &str = "client s3cret:&=";

fn token(name: &str) -> Reply {
    Reply::status(200).body(json!({"access_token": name, "token_type": "bearer", "expires_in": 600}).to_string())
}

fn client(issuer: &Receiver) -> Value {
    json!({"tokenUrl": issuer.url(), "clientId": "recado", "clientSecret": SECRET})
}

/// Gives the endpoint an OAuth client, and returns the server behind its token URL.
async fn issuer_for(endpoint: &Endpoint, fields: Value) -> Receiver {
    let issuer = Receiver::start().await;
    endpoint.api.put("/oauth", merged(client(&issuer), fields)).await.expect(204);
    issuer
}

#[apply(on_both_databases)]
async fn one_token_serves_a_burst_and_is_replaced_before_it_runs_out(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let issuer = issuer_for(&endpoint, json!({"scopes": ["a", "b"], "extraParams": {"audience": "x/y"}})).await;
    issuer.next([token("first"), token("second")]);
    t.publish_many(&app, 20).await;
    assert!(endpoint.receiver.requests(20).await.iter().all(|it| it.header("authorization") == "Bearer first"));
    assert_eq!(issuer.count(), 1);
    let asked = issuer.request(1).await;
    assert_eq!(asked.text(), "grant_type=client_credentials&audience=x%2Fy&scope=a+b");
    assert_eq!(asked.header("content-type"), "application/x-www-form-urlencoded");
    // The base64 of `recado:client+s3cret%3A%26%3D`.
    assert_eq!(asked.header("authorization"), "Basic cmVjYWRvOmNsaWVudCtzM2NyZXQlM0ElMjYlM0Q=");

    endpoint.attempts(20).await;
    t.advance(590);
    app.publish().await;
    assert_eq!(endpoint.receiver.request(21).await.header("authorization"), "Bearer second");
}

#[apply(on_both_databases)]
async fn a_revoked_token_is_replaced_within_the_attempt_and_only_once(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": []})).await;
    let issuer = issuer_for(&endpoint, json!({"authMethod": "clientSecretPost"})).await;
    issuer.next(["first", "second", "third"].map(token));
    endpoint.receiver.next([200, 401, 200, 401, 401]);
    for status in [SUCCESS, SUCCESS, FAIL] {
        assert_eq!(endpoint.delivery(&app.publish().await, status).await["attempts"], 1);
    }
    let requests = endpoint.receiver.requests(5).await;
    let tokens: Vec<_> = requests.iter().map(|request| &request.header("authorization")[7..]).collect();
    assert_eq!(tokens, ["first", "first", "second", "second", "third"]);
    assert_mentions(issuer.request(1).await.text(), "&client_id=recado&client_secret=client+s3cret%3A%26%3D");
}

#[apply(on_both_databases)]
async fn without_a_token_nothing_is_sent_and_the_attempt_is_made_again(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [60]})).await;
    let issuer = issuer_for(&endpoint, json!({})).await;
    let refusal = json!({"error": "invalid_client", "error_description": SECRET});
    issuer.next([Reply::status(401).body(refusal.to_string()), token("first")]);
    let message = app.publish().await;
    let failure = endpoint.attempt(1).await.to_string();
    assert!(failure.contains("401 (invalid_client)") && !failure.contains("s3cret"), "{failure}");
    assert_eq!(endpoint.receiver.count(), 0);
    t.advance(60);
    endpoint.delivery(&message, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn the_secret_is_never_read_back_or_stored_in_the_clear(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let issuer = issuer_for(&endpoint, json!({})).await;
    let shown = json!({"tokenUrl": issuer.url(), "clientId": "recado", "authMethod": "clientSecretBasic", "scopes": [], "extraParams": []});
    assert_eq!(endpoint.api.get("/oauth").await.expect(200), shown);
    assert!(!t.storage.contents().holds("s3cret"));
    endpoint.api.put("/headers", json!({"headers": {"Authorization": "Bearer other"}})).await.expect(422);

    endpoint.api.delete("/oauth").await.expect(204);
    endpoint.api.get("/oauth").await.expect(404);
    app.publish().await;
    assert_eq!(endpoint.receiver.request(1).await.find_header("authorization"), None);
}

#[apply(on_both_databases)]
async fn the_guard_judges_the_token_url(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let issuer = issuer_for(&endpoint, json!({})).await;
    t.storage.unset("allow-destinations");
    t.restart().await;
    let delivery = endpoint.delivery(&app.publish().await, FAIL).await;
    assert_eq!(delivery["lastFailure"]["cause"], "DESTINATION_NOT_ALLOWED");
    assert_eq!(issuer.count(), 0);
    endpoint.api.put("/oauth", merged(client(&issuer), json!({"clientId": "other"}))).await.expect_invalid("tokenUrl");
}

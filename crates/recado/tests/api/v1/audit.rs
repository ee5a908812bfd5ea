use crate::support::*;

/// An application's entries, oldest first.
async fn entries(t: &TestApp, app: &Application) -> Vec<Value> {
    listed(&t.api, &format!("/audit?app={}", app.id)).await.into_iter().rev().collect()
}

#[apply(on_both_databases)]
async fn each_change_by_the_operator_is_recorded_with_who_what_and_when(t: TestApp) {
    let start = t.clock.now();
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.change(json!({"paused": true})).await;
    endpoint.api.post("/secret/rotate", json!({})).await.expect(200);
    endpoint.api.put("/headers", json!({"headers": {"X-Team": "billing"}})).await.expect(204);
    endpoint.resend(&app.publish().await).await.expect(202);
    endpoint.api.delete("").await.expect(204);
    let key = id(&app.key(&["webhooks:read"]).await);
    app.api.delete(&format!("/key/{key}")).await.expect(204);

    let entries = entries(&t, &app).await;
    let actions = [
        "endpoint.created",
        "endpoint.updated",
        "endpoint.secret_rotated",
        "endpoint.headers_updated",
        "delivery.replayed",
        "endpoint.deleted",
        "key.created",
        "key.revoked",
    ];
    assert_eq!(each(&entries, "action"), actions);
    assert_eq!(each(&entries[..4], "subject"), [&endpoint.id; 4]);
    assert_eq!(each(&entries[6..], "subject"), [&key; 2]);
    for entry in &entries {
        assert_eq!((text(&entry["actor"]["type"]), text(&entry["appId"])), ("operator", &*app.id));
        assert_wait([start, t.clock.now()], time(&entry["timestamp"]), 0.0, 0.0);
    }
}

#[apply(on_both_databases)]
async fn each_change_made_with_a_key_names_that_key(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let delivery = partner.failed_delivery(&webhook).await;
    delivery.replay().await.expect(202);
    webhook.set_status("paused").await;
    webhook.new_secret(0).await;
    webhook.api.delete("").await.expect(204);

    let entries = entries(&t, &partner.app).await.split_off(1);
    assert_shape("audit", &json!(entries));
    assert_eq!(each(&entries, "subject"), [&webhook.id, &delivery.id, &webhook.id, &webhook.id, &webhook.id]);
    for entry in &entries {
        assert_eq!(entry["actor"], json!({"type": "key", "id": partner.key_id, "name": "Backend"}));
    }
}

#[apply(on_both_databases)]
async fn what_is_refused_or_changes_nothing_leaves_no_entry(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    webhook.new_secret(600).await;
    let delivery = partner.publish(&webhook).await;
    let before = entries(&t, &partner.app).await;

    webhook.rotate(600).await.expect(409);
    delivery.replay().await.expect(409);
    webhook.api.patch("", json!({"eventTypes": []})).await.expect(422);
    partner.register(&webhook.receiver.url(), json!({})).await.expect(200);
    assert_eq!(entries(&t, &partner.app).await, before);
}

#[apply(on_both_databases)]
async fn no_entry_holds_a_secret(t: TestApp) {
    let (partner, webhook) = t.integrated_partner().await;
    let url = format!("http://user:password-marker@{}/?token=query-marker", webhook.receiver.address());
    let endpoint = partner.app.endpoint(json!({"url": url, "headers": {"X-API-Key": "header-marker"}})).await;
    endpoint.change(json!({"url": url.replace("user", "other")})).await;
    endpoint.api.patch("/headers", json!({"headers": {"Authorization": "bearer-marker"}})).await.expect(204);
    let key = partner.app.key(&["webhooks:read"]).await;
    let secrets =
        [&webhook.secret, &webhook.new_secret(0).await, &endpoint.secret().await, text(&key["key"]), "-marker"];

    let log = t.api.get("/audit").await.expect(200).to_string();
    assert!(log.contains(&endpoint.id));
    for secret in secrets {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}

#[apply(on_both_databases)]
async fn the_log_pages_newest_first_and_outlives_an_application(t: TestApp) {
    let (first, _) = t.customer(json!({})).await;
    let (second, _) = t.customer(json!({})).await;
    let page = t.api.get("/audit?limit=1").await.expect(200);
    assert_eq!(each(array(&page["data"]), "appId"), [&second.id]);
    assert_eq!(entries(&t, &first).await.len(), 1);

    first.api.delete("").await.expect(204);
    let rest = listed(&t.api, &format!("/audit?iterator={}", text(&page["iterator"]))).await;
    assert_eq!(each(&rest, "appId"), [&first.id]);
}

#[apply(on_both_databases)]
async fn an_endpoint_that_the_server_disables_is_recorded_as_its_doing(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.receiver.always(410);
    app.publish().await;
    let entries = eventually(async || entries(&t, &app).await, |entries| entries.len() == 2).await;
    assert_fields(&entries[1], json!({"action": "endpoint.updated", "actor": {"type": "system"}}));
}

use crate::support::*;

#[apply(on_both_databases)]
async fn a_key_is_shown_once(t: TestApp) {
    let app = t.application().await;
    let created = app.key(&["webhooks:manage", "documents:read"]).await;
    let list = app.api.get("/key").await;
    assert!(!list.text.contains(text(&created["key"])));
    assert_eq!(list.expect(200)["data"][0]["id"], created["id"]);
    assert_shape("keys", &list.json());
}

#[apply(on_both_databases)]
async fn a_revoked_key_stops_working_at_once_and_for_good(mut t: TestApp) {
    let partner = t.partner().await;
    let other_key = t.as_partner(text(&partner.app.key(&["webhooks:read"]).await["key"]));
    partner.api.get("/webhook-endpoints").await.expect(200);
    partner.app.api.delete(&format!("/key/{}", partner.key_id)).await.expect(204);
    for _ in 0..2 {
        partner.api.get("/webhook-endpoints").await.expect_partner_error(401, "WEBHOOK_UNAUTHORIZED");
        other_key.get("/webhook-endpoints").await.expect(200);
        t.restart().await;
    }
}

#[apply(on_both_databases)]
async fn a_key_ends_with_its_application(t: TestApp) {
    let partner = t.partner().await;
    partner.api.get("/webhook-endpoints").await.expect(200);
    partner.app.api.delete("").await.expect(204);
    partner.api.get("/webhook-endpoints").await.expect_partner_error(401, "WEBHOOK_UNAUTHORIZED");
}

#[apply(on_both_databases)]
async fn a_key_is_revoked_only_through_its_own_application(t: TestApp) {
    let partner = t.partner().await;
    t.application().await.api.delete(&format!("/key/{}", partner.key_id)).await.expect_error(404, "not_found");
    partner.api.get("/webhook-endpoints").await.expect(200);
}

#[apply(on_both_databases)]
async fn a_key_is_not_the_admin_token(t: TestApp) {
    let app = t.application().await;
    let api = app.api.with_token(text(&app.key(&["webhooks:manage"]).await["key"]));
    assert!(matches!(api.post("/msg", message()).await.status, 401 | 403));
    assert!(matches!(api.post("/key", json!({"name": "More", "scopes": ["documents:write"]})).await.status, 401 | 403));
}

#[apply(on_both_databases)]
async fn a_key_needs_a_name_and_known_scopes(t: TestApp) {
    let app = t.application().await;
    for (field, value) in [("name", json!("")), ("scopes", json!([])), ("scopes", json!(["everything"]))] {
        let fields = merged(json!({"name": "Backend", "scopes": ["webhooks:read"]}), json!({field: value}));
        app.api.post("/key", fields).await.expect_invalid(field);
    }
    assert!(listed(&app.api, "/key").await.is_empty());
}

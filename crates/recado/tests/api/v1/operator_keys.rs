use crate::support::*;

const FORBIDDEN: &str = "insufficient access";

#[apply(on_both_databases)]
async fn a_key_is_shown_once_and_stored_as_a_hash(t: TestApp) {
    let created = t.api.post("/key", json!({"name": "Billing", "scopes": ["publish"]})).await.expect(201);
    let list = t.api.get("/key").await;
    assert_fields(&list.expect(200)["data"][0], json!({"id": created["id"], "name": "Billing", "scopes": ["publish"]}));
    assert!(!list.text.contains(text(&created["key"])));
    assert!(!t.storage.contents().holds(text(&created["key"])));
}

#[apply(on_both_databases)]
async fn each_scope_allows_its_own_work_and_no_other(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let (base, secret) = (format!("/app/{}", app.id), format!("/endpoint/{}/secret", endpoint.id));
    for (scope, expected) in [
        ("publish", [202, 200, 403, 403, 403, 403]),
        ("read", [403, 403, 200, 403, 403, 403]),
        ("metrics", [403; 6]),
        ("admin", [202, 200, 200, 200, 200, 201]),
    ] {
        let api = t.with_scope(scope).await;
        let of_app = api.at(&base);
        let answers = [
            of_app.post("/msg", message()).await,
            of_app.put("/resource/order/1", json!({"state": "paid"})).await,
            of_app.get("/msg").await,
            of_app.get(&secret).await,
            of_app.patch("", json!({"name": "Renamed"})).await,
            api.post("/key", json!({"name": "More", "scopes": ["admin"]})).await,
        ];
        answers.iter().filter(|it| it.status == 403).for_each(|it| it.expect_error(403, FORBIDDEN));
        assert_eq!(answers.map(|answer| answer.status), expected, "{scope}");
    }
}

#[apply(on_both_databases)]
async fn a_revoked_key_stops_working_at_once_and_both_steps_are_audited(t: TestApp) {
    let (app, admin) = (t.application().await, t.with_scope("admin").await);
    let created = admin.post("/key", json!({"name": "Billing", "scopes": ["publish"]})).await.expect(201);
    let publisher = app.api.with_token(text(&created["key"]));
    publisher.post("/msg", message()).await.expect(202);
    t.api.delete(&format!("/key/{}", id(&created))).await.expect(204);
    publisher.post("/msg", message()).await.expect_error(401, "authentication_failed");
    t.api.delete(&format!("/key/{}", id(&created))).await.expect_error(404, "not_found");

    let log = listed(&t.api, "/audit").await;
    assert_fields(&log[0], json!({"action": "operator_key.revoked", "subject": created["id"], "appId": null}));
    assert_fields(&log[1], json!({"action": "operator_key.created", "subject": created["id"]}));
    assert_fields(&log[1]["actor"], json!({"type": "operator_key", "name": "Backend"}));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_key_revoked_on_one_node_is_refused_by_another() {
    let (first, mut storage) = (TestApp::on(Storage::postgres()).await, Storage::sqlite());
    for name in ["database-url", "encryption-key"] {
        storage.set(name, &first.storage.settings[name]);
    }
    let second = TestApp::on(storage).await;
    let created = first.api.post("/key", json!({"name": "Reports", "scopes": ["read"]})).await.expect(201);
    let reader = second.api.with_token(text(&created["key"]));
    reader.get("/app").await.expect(200);
    first.api.delete(&format!("/key/{}", id(&created))).await.expect(204);
    reader.get("/app").await.expect(401);
}

#[apply(on_both_databases)]
async fn an_idempotency_key_belongs_to_one_credential(t: TestApp) {
    let (app, other) = (t.application().await, t.with_scope("admin").await);
    for (path, body) in [(format!("/app/{}/msg", app.id), message()), ("/app".into(), json!({"name": "New"}))] {
        let post = async |api: &Api| id(&api.with("Idempotency-Key", "one").post(&path, body.clone()).await.json());
        let first = post(&other).await;
        assert_ne!(post(&t.api).await, first);
        assert_eq!(post(&other).await, first);
    }
}

#[apply(on_both_databases)]
async fn a_key_needs_a_name_and_known_scopes(t: TestApp) {
    for (field, value) in [("name", json!(" ")), ("scopes", json!([])), ("scopes", json!(["webhooks:read"]))] {
        let fields = merged(json!({"name": "Backend", "scopes": ["read"]}), json!({field: value}));
        t.api.post("/key", fields).await.expect_invalid(field);
    }
}

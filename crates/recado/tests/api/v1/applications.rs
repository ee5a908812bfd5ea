use crate::support::*;

fn acme() -> Value {
    json!({"name": "Ferretería Ñandú", "uid": "acme", "metadata": {"plan": "gold"}})
}

#[apply(on_both_databases)]
async fn an_application_reads_back_by_id_or_uid(t: TestApp) {
    let created = t.api.post("/app", acme()).await.expect(201);
    assert_shape("application", &created);
    assert_eq!(t.api.get(&format!("/app/{}", id(&created))).await.expect(200), created);
    assert_eq!(t.api.get("/app/acme").await.expect(200), created);
    t.api.get("/app/other").await.expect_error(404, "not_found");
}

#[apply(on_both_databases)]
async fn a_client_id_is_generated_unless_given(t: TestApp) {
    let generated = t.api.post("/app", json!({"name": "A"})).await.expect(201);
    text(&generated["clientId"]).parse::<uuid::Uuid>().unwrap();
    let given = json!({"name": "B", "clientId": "0e5d7c1a-2b3c-4d5e-8f90-a1b2c3d4e5f6"});
    assert_fields(&t.api.post("/app", given.clone()).await.expect(201), given);
}

#[apply(on_both_databases)]
async fn a_known_uid_conflicts_unless_the_caller_asks_for_the_existing_one(t: TestApp) {
    let created = t.api.post("/app", acme()).await.expect(201);
    let other = json!({"name": "Other", "uid": "acme"});
    t.api.post("/app", other.clone()).await.expect_error(409, "conflict");
    assert_eq!(t.api.post("/app?get_if_exists=true", other).await.expect(200), created);
}

#[apply(on_both_databases)]
async fn parallel_creations_of_one_uid_make_one_application(t: TestApp) {
    let answers = join_all((0..10).map(|_| t.api.post("/app?get_if_exists=true", acme()))).await;
    assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [&[200; 9][..], &[201]].concat());
    assert_eq!(listed(&t.api, "/app").await.len(), 1);
}

#[apply(on_both_databases)]
async fn put_creates_or_replaces_and_resets_what_it_omits(t: TestApp) {
    let created = t.api.put("/app/acme", acme()).await.expect(201);
    let replaced = t.api.put("/app/acme", json!({"name": "Renamed"})).await.expect(200);
    assert_fields(&replaced, json!({"id": created["id"], "name": "Renamed", "uid": null, "metadata": {}}));
    t.api.get("/app/acme").await.expect(404);
}

#[apply(on_both_databases)]
async fn patch_keeps_what_it_omits_and_null_clears(t: TestApp) {
    t.api.post("/app", acme()).await.expect(201);
    let patched = t.api.patch("/app/acme", json!({"metadata": {"region": "do"}})).await.expect(200);
    assert_fields(&patched, merged(acme(), json!({"metadata": {"region": "do"}})));
    t.api.patch("/app/acme", json!({"name": null})).await.expect_invalid("name");
    assert_eq!(t.api.patch("/app/acme", json!({"uid": null})).await.expect(200)["uid"], Value::Null);
}

#[apply(on_both_databases)]
async fn a_uid_cannot_be_taken_by_a_change(t: TestApp) {
    t.api.post("/app", acme()).await.expect(201);
    t.application().await.api.patch("", json!({"uid": "acme"})).await.expect_error(409, "conflict");
}

#[apply(on_both_databases)]
async fn deleting_frees_the_uid_and_ends_deliveries(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    app.api.patch("", json!({"uid": "acme"})).await.expect(200);
    endpoint.receiver.always(500);
    app.publish().await;
    endpoint.attempts(1).await;

    app.api.delete("").await.expect(204);
    app.api.get("").await.expect(404);
    endpoint.api.get("").await.expect(404);
    app.api.post("/msg", message()).await.expect(404);
    assert!(listed(&t.api, "/app").await.is_empty());
    t.api.post("/app", acme()).await.expect(201);
    t.pass(DAY).await;
    assert_eq!(endpoint.receiver.count(), 1);
}

#[apply(on_both_databases)]
async fn applications_list_oldest_first_unless_asked(t: TestApp) {
    let (first, second) = (t.application().await.id, t.application().await.id);
    assert_eq!(listed_ids(&t.api, "/app").await, [&*first, &*second]);
    assert_eq!(listed_ids(&t.api, "/app?order=descending").await, [second, first]);
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_stores_nothing(t: TestApp) {
    for (field, value) in [
        ("name", json!("")),
        ("name", json!("a\0b")),
        ("name", json!(7)),
        ("uid", json!("with space")),
        ("uid", json!("app_mine")),
        ("uid", json!("u".repeat(257))),
        ("metadata", json!({"n": 1})),
        ("metadata", json!({"long": "m".repeat(4096)})),
        ("throttleRate", json!(0)),
        ("clientId", json!("not-a-uuid")),
        ("defaultProfile", json!("fancy")),
    ] {
        t.api.post("/app", merged(acme(), json!({field: value}))).await.expect_invalid(field);
    }
    t.api.post("/app", json!({})).await.expect_invalid("name");
    assert!(listed(&t.api, "/app").await.is_empty());
}

#[apply(on_both_databases)]
async fn a_list_can_leave_out_those_with_no_endpoint_or_only_disabled_ones(t: TestApp) {
    let (bare, deleted) = t.customer(json!({})).await;
    deleted.api.delete("").await.expect(204);
    let (disabled, _) = t.customer(json!({"disabled": true})).await;
    let (mixed, _) = t.customer(json!({"disabled": true})).await;
    mixed.endpoint(json!({"description": r#""disabled":true"#})).await;
    let without = async |what| listed_ids(&t.api, &format!("/app?exclude_apps_with_{what}_endpoints=true")).await;
    assert_eq!(without("no").await, [&*disabled.id, &mixed.id]);
    assert_eq!(without("disabled").await, [bare.id, mixed.id]);
}

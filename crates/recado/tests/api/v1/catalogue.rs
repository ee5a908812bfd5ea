//! Importing and exporting event types, and holding payloads to their schemas.

use crate::support::*;

const SPEC: &str = r##"
openapi: 3.0.3
x-webhooks:
  order.paid:
    post:
      summary: An order was paid
      x-svix-group-name: orders
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Order"}
            example: {lines: [], country: NO}
      responses:
        200: {description: Received}
components:
  schemas:
    Order:
      required: [lines]
      properties:
        lines: {type: array, items: {$ref: "#/components/schemas/Line"}}
    Line:
      properties:
        note: {type: string, nullable: true}
        part: {$ref: "#/components/schemas/Line"}
    Unused: {}
"##;

async fn import(t: &TestApp, body: Value) -> Answer {
    t.api.post("/event-type/import/openapi", body).await
}

async fn names(t: &TestApp) -> Vec<String> {
    each(&listed(&t.api, "/event-type").await, "name").into_iter().map(Into::into).collect()
}

#[apply(on_both_databases)]
async fn an_openapi_document_saved_on_windows_gives_types_with_schemas_that_stand_alone(t: TestApp) {
    let text = format!("\u{feff}{}", SPEC.replace('\n', "\r\n"));
    assert_eq!(import(&t, json!({"specRaw": text})).await.expect(200), json!({"data": {"modified": [EVENT_TYPE]}}));
    let imported = t.api.get("/event-type/order.paid").await.expect(200);
    assert_fields(&imported, json!({"description": "An order was paid", "groupName": "orders"}));
    let schema = &imported["schemas"]["1"];
    assert_fields(schema, json!({"required": ["lines"], "examples": [{"lines": [], "country": "NO"}]}));
    assert_eq!(schema["properties"]["lines"]["items"]["$ref"], "#/definitions/Line");
    assert_eq!(Vec::from_iter(schema["definitions"].as_object().unwrap().keys()), ["Line"]);
}

#[apply(on_both_databases)]
async fn a_webhook_under_both_keys_is_imported_once_unless_the_two_differ(t: TestApp) {
    let both = |older| json!({"spec": {"webhooks": {"a": {"post": {}}}, "x-webhooks": {"a": {"post": older}}}});
    assert_eq!(import(&t, both(json!({}))).await.expect(200)["data"]["modified"], json!(["a"]));
    import(&t, both(json!({"summary": "Another"}))).await.expect_invalid("spec");
}

#[apply(on_both_databases)]
async fn a_dry_run_changes_nothing_and_replace_all_archives_the_rest(t: TestApp) {
    t.event_type("old").await;
    let dry = import(&t, json!({"specRaw": SPEC, "replaceAll": true, "dryRun": true})).await.expect(200);
    assert_eq!(dry["data"]["modified"], json!([EVENT_TYPE, "old"]));
    assert_eq!(each(array(&dry["data"]["to_modify"]), "name"), [EVENT_TYPE]);
    assert_eq!(names(&t).await, ["old"]);
    import(&t, json!({"specRaw": SPEC, "replaceAll": true})).await.expect(200);
    assert_eq!(names(&t).await, [EVENT_TYPE]);
}

#[apply(on_both_databases)]
async fn an_import_with_one_fault_imports_nothing(t: TestApp) {
    let with_schema = |schema| json!({"post": {"requestBody": {"content": {"application/json": {"schema": schema}}}}});
    for (name, webhook) in [
        ("bad name", json!({"post": {}})),
        ("no.post", json!({"get": {}})),
        ("lost", with_schema(json!({"items": {"$ref": "#/components/schemas/Lost"}}))),
        ("loop", json!({"$ref": "#/webhooks/loop"})),
        ("deep", with_schema((0..100).fold(json!({}), |inner, _| json!({"items": inner})))),
        ("no.schema", with_schema(json!({"type": "thing"}))),
    ] {
        import(&t, json!({"spec": {"webhooks": {"good": {"post": {}}, name: webhook}}})).await.expect_invalid("spec");
    }
    import(&t, json!({"specRaw": "a: [b"})).await.expect_invalid("specRaw");
    import(&t, json!({"spec": {}, "replaceAll": true})).await.expect_invalid("spec");
    import(&t, json!({})).await.expect_error(400, "generic_error");
    assert!(names(&t).await.is_empty());
}

#[apply(on_both_databases)]
async fn an_export_imports_into_another_server_as_it_is(t: TestApp) {
    import(&t, json!({"specRaw": SPEC})).await.expect(200);
    let hidden = json!({"name": "hidden", "description": "", "archived": true, "featureFlags": ["a", "b"]});
    t.api.post("/event-type", hidden.clone()).await.expect(201);
    let export = t.api.post("/environment/export", json!({})).await.expect(200);

    let other = TestApp::on(Storage::sqlite()).await;
    let with_settings = merged(export.clone(), json!({"settings": {"enableChannels": true}}));
    other.api.post("/environment/import", with_settings).await.expect_invalid("settings");
    other.api.post("/environment/import", export.clone()).await.expect(204);
    assert_fields(&other.api.get("/event-type/hidden").await.expect(200), hidden);
    assert_eq!(other.api.get("/event-type/order.paid").await.json()["schemas"], export["eventTypes"][1]["schemas"]);
}

#[apply(on_both_databases)]
async fn payloads_are_held_to_their_schemas_only_when_the_operator_asks(mut t: TestApp) {
    import(&t, json!({"specRaw": SPEC})).await.expect(200);
    let (app, bad) = (t.application().await, json!({"payload": {"lines": [{"note": ["private"]}]}}));
    app.publish_with(bad.clone()).await;
    t.storage.set("validate-payloads", true);
    t.restart().await;

    let refused = app.api.post("/msg", merged(message(), bad.clone())).await;
    assert_eq!(refused.expect(422)["detail"][0]["loc"], json!(["body", "payload", "lines", "0", "note"]));
    assert!(!refused.text.contains("private"));
    let batch =
        [json!({"eventType": "free"}), bad.clone()].map(|it| merged(merged(message(), json!({"app": app.id})), it));
    t.api.post("/msg/batch", json!({"messages": batch})).await.expect_invalid(r#""messages","1""#);
    app.publish_with(json!({"payload": {"lines": [{"note": null}]}})).await;
    app.publish_with(json!({"eventType": "free"})).await;

    let schemas = json!({"1": {"required": ["lines"]}, "2": {"required": ["items"]}});
    t.api.patch("/event-type/order.paid", json!({"schemas": schemas})).await.expect(200);
    app.publish_with(bad).await;
    assert_mentions(&app.api.post("/msg", message()).await.expect(422).to_string(), "items");
}

#[apply(on_both_databases)]
async fn a_schema_that_refers_to_a_url_is_refused_and_nothing_is_fetched(t: TestApp) {
    let receiver = Receiver::start().await;
    let body = json!({"name": "remote", "description": "", "schemas": {"1": {"$ref": receiver.url()}}});
    t.api.post("/event-type", body).await.expect_invalid("schemas");
    assert_eq!(receiver.count(), 0);
}

#[apply(on_both_databases)]
async fn an_idempotency_key_leaves_each_route_its_own_limit(t: TestApp) {
    let (keyed, comment) = (t.api.with("Idempotency-Key", "k"), format!("# {}\n", "x".repeat(3 << 20)));
    keyed.post("/event-type/import/openapi", json!({"specRaw": format!("{comment}{SPEC}")})).await.expect(200);
    keyed.post("/app", json!({"name": comment})).await.expect(413);
}

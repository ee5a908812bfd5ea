use crate::support::*;

fn order_paid() -> Value {
    json!({"name": EVENT_TYPE, "description": "An order was paid", "schemas": {"1": {"type": "object"}}})
}

async fn names(t: &TestApp, query: &str) -> Vec<String> {
    each(&listed(&t.api, &format!("/event-type?{query}")).await, "name").into_iter().map(Into::into).collect()
}

#[apply(on_both_databases)]
async fn an_event_type_reads_back_by_name(t: TestApp) {
    let created = t.api.post("/event-type", order_paid()).await.expect(201);
    assert_shape("event_type", &created);
    assert_eq!(t.api.get("/event-type/order.paid").await.expect(200), created);
    t.api.get("/event-type/other").await.expect_error(404, "not_found");
}

#[apply(on_both_databases)]
async fn a_live_name_conflicts(t: TestApp) {
    t.api.post("/event-type", order_paid()).await.expect(201);
    t.api.post("/event-type", order_paid()).await.expect_error(409, "event_type_exists");
}

#[apply(on_both_databases)]
async fn the_list_is_by_name_and_pages_by_name(t: TestApp) {
    for name in ["b", "a_b", "B", "a.c"] {
        t.event_type(name).await;
    }
    assert_eq!(names(&t, "").await, ["B", "a.c", "a_b", "b"]);
    assert_eq!(names(&t, "limit=1&iterator=a.c").await, ["a_b"]);
}

#[apply(on_both_databases)]
async fn the_list_shows_schemas_only_when_asked(t: TestApp) {
    t.api.post("/event-type", order_paid()).await.expect(201);
    assert_eq!(listed(&t.api, "/event-type").await[0]["schemas"], Value::Null);
    assert_eq!(listed(&t.api, "/event-type?with_content=true").await[0]["schemas"], order_paid()["schemas"]);
}

#[apply(on_both_databases)]
async fn put_creates_or_replaces_and_patch_keeps(t: TestApp) {
    let api = t.api.at("/event-type/order.paid");
    api.put("", json!({"description": "First", "deprecated": true})).await.expect(201);
    let patched = api.patch("", json!({"description": "Second"})).await.expect(200);
    assert_fields(&patched, json!({"description": "Second", "deprecated": true}));
    assert_eq!(api.put("", json!({"description": "Third"})).await.expect(200)["deprecated"], false);
}

#[apply(on_both_databases)]
async fn deleting_archives_and_creating_again_revives(t: TestApp) {
    let (_, endpoint) = t.customer(json!({})).await;
    t.event_type(EVENT_TYPE).await;
    t.api.delete("/event-type/order.paid").await.expect(204);
    assert!(names(&t, "").await.is_empty());
    assert_eq!(names(&t, "include_archived=true").await, [EVENT_TYPE]);
    endpoint.api.patch("", json!({"eventTypes": [EVENT_TYPE]})).await.expect_invalid("eventTypes");

    let revived = t.api.post("/event-type", order_paid()).await.expect(201);
    assert_fields(&revived, merged(order_paid(), json!({"archived": false})));
}

#[apply(on_both_databases)]
async fn expunging_leaves_nothing(t: TestApp) {
    t.event_type(EVENT_TYPE).await;
    t.api.delete("/event-type/order.paid?expunge=true").await.expect(204);
    assert!(names(&t, "include_archived=true").await.is_empty());
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_stores_nothing(t: TestApp) {
    for (field, value) in [
        ("name", json!("with space")),
        ("name", json!("a\0b")),
        ("description", json!("a\0b")),
        ("schemas", json!({"1": {"type": "no-such-type"}})),
    ] {
        t.api.post("/event-type", merged(order_paid(), json!({field: value}))).await.expect_invalid(field);
    }
    assert!(names(&t, "").await.is_empty());
}

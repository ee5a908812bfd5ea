//! Reported state of the operator's own kinds.

use crate::support::*;

#[apply(on_both_databases)]
async fn a_change_raises_the_version_and_publishes_and_a_repeat_does_neither(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let order = app.api.at("/resource/order/42");
    order.get("").await.expect_error(404, "not_found");
    let report = format!(r#"{{"state":"paid","data":{AWKWARD_PAYLOAD}}}"#);
    assert_eq!(order.send("PUT", "", report.clone()).await.expect(200), json!({"stateVersion": 1, "changed": true}));
    let event = endpoint.receiver.request(1).await;
    assert!(event.text().contains(AWKWARD_PAYLOAD) && order.get("").await.text.contains(AWKWARD_PAYLOAD));

    t.restart().await;
    assert_eq!(order.send("PUT", "", report).await.expect(200), json!({"stateVersion": 1, "changed": false}));
    assert_eq!(order.put("", json!({"state": "sent"})).await.expect(200), json!({"stateVersion": 2, "changed": true}));
    let event = endpoint.receiver.request(2).await;
    let resource = json!({"kind": "order", "id": "42", "state": "sent"});
    assert_fields(&event.json(), json!({"id": event.header("webhook-id"), "type": "order.state_changed"}));
    assert_fields(&event.json(), json!({"stateVersion": 2, "resource": resource, "data": null}));
    assert_fields(&order.get("").await.expect(200), merged(resource, json!({"stateVersion": 2})));
    assert_eq!(listed(&app.api, "/msg?with_content=false").await.len(), 2);
}

#[apply(on_both_databases)]
async fn each_application_and_environment_has_its_own_resources(t: TestApp) {
    let (app, other) = (t.application().await, t.application().await);
    app.api.put("/resource/order/42", json!({"state": "paid", "environment": "staging"})).await.expect(200);
    assert_eq!(app.api.get("/resource/order/42?environment=staging").await.expect(200)["state"], "paid");
    app.api.get("/resource/order/42").await.expect(404);
    other.api.get("/resource/order/42?environment=staging").await.expect(404);
}

#[apply(on_both_databases)]
async fn concurrent_reports_never_repeat_or_skip_a_version_and_reach_an_ordered_endpoint_in_order(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"ordered": true})).await;
    let report = async |number: i32| {
        app.api.put("/resource/order/42", json!({"state": format!("step-{number}")})).await.expect(200)
    };
    let versions = join_all((0..50).map(report)).await.into_iter().map(|answer| answer["stateVersion"].as_i64());
    let expected: Vec<_> = (1..=50).map(Some).collect();
    assert_eq!(sorted(versions), expected);
    let requests = endpoint.receiver.requests(50).await;
    assert_eq!(requests.iter().map(|it| it.json()["stateVersion"].as_i64()).collect::<Vec<_>>(), expected);
}

#[apply(on_both_databases)]
async fn of_concurrent_equal_reports_one_is_a_change(t: TestApp) {
    let app = t.application().await;
    let answers = join_all((0..30).map(|_| app.api.put("/resource/order/42", json!({"state": "paid"})))).await;
    assert_eq!(answers.iter().filter(|answer| answer.expect(200)["changed"] == true).count(), 1);
    assert_eq!(listed(&app.api, "/msg").await.len(), 1);
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_stores_nothing(t: TestApp) {
    let app = t.application().await;
    for (path, report, field) in [
        ("order/42", json!({}), "state"),
        ("order/42", json!({"state": "a\0b"}), "state"),
        ("order/42", json!({"state": "paid", "colour": "red"}), "colour"),
        ("order/42?environment=staging", json!({"state": "paid"}), "environment"),
        ("order/a%00b", json!({"state": "paid"}), "id"),
        ("two%20words/42", json!({"state": "paid"}), "kind"),
    ] {
        app.api.put(&format!("/resource/{path}"), report).await.expect_invalid(field);
    }
    assert!(listed(&app.api, "/msg").await.is_empty());
}

#[apply(on_both_databases)]
async fn the_longest_names_fit_in_both_databases(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"ordered": true})).await;
    let path = format!("/resource/{}/{}", "k".repeat(240), "%F0%9F%98%80".repeat(256));
    app.api.put(&path, json!({"state": "paid", "environment": "e".repeat(256)})).await.expect(200);
    assert_eq!(endpoint.receiver.request(1).await.json()["resource"]["id"], "😀".repeat(256));
}

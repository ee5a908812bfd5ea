use crate::support::*;

#[apply(on_both_databases)]
async fn a_filter_chooses_by_the_payload_and_an_error_is_no_match(mut t: TestApp) {
    let (app, large) = t.customer(json!({"filter": "payload.total >= 1000"})).await;
    let all = app.endpoint(json!({})).await;
    t.restart().await;
    for payload in [json!({"total": 999}), json!({"total": "many"}), json!({})] {
        app.publish_with(json!({"payload": payload})).await;
    }
    let wanted = app.publish_with(json!({"payload": {"total": 1000.5}})).await;
    all.received(4).await;
    assert_eq!(listed_ids(&large.api, "/msg").await, [wanted]);

    assert_eq!(large.change(json!({"filter": null})).await["filter"], Value::Null);
    large.delivery(&app.publish_with(json!({"payload": {}})).await, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn a_filter_is_checked_when_it_is_saved(t: TestApp) {
    let (_, endpoint) = t.customer(json!({"filter": "true"})).await;
    let nested = format!("{}true{}", "(".repeat(1000), ")".repeat(1000));
    for filter in ["", "payload.total >", "paylod.total > 1", "payload.a.matches('(')", &nested, &"1+".repeat(1000)] {
        endpoint.api.patch("", json!({"filter": filter})).await.expect_invalid("filter");
    }
    assert_eq!(endpoint.api.get("").await.expect(200)["filter"], "true");
}

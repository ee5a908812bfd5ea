use crate::support::*;

const ENDPOINTS: &str = "/operational-webhook/endpoint";

/// Makes an operational endpoint with the uid `ops`, and returns its receiver.
pub async fn listen(t: &Operator, fields: Value) -> Receiver {
    let receiver = Receiver::start().await;
    t.api.post(ENDPOINTS, merged(json!({"url": receiver.url(), "uid": "ops"}), fields)).await.expect(201);
    receiver
}

#[apply(on_both_databases)]
async fn each_change_to_an_endpoint_is_reported_and_signed(t: TestApp) {
    let operator = listen(&t, json!({"maxInFlight": 1})).await;
    let (app, endpoint) = t.customer(json!({"uid": "shop"})).await;
    endpoint.change(json!({"description": "New"})).await;
    endpoint.api.put("/headers", json!({"headers": {"X-A": "1"}})).await.expect(204);
    endpoint.api.patch("", json!({"filter": "("})).await.expect(422);
    endpoint.api.post("/secret/rotate", json!({})).await.expect(200);
    endpoint.api.delete("").await.expect(204);

    let secret = t.api.get(&format!("{ENDPOINTS}/ops/secret")).await.expect(200);
    let data = json!({"appId": app.id, "appUid": null, "endpointId": endpoint.id, "endpointUid": "shop"});
    for (request, kind) in operator.requests(4).await.iter().zip(["created", "updated", "updated", "deleted"]) {
        assert_eq!(request.json(), json!({"type": format!("endpoint.{kind}"), "data": data}));
        assert_eq!(request.header("svix-signature"), request.standard_signature(&[text(&secret["key"])]));
    }
}

#[apply(on_both_databases)]
async fn a_delivery_is_reported_when_it_is_failing_recovers_or_is_exhausted(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [0, 0, 0, 0]})).await;
    let operator = listen(&t, json!({"maxInFlight": 1})).await;
    endpoint.receiver.next([500, 200, 500, 500, 500, 500, 200, 500, 500, 500, 500, 503]);
    let mut messages = Vec::new();
    for (name, status) in [("brief", SUCCESS), ("long", SUCCESS), ("lost", FAIL)] {
        messages.push(app.publish_with(json!({"eventId": name})).await);
        endpoint.delivery(messages.last().unwrap(), status).await;
    }
    let events: Vec<_> = operator.requests(4).await.iter().map(Request::json).collect();
    let told = events.iter().map(|it| format!("{} {}", text(&it["data"]["msgEventId"]), text(&it["type"])));
    let expected = [
        "long message.attempt.failing",
        "long message.attempt.recovered",
        "lost message.attempt.failing",
        "lost message.attempt.exhausted",
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
    let last = endpoint.attempt(12).await;
    let attempt = json!({"id": last["id"], "responseStatusCode": 503, "timestamp": last["timestamp"]});
    assert_fields(&events[3]["data"], json!({"msgId": messages[2], "endpointId": endpoint.id, "lastAttempt": attempt}));
}

#[apply(on_both_databases)]
async fn loopback_needs_no_setting_and_customers_do_not_gain_it(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    t.storage.unset("allow-destinations");
    t.restart().await;
    t.api.post(ENDPOINTS, json!({"url": endpoint.receiver.url()})).await.expect(201);
    app.api.post("/endpoint", json!({"url": endpoint.receiver.url()})).await.expect_invalid("url");

    // This leaves a connection to the customer's very origin in the pool.
    endpoint.change(json!({"description": "New"})).await;
    let operational = listed_ids(&t.api, ENDPOINTS).await.remove(0);
    eventually(async || listed(&t.api, &format!("{ENDPOINTS}/{operational}/attempt")).await.len(), |&made| made == 1)
        .await;
    let delivery = endpoint.delivery(&app.publish().await, FAIL).await;
    assert_eq!(delivery["lastFailure"]["cause"], "DESTINATION_NOT_ALLOWED");
    assert_eq!(endpoint.receiver.request(2).await.json()["type"], "message.attempt.exhausted");
}

#[apply(on_both_databases)]
async fn only_the_operator_reaches_them_and_they_belong_to_no_application(t: TestApp) {
    let (app, receiver) = (t.application().await, listen(&t, json!({})).await);
    assert_eq!(listed_ids(&t.api, "/app").await, [&*app.id]);
    t.api.get(&format!("/app/{}/endpoint", recado_core::id::AppId::OPERATIONS)).await.expect(404);
    t.api.with_token(&t.portal_token(&app, json!({})).await).get(ENDPOINTS).await.expect(403);
    t.with_scope("read").await.get(&format!("{ENDPOINTS}/ops/secret")).await.expect(403);
    for (field, value) in [("eventTypes", json!([EVENT_TYPE])), ("profile", json!("partner")), ("ordered", json!(true))]
    {
        t.api.post(ENDPOINTS, json!({"url": receiver.url(), field: value})).await.expect_invalid(field);
    }
}

use crate::support::*;

async fn with_examples(t: &TestApp) {
    let schemas = json!({"1": {"examples": [{"n": 1}, {"n": 2}]}});
    t.api.post("/event-type", json!({"name": EVENT_TYPE, "description": "", "schemas": schemas})).await.expect(201);
}

#[apply(on_both_databases)]
async fn an_example_goes_to_one_endpoint_alone(t: TestApp) {
    with_examples(&t).await;
    let (app, endpoint) = t.customer(json!({"channels": ["eu"], "eventTypes": [EVENT_TYPE]})).await;
    let other = app.endpoint(json!({})).await;
    let cases = [
        (json!({}), r#"{"n":1}"#),
        (json!({"exampleIndex": 1}), r#"{"n":2}"#),
        (json!({"payload": {"own": true}}), r#"{"own":true}"#),
        (json!({"eventType": "svix.ping"}), r#"{"success":true}"#),
    ];
    for (number, (fields, expected)) in (1..).zip(cases) {
        let sent =
            endpoint.api.post("/send-example", merged(json!({"eventType": EVENT_TYPE}), fields)).await.expect(200);
        let request = endpoint.receiver.request(number).await;
        assert_eq!((request.header("webhook-id"), request.text()), (text(&sent["id"]), expected));
    }

    let since = t.clock.now() - SignedDuration::from_hours(1);
    let task = format!(
        "/background-task/{}",
        id(&other.api.post("/replay-missing", json!({"since": since})).await.expect(202))
    );
    eventually(async || t.api.get(&task).await.json(), |task| task["status"] == "finished").await;
    assert!(listed(&other.api, "/msg").await.is_empty());
}

#[apply(on_both_databases)]
async fn an_example_that_can_not_be_sent_is_refused(t: TestApp) {
    with_examples(&t).await;
    t.event_type("plain").await;
    let (_, endpoint) = t.customer(json!({"eventTypes": ["plain"]})).await;
    let send = async |event_type| endpoint.api.post("/send-example", json!({"eventType": event_type})).await;
    send("unknown").await.expect_error(404, "not_found");
    send("plain").await.expect_error(400, "invalid_scheme");
    send(EVENT_TYPE).await.expect_invalid("eventType");
}

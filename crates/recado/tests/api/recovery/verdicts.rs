use crate::support::*;

/// Waits until the message's verdict for the endpoint is `wanted`'s, and checks the other fields.
pub async fn assert_verdict(app: &Application, message: &str, endpoint: &Endpoint, wanted: Value) -> Value {
    let read = async || {
        let all = listed(&app.api, &format!("/msg/{message}/verdict")).await;
        all.into_iter().find(|verdict| verdict["endpointId"] == endpoint.id).unwrap()
    };
    let verdict = eventually(read, |verdict| verdict["verdict"] == wanted["verdict"]).await;
    assert_fields(&verdict, wanted);
    verdict
}

#[apply(on_both_databases)]
async fn a_message_that_was_never_owed_names_the_rule(t: TestApp) {
    t.event_type("other").await;
    let app = t.application().await;
    let cases = [
        (json!({"eventTypes": ["other"]}), json!({"rule": "eventTypes"})),
        (json!({"channels": ["other"]}), json!({"rule": "channels"})),
        (json!({"profile": "document"}), json!({"rule": "profile"})),
        (json!({"filter": "payload.total < 10"}), json!({"rule": "filter", "error": null})),
        (
            json!({"filter": "payload.tax < 10"}),
            json!({"error": "there is no field `tax`; test for it first with has()"}),
        ),
    ];
    let endpoints = join_all(cases.iter().map(|(fields, _)| app.endpoint(fields.clone()))).await;
    let message = app.publish().await;
    for (endpoint, (_, wanted)) in endpoints.iter().zip(cases) {
        assert_verdict(&app, &message, endpoint, merged(json!({"verdict": "filtered", "changedSince": false}), wanted))
            .await;
    }
    assert_verdict(&app, &message, &app.endpoint(json!({})).await, json!({"verdict": "created_later"})).await;
    endpoints[0].change(json!({"eventTypes": null})).await;
    assert_verdict(&app, &message, &endpoints[0], json!({"verdict": "rules_changed"})).await;
}

#[apply(on_both_databases)]
async fn a_delivery_says_how_it_ended_or_what_it_waits_for(t: TestApp) {
    let app = t.application().await;
    let cases = [
        (json!({}), Reply::status(200), json!({"verdict": "delivered", "attempts": 1})),
        (json!({}), Reply::hang(), json!({"verdict": "sending"})),
        (json!({"retrySchedule": [DAY]}), Reply::status(500), json!({"verdict": "retrying", "attempts": 1})),
        (json!({"paused": true}), Reply::status(200), json!({"verdict": "paused"})),
        (json!({"disabled": true}), Reply::status(200), json!({"verdict": "disabled"})),
    ];
    let endpoints = join_all(cases.iter().map(|(fields, ..)| app.endpoint(fields.clone()))).await;
    endpoints.iter().zip(&cases).for_each(|(endpoint, (_, reply, _))| endpoint.receiver.always(reply.clone()));
    let failing = app.endpoint(json!({"retrySchedule": []})).await;
    failing.receiver.always(404);
    let message = app.publish().await;
    for (endpoint, (.., wanted)) in endpoints.iter().zip(cases) {
        assert_verdict(&app, &message, endpoint, wanted).await;
    }
    assert_mentions(
        text(&assert_verdict(&app, &message, &failing, json!({"verdict": "failed"})).await["detail"]),
        "404",
    );

    let later = app.publish_with(json!({"deliverAt": "2100-01-01T00:00:00Z"})).await;
    assert_verdict(&app, &later, &endpoints[0], json!({"verdict": "scheduled", "at": "2100-01-01T00:00:00Z"})).await;
}

#[apply(on_both_databases)]
async fn a_delivery_in_a_queue_says_what_is_ahead_of_it(t: TestApp) {
    let (app, ordered) = t.customer(json!({"ordered": true})).await;
    let throttled = app.endpoint(json!({"throttleRate": 1, "maxInFlight": 1})).await;
    let narrow = app.endpoint(json!({"maxInFlight": 1})).await;
    [&ordered, &throttled, &narrow].iter().for_each(|endpoint| endpoint.receiver.always(Reply::hang()));
    let messages = t.publish_many(&app, 3).await;
    assert_verdict(&app, &messages[2], &ordered, json!({"verdict": "behind", "messageId": messages[0]})).await;
    assert_verdict(&app, &messages[2], &throttled, json!({"verdict": "throttled", "rate": 1, "ahead": 2})).await;
    assert_verdict(&app, &messages[1], &narrow, json!({"verdict": "queued", "ahead": 1})).await;
}

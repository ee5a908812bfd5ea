use super::verdicts::assert_verdict;
use crate::support::*;

const HOUR: i64 = 3600;
const PROBE_INTERVAL: i64 = 300;

async fn failing_since(endpoint: &Endpoint) -> Value {
    endpoint.api.get("").await.expect(200)["failingSince"].take()
}

/// An endpoint whose receiver has been down for seven hours, and that has no delivery waiting.
async fn long_down(t: &mut TestApp, fields: Value) -> (Application, Endpoint) {
    t.event_type(EVENT_TYPE).await;
    let (app, endpoint) = t.customer(merged(json!({"retrySchedule": [], "eventTypes": [EVENT_TYPE]}), fields)).await;
    endpoint.receiver.always(500);
    endpoint.delivery(&app.publish().await, FAIL).await;
    assert_eq!(failing_since(&endpoint).await, Value::Null);
    t.restart().await;
    t.advance(7 * HOUR);
    endpoint.delivery(&app.publish().await, FAIL).await;
    assert_eq!(time(&failing_since(&endpoint).await), time(&endpoint.attempt(1).await["timestamp"]));
    (app, endpoint)
}

#[apply(on_both_databases)]
async fn after_hours_of_failure_it_is_probed_until_one_success_frees_the_backlog(mut t: TestApp) {
    let (app, endpoint) = long_down(&mut t, json!({})).await;
    let backlog = t.publish_many(&app, 30).await;
    endpoint.attempts(3).await;
    t.pass(PROBE_INTERVAL / 2).await;
    assert_eq!(endpoint.receiver.count(), 3);
    assert_verdict(&app, &backlog[29], &endpoint, json!({"verdict": "probing", "ahead": 28})).await;
    t.advance(PROBE_INTERVAL / 2);
    endpoint.attempts(4).await;
    t.restart().await;
    endpoint.attempts(5).await;
    t.settle().await;
    assert_eq!(endpoint.receiver.count(), 5);

    endpoint.receiver.always(200);
    t.advance(PROBE_INTERVAL);
    endpoint.attempts(32).await;
    assert_eq!(failing_since(&endpoint).await, Value::Null);
}

#[apply(on_both_databases)]
async fn asking_for_a_delivery_does_not_wait_for_the_next_probe(mut t: TestApp) {
    let (app, endpoint) = long_down(&mut t, json!({})).await;
    let probe = app.publish().await;
    endpoint.delivery(&probe, FAIL).await;
    endpoint.receiver.always(200);
    endpoint.resend(&probe).await.expect(202);
    endpoint.delivery(&probe, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn after_days_it_is_disabled_and_one_call_delivers_what_was_published_meanwhile(mut t: TestApp) {
    let (app, endpoint) = long_down(&mut t, json!({})).await;
    let operator = super::operational::listen(&t, json!({"eventTypes": ["endpoint.disabled"]})).await;
    let since = failing_since(&endpoint).await;
    t.publish_many(&app, 10).await;
    endpoint.attempts(3).await;
    t.advance(5 * DAY);
    let data =
        json!({"appId": app.id, "appUid": null, "endpointId": endpoint.id, "endpointUid": null, "failSince": since});
    assert_eq!(operator.request(1).await.json(), json!({"type": "endpoint.disabled", "data": data}));
    app.publish().await;
    eventually(async || listed(&endpoint.api, "/msg?status=2").await.len(), |&failed| failed == 13).await;
    assert_eq!(endpoint.receiver.count(), 4);

    endpoint.receiver.always(200);
    assert_eq!(endpoint.change(json!({"disabled": false})).await["failingSince"], Value::Null);
    endpoint.replay("recover", json!({})).await.expect(202);
    eventually(async || listed(&endpoint.api, "/msg?status=0").await.len(), |&delivered| delivered == 13).await;
    assert_eq!(operator.count(), 1);
}

#[apply(on_both_databases)]
async fn a_partner_endpoint_is_noticed_but_neither_probed_nor_disabled(mut t: TestApp) {
    let (app, endpoint) = long_down(&mut t, json!({"profile": "partner"})).await;
    t.advance(6 * DAY);
    t.publish_many(&app, 10).await;
    endpoint.attempts(12).await;
    assert_eq!(endpoint.api.get("").await.expect(200)["disabled"], false);
}

#[apply(on_both_databases)]
async fn a_new_url_starts_afresh(mut t: TestApp) {
    let (app, endpoint) = long_down(&mut t, json!({})).await;
    endpoint.change(json!({"url": endpoint.receiver.url() + "/new"})).await;
    t.publish_many(&app, 10).await;
    endpoint.attempts(12).await;
    assert_eq!(failing_since(&endpoint).await, Value::Null);
}

use crate::support::*;

fn keyed(api: &Api) -> Api {
    api.with("Idempotency-Key", "order-1")
}

#[apply(on_both_databases)]
async fn a_repeated_publish_gets_the_first_answer_even_after_a_restart(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let first = keyed(&app.api).post("/msg", message()).await.expect(202);
    assert_eq!(keyed(&app.api).post("/msg", message()).await.expect(202), first);
    endpoint.attempts(1).await;
    t.restart().await;
    t.advance(11 * 3600);
    assert_eq!(keyed(&app.api).post("/msg", message()).await.expect(202), first);
    t.settle().await;
    assert_eq!(endpoint.receiver.count(), 1);
}

#[apply(on_both_databases)]
async fn a_repeat_does_not_conflict_with_its_own_event_id(t: TestApp) {
    let (api, fields) = (keyed(&t.application().await.api), merged(message(), json!({"eventId": "order-1"})));
    let first = api.post("/msg", fields.clone()).await.expect(202);
    assert_eq!(api.post("/msg", fields).await.expect(202), first);
}

#[apply(on_both_databases)]
async fn the_same_key_with_another_body_is_refused(t: TestApp) {
    let app = t.application().await;
    keyed(&app.api).post("/msg", message()).await.expect(202);
    let answer = keyed(&app.api).post("/msg", merged(message(), json!({"payload": {"total": 1}}))).await;
    assert_mentions(&answer.expect(422).to_string(), "Idempotency-Key");
    assert_eq!(listed(&app.api, "/msg").await.len(), 1);
}

#[apply(on_both_databases)]
async fn fifty_parallel_publishes_with_one_key_make_one_message(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let api = keyed(&app.api);
    let answers = join_all((0..50).map(|_| api.post("/msg", message()))).await;
    let stored = listed(&app.api, "/msg").await;
    for answer in answers {
        assert_eq!(stored, [answer.expect(202)]);
    }
    t.settle().await;
    assert_eq!(endpoint.receiver.count(), 1);
}

#[apply(on_both_databases)]
async fn a_key_belongs_to_one_application(t: TestApp) {
    let publish = async || id(&keyed(&t.application().await.api).post("/msg", message()).await.expect(202));
    assert_ne!(publish().await, publish().await);
}

#[apply(on_both_databases)]
async fn a_refusal_does_not_use_up_the_key(t: TestApp) {
    let app = t.application().await;
    app.publish_with(json!({"eventId": "taken"})).await;
    keyed(&app.api).post("/msg", json!({})).await.expect(422);
    keyed(&app.api).post("/msg", merged(message(), json!({"eventId": "taken"}))).await.expect(409);
    keyed(&app.api).post("/msg", message()).await.expect(202);
}

#[apply(on_both_databases)]
async fn other_posts_are_done_once_too(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    for (api, path, body) in [
        (keyed(&t.api), "/app", json!({"name": "Acme"})),
        (keyed(&app.api), "/endpoint", json!({"url": endpoint.receiver.url()})),
        (keyed(&endpoint.api), "/secret/rotate", json!({})),
    ] {
        let answers = join_all((0..5).map(|_| api.post(path, body.clone()))).await;
        let repeat = api.post(path, body).await;
        assert!(repeat.status < 300, "{repeat:?}");
        for answer in answers {
            assert_eq!(answer.expect(repeat.status), repeat.json());
        }
    }
    assert_eq!(listed(&t.api, "/app").await.len(), 2);
    assert_eq!(listed(&app.api, "/endpoint").await.len(), 2);
}

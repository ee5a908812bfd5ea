use crate::support::*;

#[apply(on_both_databases)]
async fn a_message_reads_back_by_id_or_event_id(t: TestApp) {
    let app = t.application().await;
    let fields = merged(message(), json!({"eventId": "order-1", "channels": ["north"]}));
    let published = app.api.post("/msg", fields).await.expect(202);
    assert_shape("message", &published);
    assert_eq!(app.api.get(&format!("/msg/{}", id(&published))).await.expect(200), published);
    assert_eq!(app.api.get("/msg/order-1").await.expect(200), published);
    assert_eq!(listed(&app.api, "/msg").await, [published]);
}

#[apply(on_both_databases)]
async fn content_is_left_out_when_asked(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let published = app.api.post("/msg?with_content=false", message()).await.expect(202);
    assert_eq!(published["payload"], json!({}));
    assert_eq!(app.api.get(&format!("/msg/{}?with_content=false", id(&published))).await.expect(200), published);
    assert_eq!(listed(&app.api, "/msg?with_content=false").await, [published]);
    assert_eq!(endpoint.receiver.request(1).await.json(), message()["payload"]);
}

#[apply(on_both_databases)]
async fn data_is_another_name_for_payload(t: TestApp) {
    let fields = json!({"eventType": EVENT_TYPE, "data": {"n": 1}});
    assert_eq!(t.application().await.api.post("/msg", fields).await.expect(202)["payload"], json!({"n": 1}));
}

#[apply(on_both_databases)]
async fn an_event_id_is_published_once_in_each_application(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let fields = merged(message(), json!({"eventId": "order-1"}));
    let answers = join_all((0..10).map(|_| app.api.post("/msg", fields.clone()))).await;
    assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [&[202][..], &[409; 9]].concat());
    app.api.post("/msg", fields.clone()).await.expect_error(409, "conflict");
    t.application().await.api.post("/msg", fields).await.expect(202);
    t.settle().await;
    assert_eq!(endpoint.receiver.count(), 1);
}

#[apply(on_both_databases)]
async fn a_publish_can_create_its_application(t: TestApp) {
    t.api.post("/app/acme/msg", message()).await.expect_error(404, "not_found");
    let with_uid = |uid| merged(message(), json!({"application": {"name": "Acme", "uid": uid}}));
    t.api.post("/app/acme/msg", with_uid("other")).await.expect(422);
    for answer in join_all((0..5).map(|_| t.api.post("/app/acme/msg", with_uid("acme")))).await {
        answer.expect(202);
    }
    assert_eq!(each(&listed(&t.api, "/app").await, "uid"), ["acme"]);
    assert_eq!(listed(&t.api, "/app/acme/msg").await.len(), 5);
}

#[apply(on_both_databases)]
async fn messages_list_newest_first_and_filter_by_type_channel_and_time(t: TestApp) {
    let app = t.application().await;
    let a = app.publish_with(json!({"eventType": "a", "channels": ["north", "south"]})).await;
    t.advance(60);
    let between = t.clock.now();
    t.advance(60);
    let b = app.publish_with(json!({"eventType": "b", "channels": ["northeast"]})).await;
    let c = app.publish_with(json!({"eventType": "c"})).await;
    let (a, b, c) = (&*a, &*b, &*c);
    for (query, expected) in [
        ("", vec![c, b, a]),
        ("event_types=a,c", vec![c, a]),
        ("event_types=a&event_types=b", vec![b, a]),
        ("event_types%5B%5D=b", vec![b]),
        ("channel=north", vec![a]),
        (&format!("before={between}"), vec![a]),
        (&format!("after={between}"), vec![c, b]),
        (&format!("after={between}&limit=1"), vec![b]),
        (&format!("before={}", between.to_string().trim_end_matches('Z')), vec![a]),
        (&format!("limit=1&iterator={c}"), vec![b]),
    ] {
        assert_eq!(listed_ids(&app.api, &format!("/msg?{query}")).await, expected, "{query}");
    }
}

#[apply(on_both_databases)]
async fn a_payload_may_be_large_but_a_body_is_at_most_two_mebibytes(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let of_size = |size| json!({"payload": {"text": "x".repeat(size)}});
    app.publish_with(of_size(1 << 20)).await;
    assert_eq!(endpoint.receiver.request(1).await.json(), of_size(1 << 20)["payload"]);
    app.api.post("/msg", merged(message(), of_size(2 << 20))).await.expect_error(413, "payload_too_large");
}

fn bad_fields() -> [(&'static str, Value); 9] {
    [
        ("eventType", json!("")),
        ("eventType", json!("a\0b")),
        ("payload", json!("text")),
        ("payload", json!([1])),
        ("payload", json!(null)),
        ("eventId", json!("msg_mine")),
        ("eventId", json!("a\0b")),
        ("channels", json!(["a\0b"])),
        ("channels", (0..11).map(|n| format!("c{n}")).collect()),
    ]
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_stores_nothing(t: TestApp) {
    let app = t.application().await;
    for (field, value) in bad_fields() {
        app.api.post("/msg", merged(message(), json!({field: value}))).await.expect_invalid(field);
    }
    app.api.post("/msg", json!({"eventType": EVENT_TYPE})).await.expect_invalid("payload");
    assert!(listed(&app.api, "/msg").await.is_empty());
}

#[apply(on_both_databases)]
async fn a_refused_publish_never_fails_its_neighbours_in_a_commit(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let (plain, keyed) = (&app.api, &app.api.with("Idempotency-Key", "used"));
    let taken = merged(message(), json!({"eventId": "taken"}));
    keyed.post("/msg", taken.clone()).await.expect(202);

    // The first two are refused by what is stored, so they get as far as the commit.
    let mut refused = vec![(plain, taken, 409), (keyed, message(), 422)];
    refused.extend(bad_fields().map(|(field, value)| (plain, merged(message(), json!({field: value})), 422)));
    let pairs = refused.iter().cycle().take(110).map(async |(api, body, status)| {
        let (answer, _) = tokio::join!(api.post("/msg", body.clone()), app.publish_text(AWKWARD_PAYLOAD));
        answer.expect(*status);
    });
    join_all(pairs).await;

    assert_eq!(listed(&app.api, "/msg?limit=250&with_content=false").await.len(), 111);
    assert_eq!(endpoint.attempts(111).await.len(), 111);
}

#[apply(on_both_databases)]
async fn thousands_of_messages_list_whole_and_in_order_each_under_its_own_application(t: TestApp) {
    let apps = [t.application().await, t.application().await];
    let batch: Vec<_> = (0..900).map(|n| merged(message(), json!({"app": apps[n % 2].id}))).collect();
    let mut published = Vec::new();
    for _ in 0..5 {
        let answer = t.api.post("/msg/batch?with_content=false", json!({"messages": batch})).await.expect(202);
        published.extend(array(&answer["data"]).iter().step_by(2).map(id));
    }
    let (mut found, mut from) = (Vec::new(), String::new());
    while found.len() < published.len() {
        let page = apps[0].api.get(&format!("/msg?limit=250&with_content=false{from}")).await.expect(200);
        found.extend(array(&page["data"]).iter().map(id));
        from = format!("&iterator={}", text(&page["iterator"]));
        assert_eq!(page["done"], found.len() == published.len());
    }
    found.reverse();
    assert_eq!(found, published);
}

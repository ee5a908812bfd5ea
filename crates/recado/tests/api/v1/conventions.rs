//! What holds on every route.

use crate::support::*;

#[apply(on_both_databases)]
async fn health_needs_no_token(t: TestApp) {
    assert_eq!(t.anonymous.get("/api/v1/health").await.expect(200)["database"]["status"], "ok");
    t.anonymous.send("HEAD", "/api/v1/health", "").await.expect(200);
    t.anonymous.get("/api/v1/health/ping").await.expect(204);
}

#[apply(on_both_databases)]
async fn every_other_route_needs_the_admin_token(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let routes = [
        ("GET", "/app".to_owned()),
        ("POST", "/app".into()),
        ("GET", "/event-type".into()),
        ("GET", "/audit".into()),
        ("DELETE", format!("/app/{}", app.id)),
        ("POST", format!("/app/{}/msg", app.id)),
        ("POST", format!("/app/{}/key", app.id)),
        ("GET", format!("/app/{}/endpoint/{}/secret", app.id, endpoint.id)),
    ];
    let tokens = [&ADMIN_TOKEN[1..], &format!("{ADMIN_TOKEN}x"), ""];
    for api in tokens.map(|token| t.api.with_token(token)).iter().chain([&t.anonymous.at("/api/v1")]) {
        for (method, path) in &routes {
            api.send(method, path, "").await.expect_error(401, "authentication_failed");
        }
    }
}

#[apply(on_both_databases)]
async fn an_unknown_route_or_method_gets_a_json_error(t: TestApp) {
    t.api.get("/nothing").await.expect_error(404, "not_found");
    assert!(t.api.delete("/app").await.expect(405)["detail"].is_string());
}

#[apply(on_both_databases)]
async fn a_trailing_slash_is_dropped_without_a_redirect(t: TestApp) {
    let created = t.api.post("/app/", json!({"name": "Acme"})).await.expect(201);
    assert_eq!(listed(&t.api, "/app/").await, [created]);
}

#[apply(on_both_databases)]
async fn any_origin_may_call(t: TestApp) {
    let answer = t.api.with("Origin", "https://console.test").get("/app").await;
    assert!(answer.headers.contains_key("access-control-allow-origin"));
}

#[apply(on_both_databases)]
async fn json_is_read_whatever_its_content_type(t: TestApp) {
    let api = t.api.with("Content-Type", "application/x-www-form-urlencoded");
    assert_eq!(api.post("/app", json!({"name": "Acme"})).await.expect(201)["name"], "Acme");
}

#[apply(on_both_databases)]
async fn unknown_fields_and_query_keys_are_refused_by_name(t: TestApp) {
    let answer = t.api.post("/app", json!({"name": "Acme", "colour": "red"})).await;
    answer.expect_invalid("colour");
    assert_eq!(answer.json()["detail"][0]["loc"], json!(["body", "colour"]));
    t.api.get("/app?colour=red").await.expect_invalid("colour");
    assert!(listed(&t.api, "/app").await.is_empty());
}

#[apply(on_both_databases)]
async fn a_body_that_is_not_a_json_object_is_refused(t: TestApp) {
    let deep = "[".repeat(100_000);
    for body in [&b""[..], b"{", b"[]", b"null", br#"{"name":"a"} x"#, b"{\"name\":\"\xff\"}", deep.as_bytes()] {
        t.api.send("POST", "/app", body.to_vec()).await.expect_invalid("body");
    }
}

#[apply(on_both_databases)]
async fn text_that_a_database_dislikes_in_a_path_or_query_is_no_server_error(t: TestApp) {
    let app = t.application().await;
    let own = ["/endpoint/a%00b", "/msg/a%00b", "/msg?channel=a%00b", "/msg?event_types=a%00b", "/msg/%ff"];
    let own = own.map(|path| format!("/app/{}{path}", app.id));
    for path in own.iter().map(String::as_str).chain(["/app/a%00b", "/event-type/a%00b", "/event-type?iterator=a%00b"])
    {
        let answer = t.api.get(path).await;
        assert!(answer.status < 500 && answer.json().is_object(), "{answer:?}");
    }
}

#[apply(on_both_databases)]
async fn a_list_pages_forwards_and_backwards(t: TestApp) {
    let mut ids = Vec::new();
    for _ in 0..5 {
        ids.push(t.application().await.id);
    }
    let page =
        async |iterator: &Value| t.api.get(&format!("/app?limit=2&iterator={}", text(iterator))).await.expect(200);

    let first = t.api.get("/app?limit=2").await.expect(200);
    assert_fields(&first, json!({"iterator": ids[1], "prevIterator": format!("-{}", ids[0]), "done": false}));
    let second = page(&first["iterator"]).await;
    assert_eq!(each(array(&second["data"]), "id"), ids[2..4]);
    let last = page(&second["iterator"]).await;
    assert_fields(&last, json!({"iterator": ids[4], "done": true}));
    assert_eq!(page(&last["prevIterator"]).await["data"], second["data"]);
    assert_fields(&page(&second["prevIterator"]).await, json!({"data": first["data"], "done": true}));

    let beyond = page(&last["iterator"]).await;
    assert_fields(&beyond, json!({"data": [], "done": true}));
    assert_eq!(beyond.get("iterator"), Some(&Value::Null));
}

#[apply(on_both_databases)]
async fn a_page_holds_fifty_unless_asked(t: TestApp) {
    join_all((0..51).map(|_| t.application())).await;
    assert_eq!(listed(&t.api, "/app").await.len(), 50);
    assert_eq!(listed(&t.api, "/app?limit=250").await.len(), 51);
}

#[apply(on_both_databases)]
async fn bad_paging_is_refused_by_name(t: TestApp) {
    for (query, field) in [("limit=251", "limit"), ("iterator=app_x", "iterator"), ("order=sideways", "order")] {
        t.api.get(&format!("/app?{query}")).await.expect_invalid(field);
    }
}

#[apply(on_both_databases)]
async fn what_can_not_be_read_is_refused_as_svix_does(t: TestApp) {
    t.api.get("/app?limit=-1").await.expect_error(400, "generic_error");
    let kind = async |path, body| t.api.post(path, body).await.expect(422)["detail"][0]["type"].clone();
    assert_eq!(kind("/app", json!({"name": 5})).await, "value_error.jsondecode");
    let creating = |application| merged(message(), json!({"application": application}));
    assert_eq!(kind("/app/new/msg", creating(json!({"name": "A"}))).await, "application_uid_missing");
    assert_eq!(kind("/app/new/msg", creating(json!({"name": "A", "uid": "b"}))).await, "application_uid_mismatch");
}

#[apply(on_both_databases)]
async fn a_route_of_the_hosted_service_says_that_it_is_not_supported(t: TestApp) {
    let root = t.anonymous.with_token(ADMIN_TOKEN);
    for path in ["/api/v1/stream", "/api/v1/app/a/endpoint/b/transformation", "/ingest/api/v1/source/c"] {
        assert_mentions(text(&root.get(path).await.expect(404)["detail"]), "hosted");
    }
    assert_eq!(root.get("/api/v1/streams").await.expect(404)["detail"], "No such route.");
}

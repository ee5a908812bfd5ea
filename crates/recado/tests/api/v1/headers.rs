use crate::support::*;

async fn set(endpoint: &Endpoint, method: &str, headers: Value) -> Answer {
    endpoint.api.send(method, "/headers", json!({"headers": headers}).to_string()).await
}

async fn read(endpoint: &Endpoint) -> Value {
    endpoint.api.get("/headers").await.expect(200)
}

#[apply(on_both_databases)]
async fn headers_are_sent_in_their_own_case_after_host(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"headers": {"X-API-Key": "k-1", "x-lower": "l"}})).await;
    app.publish().await;
    let request = endpoint.receiver.request(1).await;
    let headers: Vec<_> = request.headers().collect();
    assert!(headers[0].0.eq_ignore_ascii_case("host"), "{}", request.head);
    assert!(headers.contains(&("X-API-Key", "k-1")) && headers.contains(&("x-lower", "l")), "{}", request.head);
}

#[apply(on_both_databases)]
async fn sensitive_headers_read_back_by_name_only(t: TestApp) {
    let (_, endpoint) = t.customer(json!({})).await;
    set(&endpoint, "PUT", json!({"AUTHORIZATION": "Bearer t", "X-Team": "billing"})).await.expect(204);
    assert_eq!(read(&endpoint).await, json!({"headers": {"X-Team": "billing"}, "sensitive": ["AUTHORIZATION"]}));
}

#[apply(on_both_databases)]
async fn put_replaces_all_and_patch_merges_without_regard_to_case(t: TestApp) {
    let (_, endpoint) = t.customer(json!({"headers": {"X-Old": "0"}})).await;
    set(&endpoint, "PUT", json!({"X-A": "1", "X-B": "2", "X-C": "3", "X-D": "4"})).await.expect(204);
    set(&endpoint, "PATCH", json!({"x-a": "new", "x-b": null})).await.expect(204);
    endpoint.api.patch("/headers", json!({"headers": {}, "deleteHeaders": ["X-D"]})).await.expect(204);
    assert_eq!(read(&endpoint).await["headers"], json!({"x-a": "new", "X-C": "3"}));
}

#[apply(on_both_databases)]
async fn a_header_that_would_break_or_forge_a_request_is_refused(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let names = ["Webhook-Signature", "WEBHOOK-ID", "svix-id", "Content-Length", "Transfer-Encoding", "Bad Name", ""];
    let values = ["a\r\nX-Injected: 1", "a\0b", &"v".repeat(4097)];
    for headers in names.map(|name| json!({name: "x"})).into_iter().chain(values.map(|value| json!({"X-A": value}))) {
        for method in ["PUT", "PATCH"] {
            set(&endpoint, method, headers.clone()).await.expect_invalid("headers");
        }
    }
    assert_eq!(read(&endpoint).await, json!({"headers": {}, "sensitive": []}));
    endpoint.delivery(&app.publish().await, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn no_header_is_ever_sent_twice(t: TestApp) {
    for headers in [json!({"HOST": "other.test"}), json!({"ACCEPT": "*/*"}), json!({"X-A": "1", "x-a": "2"})] {
        let (app, endpoint) = t.customer(json!({})).await;
        assert!(matches!(set(&endpoint, "PUT", headers).await.status, 204 | 422));
        app.publish().await;
        let request = endpoint.receiver.request(1).await;
        let names = sorted(request.headers().map(|(name, _)| name.to_lowercase()));
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{}", request.head);
    }
}

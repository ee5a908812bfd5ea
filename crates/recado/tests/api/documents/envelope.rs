use super::*;

#[apply(on_both_databases)]
async fn whatever_goes_wrong_is_answered_in_the_envelope(t: TestApp) {
    let api = Client::join(&t).await.api;
    for path in ["", "/", "/nothing", "/documents/1/2/3"] {
        api.get(path).await.refusal(404, "route");
    }
    api.get("/documents/nonsense").await.refusal(404, "id");
    api.get(&format!("/documents/{}", uuid::Uuid::new_v4())).await.refusal(404, "document");
    api.delete("/documents").await.refusal(405, "method");
    api.send("PUT", "/webhook", "{").await.refusal(400, "JSON");
    api.get("/documents?limit=0").await.refusal(400, "limit");
    api.put("/webhook", json!({"url": "u".repeat(2 << 20)})).await.refusal(413, "2 MiB");
    for stranger in [t.anonymous.at("/documents/v1"), api.with_token("wrong"), api.with_token(ADMIN_TOKEN)] {
        stranger.get("/documents").await.refusal(401, "credential");
    }
}

#[apply(on_both_databases)]
async fn reading_and_writing_each_need_their_scope(t: TestApp) {
    let client = Client::join(&t).await;
    let path = format!("/documents/{}", client.submit().await.id);
    let reader = Client::api_with(&t, &client.app, &["documents:read"]).await;
    reader.get(&path).await.response(200);
    reader.delete(&path).await.refusal(403, "documents:write");
    reader.send("POST", "/documents", "content").await.refusal(403, "documents:write");
    reader.delete("/webhook").await.refusal(403, "scope");
    Client::api_with(&t, &client.app, &["webhooks:manage"]).await.get(&path).await.refusal(403, "documents:read");
}

#[apply(on_both_databases)]
async fn another_clients_document_is_404_on_every_route(t: TestApp) {
    let (owner, stranger) = (Client::join(&t).await, Client::join(&t).await);
    let document = owner.submit().await;
    let foreign = stranger.document(&document.id);
    for (method, path) in [("GET", ""), ("GET", "/result"), ("DELETE", "")] {
        foreign.client.send(method, path, "").await.refusal(404, "document");
    }
    foreign.processor.get("/content").await.expect(404);
    assert_eq!(stranger.api.get("/documents").await.response(200), json!({"items": [], "nextCursor": null}));
    assert_eq!(document.read().await["status"], "Pending");
}

#[tokio::test]
async fn the_tracking_id_finds_its_request_in_the_log() {
    let storage = Storage::sqlite();
    let (process, api) = (storage.serve().await, storage.operator().anonymous);
    let answers = [api.get("/documents/v1/documents").await, api.get("/documents/v1/nothing").await];
    let log = shut_down(process).await;
    for answer in answers {
        let line = log.lines().find(|line| line.contains(text(&answer.json()["trackingId"]))).unwrap();
        assert_mentions(line, &format!("answered {}", answer.status));
    }
}

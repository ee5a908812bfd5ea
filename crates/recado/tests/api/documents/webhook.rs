//! Setting the client's one callback.

use super::*;

#[apply(on_both_databases)]
async fn a_second_put_replaces_the_url_and_the_key_which_is_never_read_back(mut t: TestApp) {
    let (client, moved, key) = (Client::join(&t).await, Receiver::start().await, "another-master-key");
    moved.always(200);
    let set = client.api.put("/webhook", json!({"url": moved.url(), "masterKey": key})).await.response(200);
    assert_eq!(set["url"], moved.url());
    assert_eq!(client.api.get("/webhook").await.response(200), set);
    assert!(!set.to_string().contains(key));
    client.endpoint().await.get("/secret").await.expect(403);

    client.submit().await.report("Completed").await.expect(200);
    let request = moved.request(1).await;
    assert_eq!(request.json()["Hash"], request.document_hash(key));
    assert!(client.called_back(&t).await.is_empty());
    t.stop().await;
    assert!(!t.storage.contents().holds(key));
}

#[apply(on_both_databases)]
async fn parallel_puts_leave_one_callback(t: TestApp) {
    let client = Client::join(&t).await;
    client.api.delete("/webhook").await.response(200);
    let callback = json!({"url": client.receiver.url(), "masterKey": MASTER_KEY});
    for answer in join_all((0..10).map(|_| client.api.put("/webhook", callback.clone()))).await {
        answer.response(200);
    }
    assert_eq!(listed(&client.app.api, "/endpoint").await.len(), 1);
}

#[apply(on_both_databases)]
async fn without_a_callback_documents_are_processed_all_the_same(t: TestApp) {
    let client = Client::join(&t).await;
    client.api.delete("/webhook").await.response(200);
    client.api.get("/webhook").await.refusal(404, "webhook");
    let document = client.submit().await;
    document.report("Completed").await.expect(200);
    assert_eq!(document.read().await["status"], "Completed");
    assert!(client.called_back(&t).await.is_empty());
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_changes_nothing(t: TestApp) {
    let client = Client::join(&t).await;
    let (before, valid) =
        (client.api.get("/webhook").await, json!({"url": client.receiver.url(), "masterKey": MASTER_KEY}));
    for (field, value) in [
        ("masterKey", "ñ".repeat(15)),
        ("masterKey", format!("{MASTER_KEY}\n")),
        ("url", "not a url".into()),
        ("colour", "red".into()),
    ] {
        client.api.put("/webhook", merged(valid.clone(), json!({field: value}))).await.refusal(400, field);
    }
    assert_eq!(client.api.get("/webhook").await.response(200), before.response(200));
}

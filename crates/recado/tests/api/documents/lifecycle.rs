use super::*;

#[apply(on_both_databases)]
async fn a_document_goes_from_upload_through_a_processor_to_its_download_and_deletion(t: TestApp) {
    let (client, start) = (Client::join(&t).await, t.clock.now());
    let document = client.submit().await;
    let pending = document.read().await;
    let expires_at = time(&pending["expiresAt"]);
    assert_eq!(
        pending,
        json!({"documentId": document.id, "status": "Pending", "statusMessage": null, "expiresAt": expires_at})
    );
    assert_wait([start, t.clock.now()], expires_at, 604_799.0, 604_800.0);

    let claim = t.api.post("/document/claim", json!({})).await.expect(200);
    assert_fields(&claim, json!({"appId": client.app.id, "documentId": document.id, "status": "Processing"}));
    assert_eq!(document.processor.get("/content").await.expect_download("text/plain"), b"content");
    document.processor.with("Content-Type", "text/csv").send("PUT", "/result", "a;b").await.expect(200);
    document.client.get("/result").await.refusal(409, "Processing");

    document.report("Completed").await.expect(200);
    assert_eq!(document.client.get("/result").await.expect_download("text/csv"), b"a;b");

    assert_eq!(document.client.delete("").await.response(200)["status"], "Deleted");
    document.client.get("/result").await.refusal(410, "deleted");
    document.processor.get("/content").await.expect(410);
}

#[apply(on_both_databases)]
async fn a_step_backwards_is_409(t: TestApp) {
    let document = Client::join(&t).await.submit().await;
    document.report("Error").await.expect(200);
    for status in ["Pending", "Processing", "Completed"] {
        document.report(status).await.expect_error(409, "conflict");
    }
    document.client.get("/result").await.refusal(409, "Error");
}

#[apply(on_both_databases)]
async fn an_unknown_uuid_registers_a_document_that_the_operator_holds(t: TestApp) {
    let client = Client::join(&t).await;
    let document = client.document(&uuid::Uuid::new_v4().to_string());
    document.report("Completed").await.expect(200);
    assert_eq!(client.receiver.request(1).await.json()["DocumentId"], document.id);
    assert_eq!(document.read().await["status"], "Completed");
    client.document("nonsense").report("Completed").await.expect_invalid("id");
}

#[apply(on_both_databases)]
async fn at_its_expiry_a_document_is_deleted_once_even_if_the_server_was_down(mut t: TestApp) {
    let client = Client::join(&t).await;
    let (expiring, extended) = (client.submit().await, client.submit().await);
    let later = t.clock.now() + SignedDuration::from_secs(30 * DAY);
    extended.processor.put("", json!({"status": "Pending", "expiresAt": later})).await.expect(200);
    t.stop().await;
    t.advance(10 * DAY);
    t.start().await;

    assert_fields(&client.receiver.request(1).await.json(), json!({"DocumentId": expiring.id, "Status": "Deleted"}));
    expiring.processor.get("/content").await.expect(410);
    t.restart().await;
    t.settle_timers().await;
    assert_eq!(client.called_back(&t).await, ["Deleted"]);
    assert_eq!(extended.read().await["status"], "Pending");
}

#[apply(on_both_databases)]
async fn documents_page_newest_first(t: TestApp) {
    let client = Client::join(&t).await;
    let [first, second, third] = [client.submit().await, client.submit().await, client.submit().await];
    first.report("Completed").await.expect(200);
    let page = client.api.get("/documents?limit=2").await.response(200);
    assert_eq!(each(array(&page["items"]), "documentId"), [third.id, second.id]);
    let rest = client.api.get(&format!("/documents?cursor={}", text(&page["nextCursor"]))).await.response(200);
    assert_eq!(rest, json!({"items": [first.read().await], "nextCursor": null}));
}

//! What a callback holds, and when one is sent.

use super::*;
use base64::prelude::*;

#[apply(on_both_databases)]
async fn a_callback_is_a_post_of_exactly_the_seven_fields(t: TestApp) {
    let client = Client::join(&t).await;
    let (document, start) = (client.submit().await, t.clock.now().as_second());
    document.processor.put("", json!({"status": "Error", "statusMessage": "Página \"2\" ilegible"})).await.expect(200);

    let request = client.receiver.request(1).await;
    assert!(request.head.starts_with("POST /hook ") && request.header("content-type") == "application/json");
    let sent_at: i64 = text(&request.json()["TimeStamp"]).parse().unwrap();
    assert!((start..=t.clock.now().as_second()).contains(&sent_at));
    let expected = json!({
        "ClientId": client.app.api.get("").await.expect(200)["clientId"],
        "DocumentId": document.id,
        "Status": "Error",
        "ExpiresAt": document.read().await["expiresAt"],
        "StatusMessage": "Página \"2\" ilegible",
        "TimeStamp": sent_at.to_string(),
        "Hash": request.document_hash(MASTER_KEY),
    });
    assert_eq!(request.text(), expected.to_string());
}

#[apply(on_both_databases)]
async fn the_standard_headers_sign_the_whole_body_with_the_master_keys_bytes(t: TestApp) {
    let client = Client::join(&t).await;
    client.submit().await.report("Completed").await.expect(200);
    let (request, secret) = (client.receiver.request(1).await, format!("whsec_{}", BASE64_STANDARD.encode(MASTER_KEY)));
    assert_eq!(request.header("webhook-signature"), request.standard_signature(&[&secret]));
}

#[apply(on_both_databases)]
async fn each_entry_into_completed_error_or_deleted_calls_back_once(t: TestApp) {
    for end in ["Completed", "Error"] {
        let client = Client::join(&t).await;
        let document = client.submit().await;
        for status in ["Pending", "Processing", "Processing", end, end] {
            document.report(status).await.expect(200);
        }
        for _ in 0..2 {
            document.client.delete("").await.response(200);
        }
        client.receiver.requests(2).await;
        assert_eq!(client.called_back(&t).await, [end, "Deleted"]);
    }
}

#[apply(on_both_databases)]
async fn callbacks_go_to_the_callback_alone_and_nothing_else_does(t: TestApp) {
    let client = Client::join(&t).await;
    let standard = client.app.endpoint(json!({})).await;
    client.submit().await.report("Completed").await.expect(200);
    let message = client.app.publish_with(json!({"eventType": "document.completed"})).await;
    assert_eq!(client.called_back(&t).await, ["Completed"]);
    assert_eq!(standard.receiver.request(1).await.header("webhook-id"), message);
    assert_eq!(standard.receiver.count(), 1);
}

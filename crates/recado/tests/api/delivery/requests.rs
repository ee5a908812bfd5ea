use crate::support::*;
use std::{path::Path, process::Command};

#[apply(on_both_databases)]
async fn a_message_arrives_as_a_signed_json_post(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let start = t.clock.now().as_second();
    let message = app.publish().await;
    let request = endpoint.receiver.request(1).await;

    assert!(request.head.starts_with("POST /hook HTTP/1.1\r\n"));
    assert_eq!(request.header("content-type"), "application/json");
    assert_eq!(request.header("host"), endpoint.receiver.address().to_string());
    assert_mentions(request.header("user-agent"), "recado");
    assert_eq!(request.header("webhook-id"), message);
    assert!((start..=t.clock.now().as_second()).contains(&request.header("webhook-timestamp").parse().unwrap()));
    assert_eq!(request.header("webhook-signature"), request.standard_signature(&[&endpoint.secret().await]));
    for name in ["id", "timestamp", "signature"] {
        assert_eq!(request.header(&format!("svix-{name}")), request.header(&format!("webhook-{name}")));
    }
}

#[apply(on_both_databases)]
async fn the_published_bytes_arrive_under_one_id_on_first_try_retry_restart_and_resend(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600, 600]})).await;
    endpoint.receiver.next([500, 500]);
    let message = app.publish_text(AWKWARD_PAYLOAD).await;
    t.advance_to(endpoint.next_attempt(&message, 1).await);
    let due = endpoint.next_attempt(&message, 2).await;
    t.restart().await;
    t.advance_to(due);
    endpoint.attempts(3).await;
    t.advance(600);
    endpoint.resend(&message).await.expect(202);

    let (requests, secret) = (endpoint.receiver.requests(4).await, endpoint.secret().await);
    for request in &requests {
        assert_eq!((request.text(), request.header("webhook-id")), (AWKWARD_PAYLOAD, &*message));
        assert_eq!(request.header("webhook-signature"), request.standard_signature(&[&secret]));
    }
    assert!(requests.is_sorted_by(|a, b| a.header("webhook-timestamp") < b.header("webhook-timestamp")));
}

#[apply(on_both_databases)]
async fn a_file_saved_on_windows_is_published_with_its_payload_untouched(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let payload = "{\r\n  \"año\": 2027\r\n}";
    let file = format!("\u{feff}{{\r\n\"eventType\": \"{EVENT_TYPE}\",\r\n\"payload\": {payload}\r\n}}\r\n");
    app.api.send("POST", "/msg", file).await.expect(202);
    assert_eq!(endpoint.receiver.request(1).await.text(), payload);
}

#[apply(on_both_databases)]
async fn one_connection_serves_one_message_after_another(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    for number in 1..=3 {
        app.publish().await;
        endpoint.attempts(number).await;
        assert_eq!(endpoint.receiver.request(number).await.connection, 0);
    }
}

fn stock_library_accepts(request: &Request, secret: &str) -> bool {
    let python = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../venv/bin/python");
    let headers: Value = request.headers().collect();
    let output = Command::new(python)
        .args(["-c", include_str!("stock_verifier.py"), secret, &headers.to_string(), &hex::encode(&request.body)])
        .output()
        .expect("the stock verifier is not installed: scripts/test installs it");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() || complaint.contains("WebhookVerificationError"), "{complaint}");
    output.status.success()
}

#[apply(on_both_databases)]
async fn the_stock_python_library_verifies_with_either_secret_of_a_rotation(t: TestApp) {
    let unpadded = format!("whsec_{}", "Ab+/".repeat(10) + "AbA");
    let (app, endpoint) = t.customer(json!({"secret": unpadded})).await;
    app.publish_text(AWKWARD_PAYLOAD).await;
    let before = endpoint.receiver.request(1).await;
    endpoint.api.post("/secret/rotate", json!({})).await.expect(200);
    app.publish_text(AWKWARD_PAYLOAD).await;
    let (during, generated) = (endpoint.receiver.request(2).await, endpoint.secret().await);

    assert!(stock_library_accepts(&before, &unpadded));
    assert!(!stock_library_accepts(&before, &generated));
    assert!(stock_library_accepts(&during, &unpadded));
    assert!(stock_library_accepts(&during, &generated));
}

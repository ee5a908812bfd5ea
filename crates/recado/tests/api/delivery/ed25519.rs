use crate::support::*;
use std::{path::Path, process::Command};

// The seed is 32 zero bytes. The public key comes from `openssl pkey -pubout`.
const SEED: &str = "whsk_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=";
const PAIR: &str = "whsk_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA7aie8zrakLWKjqNAqbw1zZTIVdx3iQ6Y6wEihi1naKQ==";
const PUBLIC: &str = "whpk_O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik=";

/// Whether `v1a` and `v2a` verify.
fn stock_libraries_accept(request: &Request, endpoint: &str, key: &str) -> [bool; 2] {
    let python = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../venv/bin/python");
    let headers = request.headers().collect::<Value>().to_string();
    let arguments = ["-c", include_str!("stock_ed25519.py"), endpoint, key, &headers, &hex::encode(&request.body)];
    let output = Command::new(python).args(arguments).output().expect("scripts/test installs the stock libraries");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[apply(on_both_databases)]
async fn both_forms_of_a_private_key_read_back_as_the_public_key(t: TestApp) {
    let app = t.application().await;
    for secret in [SEED, PAIR] {
        assert_eq!(app.endpoint(json!({"secret": secret})).await.secret().await, PUBLIC);
    }
    for secret in ["whsk_", "whsk_AAAA", PUBLIC, &PAIR.replace("7aie", "7aif")] {
        app.api.post("/endpoint", json!({"feed": true, "secret": secret})).await.expect_invalid("secret");
    }
}

#[apply(on_both_databases)]
async fn the_stock_libraries_verify_with_either_key_of_a_rotation(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"secret": SEED})).await;
    let rotated = endpoint.api.post("/secret/rotate", json!({})).await.expect(200);
    let new = text(&rotated["key"]);
    assert!(new.starts_with("whpk_") && new != PUBLIC);
    app.publish_text(AWKWARD_PAYLOAD).await;
    let request = endpoint.receiver.request(1).await;
    assert_eq!(stock_libraries_accept(&request, &endpoint.id, new), [true, true]);
    assert_eq!(stock_libraries_accept(&request, "ep_another", PUBLIC), [true, false]);
    let altered = Request { body: b"{}".into(), ..request };
    assert_eq!(stock_libraries_accept(&altered, &endpoint.id, new), [false, false]);
}

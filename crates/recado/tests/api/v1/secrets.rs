use crate::support::*;
use base64::prelude::*;

fn secret_of(length: usize) -> String {
    format!("whsec_{}", BASE64_STANDARD.encode(vec![0xfb; length]))
}

async fn rotate(endpoint: &Endpoint, grace_seconds: i64) -> String {
    text(&endpoint.api.post("/secret/rotate", json!({"gracePeriodSeconds": grace_seconds})).await.expect(200)["key"])
        .into()
}

async fn assert_next_is_signed_by(app: &Application, endpoint: &Endpoint, secrets: &[&str]) {
    let number = endpoint.receiver.count() + 1;
    app.publish().await;
    let request = endpoint.receiver.request(number).await;
    assert_eq!(request.header("webhook-signature"), request.standard_signature(secrets));
    endpoint.attempts(number).await;
}

#[apply(on_both_databases)]
async fn each_endpoint_gets_a_secret_of_its_own(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let secret = endpoint.secret().await;
    let key = BASE64_STANDARD.decode(secret.strip_prefix("whsec_").unwrap()).unwrap();
    assert!((24..=64).contains(&key.len()));
    assert_ne!(app.endpoint(json!({})).await.secret().await, secret);
    assert!(!app.api.get("/endpoint").await.text.contains(&secret));
}

#[apply(on_both_databases)]
async fn a_given_secret_signs_whether_padded_or_not(t: TestApp) {
    let padded = secret_of(32);
    for secret in [&padded, padded.trim_end_matches('=')] {
        let (app, endpoint) = t.customer(json!({"secret": secret})).await;
        assert_next_is_signed_by(&app, &endpoint, &[secret]).await;
    }
}

#[apply(on_both_databases)]
async fn a_secret_that_is_empty_short_or_malformed_is_refused(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    for secret in ["", "whsec_", "whsec_!!!", &secret_of(23), &secret_of(76)] {
        let fields = json!({"url": endpoint.receiver.url(), "secret": secret});
        app.api.post("/endpoint", fields).await.expect_invalid("secret");
        endpoint.api.post("/secret/rotate", json!({"key": secret})).await.expect_invalid("key");
    }
}

#[apply(on_both_databases)]
async fn rotation_signs_twice_then_once_and_each_rotation_has_a_fresh_window(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let mut old = endpoint.secret().await;
    for _ in 0..2 {
        let new = rotate(&endpoint, 120).await;
        assert_eq!(endpoint.secret().await, new);
        assert_next_is_signed_by(&app, &endpoint, &[&new, &old]).await;
        t.advance(120);
        assert_next_is_signed_by(&app, &endpoint, &[&new]).await;
        old = new;
    }
}

#[apply(on_both_databases)]
async fn the_old_secret_signs_for_a_day_by_default_and_across_a_restart(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let (old, new) = (endpoint.secret().await, secret_of(24));
    assert_eq!(endpoint.api.post("/secret/rotate", json!({"key": new})).await.expect(200), json!({"key": new}));
    t.restart().await;
    t.advance(DAY - 120);
    assert_next_is_signed_by(&app, &endpoint, &[&new, &old]).await;
    t.advance(120);
    assert_next_is_signed_by(&app, &endpoint, &[&new]).await;
}

#[apply(on_both_databases)]
async fn no_grace_drops_the_current_secret_and_leaves_older_ones(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let oldest = endpoint.secret().await;
    rotate(&endpoint, 600).await;
    let newest = rotate(&endpoint, 0).await;
    assert_next_is_signed_by(&app, &endpoint, &[&newest, &oldest]).await;
}

#[apply(on_both_databases)]
async fn at_most_ten_old_secrets_sign_at_once(t: TestApp) {
    let (_, endpoint) = t.customer(json!({})).await;
    for _ in 0..10 {
        rotate(&endpoint, 600).await;
    }
    endpoint.api.post("/secret/rotate", json!({})).await.expect_error(400, "limit_reached");
    rotate(&endpoint, 0).await;
}

#[apply(on_both_databases)]
async fn a_grace_period_is_at_most_a_week(t: TestApp) {
    let (_, endpoint) = t.customer(json!({})).await;
    for seconds in [-1, 7 * DAY + 1] {
        let answer = endpoint.api.post("/secret/rotate", json!({"gracePeriodSeconds": seconds})).await;
        answer.expect_invalid("gracePeriodSeconds");
    }
    rotate(&endpoint, 7 * DAY).await;
}

#[apply(on_both_databases)]
async fn a_retry_is_signed_with_the_secret_of_its_own_time(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"retrySchedule": [600]})).await;
    endpoint.receiver.next([500]);
    let due = endpoint.next_attempt(&app.publish().await, 1).await;
    let new = rotate(&endpoint, 0).await;
    t.advance_to(due);
    let retry = endpoint.receiver.request(2).await;
    assert_eq!(retry.header("webhook-signature"), retry.standard_signature(&[&new]));
}

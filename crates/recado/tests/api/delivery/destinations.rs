use crate::support::*;

#[apply(on_both_databases)]
async fn a_url_is_tidied_as_it_is_registered(t: TestApp) {
    let (app, receiver) = (t.application().await, Receiver::start().await);
    let endpoint = app.endpoint(json!({"url": format!("  HTTP://{}\r\n", receiver.address())})).await;
    assert_eq!(endpoint.created["url"], format!("http://{}/", receiver.address()));
    app.publish().await;
    assert_eq!(receiver.request(1).await.target(), "/");
}

#[apply(on_both_databases)]
async fn the_path_and_query_arrive_encoded_and_the_fragment_does_not(t: TestApp) {
    let receiver = Receiver::start().await;
    let (app, _) = t.customer(json!({"url": format!("{}/año fiscal?a=1&b=%2F#top", receiver.url())})).await;
    app.publish().await;
    assert_eq!(receiver.request(1).await.target(), "/hook/a%C3%B1o%20fiscal?a=1&b=%2F");
}

#[apply(on_both_databases)]
async fn credentials_in_a_url_become_basic_authentication_and_are_masked(mut t: TestApp) {
    let receiver = Receiver::start().await;
    let (app, endpoint) = t.customer(json!({"url": format!("http://u:p%40ss@{}/h", receiver.address())})).await;
    t.restart().await;
    app.publish().await;
    assert_eq!(receiver.request(1).await.header("authorization"), "Basic dTpwQHNz");
    for shown in [endpoint.created.clone(), endpoint.api.get("").await.expect(200), endpoint.attempt(1).await] {
        assert!(!shown.to_string().contains("p%40ss") && !shown.to_string().contains("p@ss"), "{shown}");
    }
}

#[apply(on_both_databases)]
async fn writing_back_a_masked_url_does_not_lose_the_password(t: TestApp) {
    let receiver = Receiver::start().await;
    let (app, endpoint) = t.customer(json!({"url": format!("http://u:p%40ss@{}/h", receiver.address())})).await;
    let answer = endpoint.api.put("", json!({"url": endpoint.created["url"], "description": "Edited"})).await;
    assert!(matches!(answer.status, 200 | 422), "{answer:?}");
    app.publish().await;
    assert_eq!(receiver.request(1).await.header("authorization"), "Basic dTpwQHNz");
}

#[apply(on_both_databases)]
async fn a_refused_connection_is_a_failure_to_retry(t: TestApp) {
    let port = ClosedPort::reserve();
    let (app, endpoint) = t.customer(json!({"url": port.url()})).await;
    endpoint.next_attempt(&app.publish().await, 1).await;
    let attempt = endpoint.attempt(1).await;
    assert_eq!((text(&attempt["failure"]["cause"]), &attempt["responseStatusCode"]), ("CONNECTION_FAILED", &json!(0)));
}

#[apply(on_both_databases)]
async fn a_private_root_is_trusted_only_when_the_operator_names_it(mut t: TestApp) {
    let (authority, app) = (Authority::generate(), t.application().await);
    let endpoint = app.endpoint_at(Receiver::start_tls(&authority).await, json!({"retrySchedule": [600]})).await;
    let message = app.publish().await;
    let failure = endpoint.attempt(1).await["failure"].take();
    assert_eq!(failure["cause"], "TLS_FAILED");
    assert_mentions(text(&failure["reason"]), "certificate");
    assert_eq!(endpoint.receiver.count(), 0);

    t.storage.set("ca-file", authority.file().display());
    t.restart().await;
    t.advance(600);
    endpoint.delivery(&message, SUCCESS).await;
}

#[apply(on_both_databases)]
async fn by_default_a_loopback_address_cannot_be_registered_however_it_is_written(mut storage: Storage) {
    storage.unset("allow-destinations");
    let (t, receiver) = (TestApp::on(storage).await, Receiver::start().await);
    let (app, port) = (t.application().await, receiver.address().port());
    for host in ["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]"] {
        for scheme in ["http", "https"] {
            app.api.post("/endpoint", json!({"url": format!("{scheme}://{host}:{port}/")})).await.expect_invalid("url");
        }
    }
    assert!(listed(&app.api, "/endpoint").await.is_empty());
}

#[apply(on_both_databases)]
async fn a_destination_that_is_no_longer_allowed_fails_at_once_and_gets_nothing(mut t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    t.storage.unset("allow-destinations");
    t.restart().await;
    endpoint.delivery(&app.publish().await, FAIL).await;
    assert_eq!(endpoint.attempt(1).await["failure"]["cause"], "DESTINATION_NOT_ALLOWED");
    assert_eq!(endpoint.receiver.count(), 0);
}

#[apply(on_both_databases)]
async fn only_the_listed_networks_are_allowed(mut storage: Storage) {
    let receiver = Receiver::start().await;
    storage.set("allow-destinations", "127.0.0.2/32");
    let mut t = TestApp::on(storage).await;
    let app = t.application().await;
    app.api.post("/endpoint", json!({"url": receiver.url()})).await.expect_invalid("url");

    t.storage.set("allow-destinations", "127.0.0.2/32, 127.0.0.1");
    t.restart().await;
    let endpoint = app.endpoint_at(receiver, json!({})).await;
    endpoint.delivery(&app.publish().await, SUCCESS).await;
}

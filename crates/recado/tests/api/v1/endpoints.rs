use crate::support::*;

#[apply(on_both_databases)]
async fn an_endpoint_reads_back_by_id_or_uid(t: TestApp) {
    t.event_type(EVENT_TYPE).await;
    let fields = json!({
        "uid": "main", "description": "Producción", "eventTypes": [EVENT_TYPE], "channels": ["north"],
        "metadata": {"team": "billing"}, "retrySchedule": [0.5, 60], "timeoutSeconds": 5,
    });
    let (app, endpoint) = t.customer(fields).await;
    assert_shape("endpoint", &endpoint.created);
    assert_eq!(endpoint.created["url"], endpoint.receiver.url());
    assert_eq!(endpoint.api.get("").await.expect(200), endpoint.created);
    assert_eq!(app.api.get("/endpoint/main").await.expect(200), endpoint.created);
}

#[apply(on_both_databases)]
async fn a_url_is_all_that_an_endpoint_needs(t: TestApp) {
    let (_, endpoint) = t.customer(json!({})).await;
    let defaults = json!({"profile": "standard", "paused": false, "disabled": false, "description": "", "version": 1});
    assert_fields(&endpoint.created, defaults);
}

#[apply(on_both_databases)]
async fn the_old_name_of_the_type_filter_works_and_both_are_shown(t: TestApp) {
    t.event_type(EVENT_TYPE).await;
    let (app, endpoint) = t.customer(json!({"filterTypes": [EVENT_TYPE]})).await;
    let both = json!({"filterTypes": [EVENT_TYPE], "eventTypes": [EVENT_TYPE]});
    assert_fields(&endpoint.created, both.clone());
    app.api.post("/endpoint", merged(both, json!({"url": endpoint.receiver.url()}))).await.expect(422);
}

#[apply(on_both_databases)]
async fn endpoints_list_newest_first_unless_asked(t: TestApp) {
    let (app, first) = t.customer(json!({})).await;
    let second = app.endpoint(json!({})).await;
    assert_eq!(listed_ids(&app.api, "/endpoint").await, [&*second.id, &*first.id]);
    assert_eq!(listed_ids(&app.api, "/endpoint?order=ascending").await, [first.id, second.id]);
}

#[apply(on_both_databases)]
async fn a_uid_is_unique_within_its_application_until_deleted(t: TestApp) {
    let (app, endpoint) = t.customer(json!({"uid": "main"})).await;
    let again = json!({"uid": "main", "url": endpoint.receiver.url()});
    app.api.post("/endpoint", again.clone()).await.expect_error(409, "conflict");
    t.customer(json!({"uid": "main"})).await;
    endpoint.api.delete("").await.expect(204);
    app.api.post("/endpoint", again).await.expect(201);
}

#[apply(on_both_databases)]
async fn put_resets_what_it_omits_but_keeps_the_secret_and_headers(t: TestApp) {
    let (_, endpoint) = t.customer(json!({"uid": "main", "channels": ["north"], "description": "Old"})).await;
    endpoint.api.put("/headers", json!({"headers": {"X-Team": "billing"}})).await.expect(204);
    let secret = endpoint.secret().await;

    let replaced = endpoint.api.put("", json!({"url": endpoint.receiver.url()})).await.expect(200);
    assert_fields(&replaced, json!({"id": endpoint.id, "uid": null, "channels": null, "description": ""}));
    assert_eq!(endpoint.secret().await, secret);
    assert_eq!(endpoint.api.get("/headers").await.expect(200)["headers"], json!({"X-Team": "billing"}));
}

#[apply(on_both_databases)]
async fn put_keeps_what_svixs_sdks_cannot_send_until_it_is_given_as_null(t: TestApp) {
    let ours = json!({
        "filter": "payload.total > 1", "paused": true, "ordered": true,
        "retrySchedule": [1.5], "timeoutSeconds": 2.5, "maxInFlight": 3,
    });
    let (_, endpoint) = t.customer(ours.clone()).await;
    let url = json!({"url": endpoint.receiver.url()});
    assert_fields(&endpoint.api.put("", url.clone()).await.expect(200), ours);

    let cleared = endpoint.api.put("", merged(url, json!({"filter": null, "paused": null}))).await.expect(200);
    assert_fields(&cleared, json!({"filter": null, "paused": false, "ordered": true}));
}

#[apply(on_both_databases)]
async fn put_creates_an_endpoint_that_does_not_exist(t: TestApp) {
    let (app, receiver) = (t.application().await, Receiver::start().await);
    let created = app.api.put("/endpoint/main", json!({"url": receiver.url(), "uid": "main"})).await.expect(201);
    assert_eq!(app.api.get("/endpoint/main").await.expect(200), created);
}

#[apply(on_both_databases)]
async fn patch_keeps_what_it_omits_and_null_clears(t: TestApp) {
    let (_, endpoint) = t.customer(json!({"uid": "main", "channels": ["north"], "retrySchedule": [1]})).await;
    let patched = endpoint.change(json!({"description": "New", "channels": null, "retrySchedule": null})).await;
    assert_fields(&patched, json!({"uid": "main", "description": "New", "channels": null, "retrySchedule": null}));
    endpoint.api.patch("", json!({"url": null})).await.expect_invalid("url");
}

#[apply(on_both_databases)]
async fn parallel_patches_of_different_fields_all_hold(t: TestApp) {
    let (_, endpoint) = t.customer(json!({})).await;
    let changes = json!({"description": "New", "uid": "main", "paused": true, "channels": ["north"]});
    join_all(changes.as_object().unwrap().iter().map(|(name, value)| endpoint.change(json!({name: value})))).await;
    assert_fields(&endpoint.api.get("").await.expect(200), changes);
}

#[apply(on_both_databases)]
async fn a_deleted_endpoint_gets_nothing_more_and_its_attempts_remain(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    endpoint.receiver.always(500);
    let message = app.publish().await;
    endpoint.attempts(1).await;

    endpoint.api.delete("").await.expect(204);
    for path in ["", "/secret", "/headers", "/msg"] {
        endpoint.api.get(path).await.expect_error(404, "not_found");
    }
    endpoint.resend(&message).await.expect(404);
    assert!(listed(&app.api, "/endpoint").await.is_empty());
    app.publish().await;
    t.pass(DAY).await;
    assert_eq!(endpoint.receiver.count(), 1);
    assert_eq!(listed(&app.api, &format!("/attempt/msg/{message}")).await.len(), 1);
}

#[apply(on_both_databases)]
async fn one_application_cannot_reach_what_is_anothers(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let message = app.publish().await;
    let (attempt, theirs) = (id(&endpoint.attempt(1).await), &endpoint.id);
    let (other, own) = t.customer(json!({})).await;
    let own_message = other.publish().await;
    for (method, path, body) in [
        ("GET", format!("/endpoint/{theirs}"), ""),
        ("PATCH", format!("/endpoint/{theirs}"), "{}"),
        ("DELETE", format!("/endpoint/{theirs}"), ""),
        ("GET", format!("/endpoint/{theirs}/secret"), ""),
        ("POST", format!("/endpoint/{theirs}/secret/rotate"), "{}"),
        ("GET", format!("/endpoint/{theirs}/headers"), ""),
        ("GET", format!("/endpoint/{theirs}/msg"), ""),
        ("GET", format!("/attempt/endpoint/{theirs}"), ""),
        ("GET", format!("/msg/{message}"), ""),
        ("GET", format!("/msg/{message}/endpoint"), ""),
        ("GET", format!("/attempt/msg/{message}"), ""),
        ("GET", format!("/msg/{own_message}/attempt/{attempt}"), ""),
        ("POST", format!("/msg/{message}/endpoint/{}/resend", own.id), ""),
        ("POST", format!("/msg/{own_message}/endpoint/{theirs}/resend"), ""),
    ] {
        other.api.send(method, &path, body).await.expect_error(404, "not_found");
    }
}

#[apply(on_both_databases)]
async fn bad_input_names_its_field_and_changes_nothing(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    for (field, value) in [
        ("url", json!("")),
        ("url", json!("not a url")),
        ("url", json!(endpoint.receiver.url().replace("http", "ftp"))),
        ("description", json!("a\0b")),
        ("uid", json!("ep_mine")),
        ("eventTypes", json!([])),
        ("eventTypes", json!(["never.declared"])),
        ("channels", json!([])),
        ("channels", json!(["with space"])),
        ("channels", (0..11).map(|n| format!("c{n}")).collect()),
        ("profile", json!("fancy")),
        ("paused", json!("yes")),
        ("retrySchedule", json!([-1])),
        ("retrySchedule", json!([1e300])),
        ("timeoutSeconds", json!(0)),
        ("timeoutSeconds", json!(1e300)),
    ] {
        let change = json!({field: value});
        endpoint.api.patch("", change.clone()).await.expect_invalid(field);
        app.api.post("/endpoint", merged(json!({"url": endpoint.receiver.url()}), change)).await.expect_invalid(field);
    }
    assert_eq!(listed(&app.api, "/endpoint").await, [endpoint.created]);
}

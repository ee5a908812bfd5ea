//! What the pages find and show.

use super::*;

#[apply(on_both_databases)]
async fn the_overview_adds_up_the_work_of_each_run_and_names_the_endpoint_in_trouble(mut t: TestApp) {
    let (operator, (app, healthy)) = (Visitor::operator(&t).await, t.customer(json!({})).await);
    let failing = app.endpoint(json!({"retrySchedule": []})).await;
    app.endpoint(json!({"paused": true})).await;
    failing.receiver.always(503);
    for count in 1..=3 {
        app.publish().await;
        healthy.attempts(count).await;
        failing.attempts(count).await;
        t.restart().await;
    }
    let overview = async || {
        t.advance(5);
        operator.get("/dashboard/overview").await.text
    };
    eventually(overview, |page| page.contains("Backlog: 3 pending")).await;
    for range in ["hour", "day", "week"] {
        let page = operator.get(&format!("/dashboard/overview?range={range}")).await;
        for words in
            [": 3 in all\"", ": 3 in all, 50.0% of attempts", "Backlog: 3 pending", "answered 503", &failing.id]
        {
            assert_page(&page, 200, words);
        }
        assert!(!page.text.contains(&healthy.id));
    }
    t.advance(2 * 3600);
    assert_page(&operator.get("/dashboard/overview").await, 200, "No endpoint has failed");
}

#[apply(on_both_databases)]
async fn a_search_finds_a_message_in_any_application_and_says_why_it_did_not_arrive(t: TestApp) {
    t.event_type("other.type").await;
    let (operator, (app, _)) = (Visitor::operator(&t).await, t.customer(json!({"eventTypes": ["other.type"]})).await);
    let paused = app.endpoint(json!({"paused": true})).await;
    let message = app.publish_with(json!({"eventId": "inv-7"})).await;
    let search = async |text: &str| operator.get(&format!("/dashboard/search?q={text}")).await;
    for text in [&message, "+inv-7+"] {
        let page = operator.get(location(&search(text).await)).await;
        assert_page(&page, 200, "does not listen to this event type");
        assert_page(&page, 200, "The endpoint is paused");
    }
    assert!(location(&search(&paused.id).await).ends_with(&paused.id));
    assert_page(&search("inv-8").await, 200, "No stored message");

    let twin = t.application().await.publish_with(json!({"eventId": "inv-7"})).await;
    let page = search("inv-7").await;
    assert!(page.text.contains(&message) && page.text.contains(&twin));
}

#[apply(on_both_databases)]
async fn a_filter_that_rarely_matches_goes_back_in_stretches_and_skips_nothing(t: TestApp) {
    let (operator, (app, endpoint)) = (Visitor::operator(&t).await, t.customer(json!({"paused": true})).await);
    // They lie on both sides of where the first stretch ends.
    let of =
        |n| json!({"app": app.id, "eventType": if (95..105).contains(&n) { "rare" } else { "usual" }, "payload": {}});
    for first in [0, 700, 1400] {
        t.api
            .post("/msg/batch", json!({"messages": (first..first + 700).map(of).collect::<Vec<_>>()}))
            .await
            .expect(202);
    }
    for (list, row) in
        [("events".into(), "<code>rare</code></a>"), (format!("webhooks/{}", endpoint.id), "clip\">rare<")]
    {
        let first = operator.get(&format!("/dashboard/apps/{}/{list}?type=rare", app.id)).await.text;
        let second = operator.get(&between(&first, r#"rel="next" href=""#, "\"").replace("&amp;", "&")).await.text;
        assert_eq!([first.matches(row).count(), second.matches(row).count()], [5, 5]);
        assert!(!second.contains(r#"rel="next""#));
    }
}

#[apply(on_both_databases)]
async fn a_query_that_makes_no_sense_is_refused_and_breaks_nothing(t: TestApp) {
    let (operator, (app, endpoint)) = (Visitor::operator(&t).await, t.customer(json!({})).await);
    let of_app = ["events", "catalogue", "documents", "audit", &format!("webhooks/{}", endpoint.id)];
    let of_app = of_app.map(|page| format!("apps/{}/{page}", app.id));
    for page in of_app.iter().map(String::as_str).chain(["overview", "apps", "search", "people", "event-types"]) {
        for name in ["after", "q", "type", "id", "status", "range", "delivery", "done", "lang"] {
            let answer = operator.get(&format!("/dashboard/{page}?{name}=%00%FF%27")).await;
            assert!(matches!(answer.status, 200 | 422), "{answer:?}");
        }
    }
}

#[tokio::test]
async fn each_refusal_of_a_form_is_in_the_readers_language() {
    let t = TestApp::on(Storage::sqlite()).await;
    let (operator, app, receiver) = (Visitor::operator(&t).await, t.application().await, Receiver::start().await);
    let (url, long) = (receiver.url(), "x".repeat(2000));
    let refusals: [(_, &[_], _); 12] = [
        ("webhooks/new", &[("url", "")], "Completa este campo"),
        ("webhooks/new", &[("url", "ftp://localhost")], "debe empezar con https://"),
        ("webhooks/new", &[("url", "https://localhost:99999")], "no es válida"),
        ("webhooks/new", &[("url", "https://[::1]/")], "internet pública"),
        ("webhooks/new", &[("description", &*long)], "demasiado largo"),
        ("webhooks/new", &[("description", "a\0")], "caracteres invisibles"),
        ("webhooks/new", &[("events", "some")], "Elige al menos una"),
        ("webhooks/new", &[("events", "some"), ("eventTypes", "gone")], "ya no está en el catálogo"),
        ("documents/callback", &[("masterKey", "short")], "al menos 16"),
        ("documents/callback", &[("masterKey", " sixteen characters ")], "Quita los espacios"),
        ("settings", &[("name", "x"), ("uid", "año")], "sin tilde"),
        ("settings", &[("name", "x"), ("uid", "app_1")], "igual que un ID"),
    ];
    for (page, fields, words) in refusals {
        let fields = [fields, &[("url", &*url), ("events", "all")]].concat();
        assert_page(&operator.post(&format!("/dashboard/apps/{}/{page}?lang=es", app.id), &fields).await, 422, words);
    }
}

#[apply(on_both_databases)]
async fn the_callback_keeps_its_master_key_unless_another_is_typed_and_never_shows_it(t: TestApp) {
    let (operator, app, receiver) = (Visitor::operator(&t).await, t.application().await, Receiver::start().await);
    let (path, key) = (format!("/dashboard/apps/{}/documents", app.id), "a master key of some length");
    for (url, key) in [("http://127.0.0.1:1/".into(), key), (receiver.url(), "")] {
        location(&operator.post(&format!("{path}/callback"), &[("url", &url), ("masterKey", key)]).await);
    }
    let document = format!("/document/{FISCAL_ACCOUNT}");
    app.api.put(&document, json!({"status": "Processing"})).await;
    app.api.with("Content-Type", "text/html").send("PUT", &format!("{document}/result"), "<p>done").await.expect(200);
    app.api.put(&document, json!({"status": "Completed"})).await.expect(200);
    let callback: Value = serde_json::from_slice(&receiver.request(1).await.body).unwrap();
    assert_eq!(
        callback["Hash"],
        recado_signature::document_hash(&recado_signature::Key::new(key.as_bytes()), text(&callback["TimeStamp"]))
    );

    assert!(!operator.get(&format!("{path}/callback")).await.text.contains(key));
    assert_page(&operator.get(&path).await, 200, "Completed");
    let result = operator.get(&format!("{path}/{FISCAL_ACCOUNT}/result")).await;
    assert_eq!(
        (&*result.text, result.headers["content-type"].to_str().unwrap()),
        ("<p>done", "application/octet-stream")
    );
}

#[apply(on_both_databases)]
async fn an_edit_keeps_a_urls_password_or_asks_for_it_again_and_a_feed_needs_no_url(t: TestApp) {
    let (operator, app, receiver) = (Visitor::operator(&t).await, t.application().await, Receiver::start().await);
    let edit = async |endpoint: &str, url: &str| {
        let path = format!("/dashboard/apps/{}/webhooks/{endpoint}/edit", app.id);
        operator.post(&path, &[("url", url), ("events", "all"), ("description", "Edited")]).await
    };
    let created = app.endpoint(json!({"url": format!("http://user:secret@{}/old", receiver.address())})).await.created;
    let masked = text(&created["url"]);
    location(&edit(&id(&created), masked).await);
    assert_page(&edit(&id(&created), &masked.replace("/old", "/new")).await, 422, "Type it again");

    let feed = app.api.post("/endpoint", json!({"feed": true})).await.expect(201);
    location(&edit(&id(&feed), "").await);
}

#[apply(on_both_databases)]
async fn an_endpoint_is_shown_only_a_verifier_and_test_events_that_work_for_it(t: TestApp) {
    let schemas = json!({"description": "", "schemas": {"1": {"examples": [{}]}}});
    for name in ["heard.type", "other.type"] {
        t.api.put(&format!("/event-type/{name}"), schemas.clone()).await.expect(201);
    }
    let (operator, (app, shared)) =
        (Visitor::operator(&t).await, t.customer(json!({"eventTypes": ["heard.type"]})).await);
    let ed25519 = app.endpoint(json!({"secret": format!("whsk_{}=", "A".repeat(43))})).await;
    let page = async |path: &str| operator.get(&format!("/dashboard/apps/{}/webhooks/{path}", app.id)).await.text;
    assert!(page(&shared.id).await.contains("Node.js") && !page(&ed25519.id).await.contains("Node.js"));
    let test = page(&format!("{}/test", shared.id)).await;
    assert!(test.contains("heard.type") && !test.contains("other.type"), "{test}");
}

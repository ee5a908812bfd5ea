use crate::support::*;
use std::collections::BTreeSet;

/// Makes a feed, and returns the endpoint's API.
async fn feed(app: &Application, fields: Value) -> Api {
    let created = app.api.post("/endpoint", merged(json!({"feed": true}), fields)).await.expect(201);
    app.api.at(&format!("/endpoint/{}", id(&created)))
}

async fn pull(feed: &Api, query: &str) -> Value {
    feed.get(&format!("/feed?{query}")).await.expect(200)
}

async fn pull_after(feed: &Api, page: &Value, query: &str) -> Value {
    pull(feed, &format!("iterator={}&{query}", text(&page["iterator"]))).await
}

fn ids(page: &Value) -> Vec<String> {
    array(&page["data"]).iter().map(id).collect()
}

#[apply(on_both_databases)]
async fn an_item_is_the_exact_body_with_the_headers_that_sign_it(t: TestApp) {
    let app = t.application().await;
    let feed = feed(&app, json!({})).await;
    let message = app.publish_text(AWKWARD_PAYLOAD).await;
    let item = pull(&feed, "").await["data"][0].take();
    assert_fields(&item, json!({"id": message, "eventType": EVENT_TYPE, "body": AWKWARD_PAYLOAD}));

    let headers =
        item["headers"].as_object().unwrap().iter().map(|(name, value)| format!("\r\n{name}: {}", text(value)));
    let request = Request { head: headers.collect(), body: AWKWARD_PAYLOAD.into(), connection: 0 };
    let secret = feed.get("/secret").await.expect(200);
    assert_eq!(request.header("webhook-signature"), request.standard_signature(&[text(&secret["key"])]));
    assert_eq!(listed(&feed, "/msg").await[0]["status"], SUCCESS);
}

#[apply(on_both_databases)]
async fn pages_follow_each_other_across_a_restart_and_filters_apply(mut t: TestApp) {
    let app = t.application().await;
    let feed = feed(&app, json!({"filter": "payload.total > 0"})).await;
    let mut published = t.publish_many(&app, 3).await;
    app.publish_with(json!({"payload": {"total": 0}})).await;
    published.push(app.publish().await);

    let first = pull(&feed, "limit=3").await;
    t.restart().await;
    let second = pull_after(&feed, &first, "limit=3").await;
    assert_eq!([ids(&first), ids(&second)].concat(), published);
    assert_eq!([&first["done"], &second["done"]], [false, true]);
    let end = json!({"data": [], "iterator": second["iterator"], "done": true, "expired": 0});
    assert_eq!(pull_after(&feed, &second, "").await, end);
    assert_eq!(pull(&feed, "iterator=now").await, end);
}

#[apply(on_both_databases)]
async fn a_long_poll_ends_with_the_next_message(t: TestApp) {
    let app = t.application().await;
    let feed = feed(&app, json!({})).await;
    let publish_later = async {
        t.settle().await;
        app.publish().await
    };
    let (page, message) = tokio::join!(pull(&feed, "wait=30"), publish_later);
    assert_eq!(ids(&page), [message]);
}

#[apply(on_both_databases)]
async fn what_is_scheduled_held_or_resent_enters_when_it_is_due(t: TestApp) {
    let app = t.application().await;
    let feed = feed(&app, json!({"paused": true})).await;
    let held = app.publish().await;
    let scheduled = app.publish_with(json!({"deliverAt": t.clock.now() + SignedDuration::from_hours(1)})).await;
    t.settle().await;
    assert_eq!(pull(&feed, "").await["data"], json!([]));

    let endpoint = id(&feed.patch("", json!({"paused": false})).await.expect(200));
    let first = pull(&feed, "wait=30").await;
    t.advance(3600);
    let second = pull_after(&feed, &first, "wait=30").await;
    app.api.post(&format!("/msg/{held}/endpoint/{endpoint}/resend"), json!({})).await.expect(202);
    let third = pull_after(&feed, &second, "wait=30").await;
    assert_eq!([first, second, third].map(|page| ids(&page)), [[held.clone()], [scheduled], [held]]);
}

#[apply(on_both_databases)]
async fn a_key_pulls_from_its_own_application_alone(t: TestApp) {
    let (app, stranger) = (t.application().await, t.application().await);
    let feed = feed(&app, json!({})).await;
    let message = app.publish().await;
    let with_key = async |app: &Application, scope| feed.with_token(text(&app.key(&[scope]).await["key"]));
    assert_eq!(ids(&pull(&with_key(&app, "webhooks:read").await, "").await), [message]);
    with_key(&app, "webhooks:read").await.get("/secret").await.expect(401);
    with_key(&app, "documents:read").await.get("/feed").await.expect(403);
    with_key(&stranger, "webhooks:read").await.get("/feed").await.expect(404);
    feed.with_token("wrong").get("/feed").await.expect(401);
}

#[apply(on_both_databases)]
async fn what_cannot_apply_to_a_feed_is_refused(t: TestApp) {
    let (app, pushed) = t.customer(json!({})).await;
    let (busy, _) = (feed(&app, json!({})).await, app.publish().await);
    let empty = feed(&app, json!({})).await;
    busy.patch("", json!({"url": pushed.receiver.url()})).await.expect_invalid("url");
    busy.patch("", json!({"throttleRate": 1})).await.expect_invalid("throttleRate");
    pushed.api.patch("", json!({"feed": true})).await.expect_invalid("feed");
    pushed.api.get("/feed").await.expect_error(409, "conflict");
    for (query, field) in [("limit=0", "limit"), ("wait=31", "wait"), ("iterator=7", "iterator")] {
        busy.get(&format!("/feed?{query}")).await.expect_invalid(field);
    }
    let anothers = pull(&busy, "").await;
    let with_anothers = format!("/feed?iterator={}", text(&anothers["iterator"]));
    empty.get(&with_anothers).await.expect_invalid("iterator");
    // Also once this feed has grown as long as that one was.
    join_all((0..3).map(|_| app.publish())).await;
    empty.get(&with_anothers).await.expect_invalid("iterator");
}

#[apply(on_both_databases)]
async fn a_reader_is_told_how_many_messages_expired_unread(t: TestApp) {
    let app = t.application().await;
    let feed = feed(&app, json!({})).await;
    t.publish_many(&app, 3).await;
    t.advance(400 * DAY);
    eventually(async || t.storage.count("message"), |&messages| messages == 0).await;
    let message = app.publish().await;
    let page = pull(&feed, "").await;
    assert_eq!((ids(&page), &page["expired"]), (vec![message], &json!(3)));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_skipped_while_two_nodes_commit_out_of_id_order() {
    let (first, mut storage) = (TestApp::on(Storage::postgres()).await, Storage::sqlite());
    for name in ["database-url", "encryption-key"] {
        storage.set(name, &first.storage.settings[name]);
    }
    let second = TestApp::on(storage).await;
    second.advance(5);
    let app = first.application().await;
    let feed = feed(&app, json!({})).await;

    let publish = async |node: &TestApp| {
        let mut published = Vec::new();
        for _ in 0..15 {
            published.extend(node.publish_many(&app, 4).await);
        }
        published
    };
    let read = async {
        let (mut seen, mut page) = (Vec::new(), json!({"iterator": ""}));
        while seen.len() < 240 {
            page = pull_after(&feed, &page, "").await;
            assert_eq!(page["expired"], 0);
            seen.extend(ids(&page));
        }
        seen
    };
    let publishers = join_all([&first, &second, &first, &second].map(publish));
    let (published, seen) = tokio::join!(publishers, within_patience("the whole feed", read));
    assert!(!seen.is_sorted(), "the commits were meant to land out of id order");
    assert_eq!(BTreeSet::from_iter(seen), published.into_iter().flatten().collect());
}

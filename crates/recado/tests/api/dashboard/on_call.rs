//! Finding out why a customer gets nothing, and putting it right.

use super::*;

#[tokio::test]
async fn a_search_for_a_customers_name_leads_to_them() {
    let t = TestApp::on(Storage::sqlite()).await;
    let operator = Visitor::operator(&t).await;
    let app = t.api.post("/app", json!({"name": "Sample Bookshop"})).await.expect(201);
    assert_page(&operator.get(location(&operator.get("/dashboard/search?q=bookshop").await)).await, 200, &id(&app));
    assert_page(&operator.get("/dashboard/search").await, 200, "Paste a message");
}

#[apply(on_both_databases)]
async fn a_filter_is_removed_and_what_it_kept_out_is_sent(t: TestApp) {
    let (operator, (app, endpoint)) = (Visitor::operator(&t).await, t.customer(json!({"filter": "1 > 2"})).await);
    let (message, url) = (app.publish().await, endpoint.receiver.url());
    let path = format!("/dashboard/apps/{}/webhooks/{}", app.id, endpoint.id);
    let edit = format!("{path}/edit");

    location(&operator.post(&edit, &[("url", &url), ("events", "all")]).await);
    assert_page(&operator.get(&edit).await, 200, r#"value="1 &gt; 2""#);
    let mistyped = operator.post(&edit, &[("url", &url), ("events", "all"), ("filter", "1 >")]).await;
    assert_page(&mistyped, 422, "filter-problem");
    location(&operator.post(&edit, &[("url", &url), ("events", "all"), ("filter", " ")]).await);

    assert_page(&operator.get(&path).await, 200, "Send missed");
    location(&operator.post(&format!("{path}/replay-missing"), &[("hours", "24")]).await);
    assert_eq!(endpoint.receiver.request(1).await.header("webhook-id"), message);
}

#[tokio::test]
async fn the_usual_failures_are_told_wholly_in_the_readers_language() {
    let t = TestApp::on(Storage::sqlite()).await;
    let (operator, closed) = (Visitor::operator(&t).await, ClosedPort::reserve());
    let untrusted = Receiver::start_tls(&Authority::generate()).await;
    let (rude, slow, moved) = (Receiver::start().await, Receiver::start().await, Receiver::start().await);
    rude.always(Reply::hang_up());
    slow.always(Reply::hang());
    moved.always(Reply::status(301).header("location", "https://localhost/new"));
    for (url, timeout, words) in [
        (closed.url(), 30, "Nada escucha en ese puerto"),
        (untrusted.url(), 30, "No se reconoce al emisor"),
        (rude.url(), 30, "Se cerró la conexión"),
        (slow.url(), 2, "Responde primero"),
        (moved.url(), 30, "Apunta a https://localhost/new<"),
    ] {
        let (app, endpoint) = t.customer(json!({"url": url, "retrySchedule": [], "timeoutSeconds": timeout})).await;
        endpoint.delivery(&app.publish().await, FAIL).await;
        let page = operator.get(&format!("/dashboard/apps/{}/webhooks/{}?lang=es", app.id, endpoint.id)).await;
        assert_page(&page, 200, words);
        assert!(!page.text.contains(r#"lang="en""#), "{page:?}");
    }
}

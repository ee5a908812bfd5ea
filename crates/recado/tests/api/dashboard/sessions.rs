use super::*;

const EMAIL: &str = "ops@example.com";

#[apply(on_both_databases)]
async fn the_first_run_link_creates_one_operator_and_is_not_printed_again(storage: Storage) {
    let (process, stranger) = (storage.serve().await, Visitor::stranger(&storage.operator()));
    let link = link_to("first-run", &process.logged("first-run").await);
    assert_page(&stranger.sign_in(EMAIL, "").await, 422, "not right");
    assert_page(&stranger.get("/dashboard/first-run").await, 410, "expired");

    let create = async |email| stranger.post(&link, &[("email", email), ("name", "Ops"), ("password", PASSWORD)]).await;
    let answers = join_all(["a@example.com", "b@example.com"].map(create)).await;
    assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [303, 410]);
    shut_down(process).await;
    assert!(!shut_down(storage.serve().await).await.contains("first-run"));
}

#[apply(on_both_databases)]
async fn a_session_outlives_a_restart_and_expires_after_two_weeks(mut t: TestApp) {
    let visitor = Visitor::operator(&t).await;
    t.restart().await;
    t.advance(14 * DAY - 3600);
    assert!(visitor.is_signed_in().await);
    t.advance(3600);
    assert!(!visitor.is_signed_in().await);
}

#[apply(on_both_databases)]
async fn a_session_ends_when_it_is_revoked_signed_out_or_its_password_changes(t: TestApp) {
    let (first, stranger) = (Visitor::operator(&t).await, Visitor::stranger(&t));
    let another = async || stranger.admitted_by(stranger.sign_in(" OPS@example.com ", PASSWORD).await).await;
    let second = another().await;
    let page = first.get("/dashboard/account").await.text;
    first
        .post("/dashboard/account/sessions/end", &[("session", between(&page, r#"name="session" value=""#, "\""))])
        .await;
    assert!(first.is_signed_in().await && !second.is_signed_in().await);

    let (third, fourth) = (another().await, another().await);
    third.post("/dashboard/sign-out", &[]).await;
    assert!(fourth.is_signed_in().await && !third.is_signed_in().await);

    let change = async |current| {
        first.post("/dashboard/account/password", &[("current", current), ("password", "ñ y más de diez")]).await
    };
    assert_page(&change("wrong").await, 422, "not your current password");
    assert!(first.admitted_by(change(PASSWORD).await).await.is_signed_in().await);
    assert!(!first.is_signed_in().await && !fourth.is_signed_in().await);
    assert_eq!(stranger.sign_in(EMAIL, PASSWORD).await.status, 422);
}

#[apply(on_both_databases)]
async fn ten_passwords_can_be_tried_in_a_quarter_of_an_hour_even_in_parallel(t: TestApp) {
    Visitor::operator(&t).await;
    let stranger = Visitor::stranger(&t);
    // An address with no account is answered alike.
    for email in [EMAIL, "nobody@example.com"] {
        let answers = join_all((0..14).map(|_| stranger.sign_in(email, "a wrong guess"))).await;
        assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [&[422; 10][..], &[429; 4]].concat());
    }
    assert_page(&stranger.sign_in(EMAIL, PASSWORD).await, 429, "Too many tries");
    t.advance(15 * 60);
    location(&stranger.sign_in(EMAIL, PASSWORD).await);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn sessions_and_limits_hold_across_nodes() {
    let (first, mut storage) = (TestApp::on(Storage::postgres()).await, Storage::sqlite());
    ["database-url", "encryption-key"].into_iter().for_each(|name| storage.set(name, &first.storage.settings[name]));
    let second = TestApp::on(storage).await;
    Visitor::operator(&first).await;
    let strangers = [Visitor::stranger(&first), Visitor::stranger(&second)];
    let answer = strangers[0].sign_in(EMAIL, PASSWORD).await;
    let there = strangers[1].admitted_by(answer).await;
    assert!(there.is_signed_in().await);

    for stranger in strangers.iter().cycle().take(10) {
        assert_eq!(stranger.sign_in(EMAIL, "a wrong guess").await.status, 422);
    }
    assert_eq!(strangers[1].sign_in(EMAIL, PASSWORD).await.status, 429);
}

#[apply(on_both_databases)]
async fn only_hashes_of_passwords_and_tokens_are_stored(mut t: TestApp) {
    let link = Visitor::operator(&t).await.invite(&t.application().await, "new@example.com", "owner").await;
    let answer = Visitor::stranger(&t).sign_in(EMAIL, PASSWORD).await;
    t.stop().await;
    let stored = t.storage.contents();
    assert!(stored.holds("$argon2id$v=19$m=19456,t=2,p=1$"));
    for secret in
        [PASSWORD, between(&link, "=", "&"), between(answer.headers["set-cookie"].to_str().unwrap(), "=", ";")]
    {
        assert!(!stored.holds(secret), "{secret}");
    }
}

#[tokio::test]
async fn behind_a_proxy_links_carry_its_prefix_and_the_cookie_is_secure() {
    let mut t = TestApp::on(Storage::sqlite()).await;
    Visitor::operator(&t).await;
    t.storage.set("public-url", "https://example.com/hooks/");
    t.restart().await;
    let stranger = Visitor::stranger(&t);
    assert_page(&stranger.get("/dashboard/sign-in").await, 200, r#"href="/hooks/assets/pages.css?"#);

    for (next, expected) in [("/dashboard/keys", "/hooks/dashboard/keys"), ("//localhost", "/hooks/dashboard")] {
        let answer = stranger
            .post(&format!("/dashboard/sign-in?next={next}"), &[("email", EMAIL), ("password", PASSWORD)])
            .await;
        assert_eq!(location(&answer), expected);
        let cookie = answer.headers["set-cookie"].to_str().unwrap();
        assert!(
            cookie.ends_with("; HttpOnly; SameSite=Lax; Secure; Path=/hooks/dashboard; Max-Age=1209600"),
            "{cookie}"
        );
    }
}

#[tokio::test]
async fn only_the_admin_token_itself_makes_an_operator() {
    let t = TestApp::on(Storage::sqlite()).await;
    let key = t.api.post("/key", json!({"name": "Backend", "scopes": ["admin"]})).await.expect(201);
    for token in ["", "wrong", text(&key["key"]), &t.portal_token(&t.application().await, json!({})).await] {
        let answer = Visitor::stranger(&t).post("/dashboard/recover", &[("email", EMAIL), ("token", token)]).await;
        assert_page(&answer, 422, "not right");
    }
}

#[apply(on_both_databases)]
async fn a_strangers_guesses_do_not_lock_out_a_browser_that_has_been_signed_in(t: TestApp) {
    let (page, stranger) = (Visitor::operator(&t).await.get("/dashboard/account").await, Visitor::stranger(&t));
    let with = |cookie| Visitor { api: stranger.api.with("Cookie", cookie), ..stranger.clone() };
    join_all((0..10).map(|_| stranger.sign_in(EMAIL, "a wrong guess"))).await;
    assert_eq!(with("recado_browser=00").sign_in(EMAIL, PASSWORD).await.status, 429);
    location(&with(between(page.headers["set-cookie"].to_str().unwrap(), "", ";")).sign_in(EMAIL, PASSWORD).await);
}

#[apply(on_both_databases)]
async fn whoever_made_an_account_in_the_operators_name_loses_it_when_it_becomes_an_operators(t: TestApp) {
    let (operator, stranger) = (Visitor::operator(&t).await, Visitor::stranger(&t));
    let squatter = stranger.join(&operator.invite(&t.application().await, "new@example.com", "viewer").await).await;
    location(&stranger.post("/dashboard/recover", &[("email", "new@example.com"), ("token", ADMIN_TOKEN)]).await);
    assert!(!squatter.is_signed_in().await);
    assert_eq!(stranger.sign_in("new@example.com", PASSWORD).await.status, 422);
}

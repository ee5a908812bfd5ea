use crate::support::*;

async fn works(app: &Application, token: &str) -> bool {
    let status = app.api.with_token(token).get("").await.status;
    assert!(matches!(status, 200 | 401), "{status}");
    status == 200
}

#[apply(on_both_databases)]
async fn a_token_opens_its_own_application_and_nothing_else(t: TestApp) {
    let (app, other) = (t.application().await, t.application().await);
    let token = t.portal_token(&app, json!({"sessionId": "ana"})).await;
    let ours = app.api.with_token(&token);
    ours.post("/endpoint", json!({"url": Receiver::start().await.url()})).await.expect(201);
    assert_fields(&listed(&t.api, "/audit").await[0]["actor"], json!({"type": "portal", "sessionId": "ana"}));

    other.api.with_token(&token).get("/endpoint").await.expect_error(404, "not_found");
    ours.post("/msg", message()).await.expect_error(403, "insufficient access");
    ours.delete("").await.expect(403);
    ours.get("/key").await.expect(403);
    t.api.with_token(&token).get("/app").await.expect(403);
    assert!(!t.storage.contents().holds(&token));
}

#[apply(on_both_databases)]
async fn capabilities_decide_what_a_token_may_do(t: TestApp) {
    let (app, endpoint) = t.customer(json!({})).await;
    let resend = format!("/msg/{}/endpoint/{}/resend", app.publish().await, endpoint.id);
    let only = |capability| json!({"capabilities": ["ViewBase", capability]});
    for (grant, expected) in [
        (json!({}), [200, 200, 200, 200, 202]),
        (json!({"readOnly": true}), [200, 403, 403, 403, 403]),
        (only("ViewEndpointSecret"), [200, 200, 403, 403, 403]),
        (only("ManageEndpointSecret"), [200, 200, 200, 403, 403]),
        (only("ManageEndpoint"), [200, 200, 200, 200, 403]),
        (only("CreateAttempts"), [200, 403, 403, 403, 202]),
    ] {
        let token = t.portal_token(&app, grant.clone()).await;
        let api = endpoint.api.with_token(&token);
        let answers = [
            api.get("/msg").await,
            api.get("/secret").await,
            api.post("/secret/rotate", json!({})).await,
            api.patch("", json!({"description": "Changed"})).await,
            app.api.with_token(&token).post(&resend, json!({})).await,
        ];
        assert_eq!(answers.map(|answer| answer.status), expected, "{grant}");
    }
}

#[apply(on_both_databases)]
async fn a_token_ends_with_its_life_a_logout_or_its_application(t: TestApp) {
    let app = t.application().await;
    let (short, leaving) = (t.portal_token(&app, json!({"expiry": 3600})).await, t.portal_token(&app, json!({})).await);
    let staying = t.portal_token(&app, json!({})).await;
    t.api.with_token(&leaving).post("/auth/logout", json!({})).await.expect(204);
    assert_eq!([works(&app, &short).await, works(&app, &leaving).await], [true, false]);
    t.advance(3600);
    assert_eq!([works(&app, &short).await, works(&app, &staying).await], [false, true]);
    app.api.delete("").await.expect(204);
    t.api.with_token(&staying).get("/event-type").await.expect(401);
    t.api.post("/auth/logout", json!({})).await.expect(403);
}

#[apply(on_both_databases)]
async fn expire_all_ends_the_named_sessions_or_all_and_lengthens_none(t: TestApp) {
    let (app, other) = (t.application().await, t.application().await);
    let token = async |session| t.portal_token(&app, json!({"sessionId": session})).await;
    let (ana, luis, others) = (token("ana").await, token("luis").await, t.portal_token(&other, json!({})).await);
    let expire = async |body| t.api.post(&format!("/auth/app/{}/expire-all", app.id), body).await.expect(204);
    expire(json!({"sessionIds": ["ana"]})).await;
    expire(json!({"expiry": 60})).await;
    assert_eq!([works(&app, &ana).await, works(&app, &luis).await], [false, true]);
    t.advance(60);
    assert_eq!([works(&app, &luis).await, works(&other, &others).await], [false, true]);
}

#[apply(on_both_databases)]
async fn feature_flags_hide_event_types_on_every_page(t: TestApp) {
    for (name, flags) in [("a", json!({"featureFlag": "beta"})), ("b", json!({"featureFlags": ["alpha", "staff"]}))] {
        t.api.post("/event-type", merged(json!({"name": name, "description": ""}), flags)).await.expect(201);
    }
    t.event_type("c").await;
    let app = t.application().await;
    let plain = t.api.with_token(&t.portal_token(&app, json!({})).await);
    let staff = t.api.with_token(&t.portal_token(&app, json!({"featureFlags": ["staff"]})).await);
    assert_fields(&plain.get("/event-type?limit=1").await.expect(200), json!({"iterator": "c", "done": true}));
    assert_eq!(each(&listed(&staff, "/event-type").await, "name"), ["b", "c"]);
    assert_eq!(listed(&t.api, "/event-type").await.len(), 3);
    plain.get("/event-type/b").await.expect(404);
    staff.get("/event-type/b").await.expect(200);
}

#[apply(on_both_databases)]
async fn the_link_carries_the_token_and_the_application_can_be_made_on_the_way(mut t: TestApp) {
    t.storage.set("public-url", "https://hooks.example.com/");
    t.restart().await;
    for route in ["app-portal-access", "dashboard-access"] {
        let body = json!({"application": {"name": "Acme", "uid": route}});
        let access = t.api.post(&format!("/auth/{route}/{route}"), body).await.expect(200);
        let token = text(&access["token"]);
        assert_eq!(access["url"], format!("https://hooks.example.com/portal/enter?token={token}"));
        assert_eq!(t.api.with_token(token).get(&format!("/app/{route}")).await.expect(200)["name"], "Acme");
    }
}

#[apply(on_both_databases)]
async fn a_grant_that_contradicts_itself_is_refused(t: TestApp) {
    let path = format!("/auth/app-portal-access/{}", t.application().await.id);
    for (field, grant) in [
        ("capabilities", json!({"readOnly": true, "capabilities": ["ViewBase", "CreateAttempts"]})),
        ("capabilities", json!({"capabilities": ["ManageEndpoint"]})),
        ("expiry", json!({"expiry": 29 * DAY})),
        ("sessionId", json!({"sessionId": "a\0b"})),
    ] {
        t.api.post(&path, grant).await.expect_invalid(field);
    }
}

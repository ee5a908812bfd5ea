use super::{svix_mock::*, *};

const ROTATED: &str = "whsec_YW5vdGhlciBzZWNyZXQgb2YgMjcgYnl0ZXMu";

async fn import(t: &TestApp, svix: &Svix, options: &str) -> Ran {
    Shell::at(t).run(&format!("import svix --url {} --token {SVIX_TOKEN} {options}", svix.url)).await
}

fn changes(report: &Value) -> Vec<&str> {
    let mut changes = sorted(each(array(report), "change"));
    changes.dedup();
    changes
}

#[apply(on_both_databases)]
async fn customers_keep_their_settings_and_secrets_and_a_second_run_changes_nothing(t: TestApp) {
    let (svix, receiver) = (Svix::start().await, Receiver::start().await);
    let schemas = json!({"1": {"type": "object"}});
    svix.event_type(EVENT_TYPE, json!({"schemas": schemas, "deprecated": true}));
    svix.event_type("order.archived", json!({"archived": true}));
    svix.event_type("order.shipped", json!({}));
    let acme =
        svix.app("app_1", json!({"uid": "acme", "name": "Peña & Co", "metadata": {"plan": "pro"}, "rateLimit": 90}));
    let types = [EVENT_TYPE, "order.archived", "order.expunged"];
    let url = receiver.url().replace("://", "://user:p%40ss@");
    let main =
        svix.endpoint(&acme, "ep_1", json!({"url": url, "uid": "main", "filterTypes": types, "channels": ["eu"]}));
    svix.set(
        &format!("{main}/headers"),
        json!({"headers": {"X-Region": "eu", "X-Partner-Token": "t"}, "sensitive": []}),
    );
    for id in ["ep_2", "ep_3"] {
        svix.endpoint(&acme, id, json!({"url": receiver.url(), "disabled": true, "rateLimit": 5}));
    }
    svix.app("app_2", json!({}));
    svix.app("app_3", json!({}));

    let report = import(&t, &svix, "--json").await.json(0);
    assert_eq!((changes(&report), array(&report).len()), (vec!["created"], 9));
    assert_eq!(changes(&import(&t, &svix, "--json").await.json(0)), ["kept"]);

    assert_eq!(sorted(each(&listed(&t.api, "/app").await, "uid")), ["acme", "svix-app_2", "svix-app_3"]);
    assert_eq!(each(&listed(&t.api, "/event-type").await, "name"), [EVENT_TYPE, "order.shipped"]);
    assert_fields(&t.api.get("/event-type/order.paid").await.json(), json!({"schemas": schemas, "deprecated": true}));
    let acme = t.api.at("/app/acme");
    assert_fields(
        &acme.get("").await.json(),
        json!({"name": "Peña & Co", "metadata": {"plan": "pro"}, "throttleRate": 90}),
    );
    assert_fields(&acme.get("/endpoint/svix-ep_3").await.json(), json!({"disabled": true, "throttleRate": 5}));
    assert_fields(&acme.get("/endpoint/main").await.json(), json!({"eventTypes": types, "channels": ["eu"]}));

    acme.post("/msg", merged(message(), json!({"channels": ["eu"]}))).await.expect(202);
    let request = receiver.request(1).await;
    assert_eq!(request.header("svix-signature"), request.standard_signature(&[SECRET]));
    assert_eq!(
        ["X-Region", "X-Partner-Token", "Authorization"].map(|it| request.header(it)),
        ["eu", "t", "Basic dXNlcjpwQHNz"]
    );
}

#[tokio::test]
async fn an_endpoint_with_a_hidden_header_waits_until_someone_sets_it() {
    let (t, svix, receiver) = (server().await, Svix::start().await, Receiver::start().await);
    let main = svix.endpoint(
        &svix.app("app_1", json!({"uid": "acme"})),
        "ep_1",
        json!({"url": receiver.url(), "uid": "main"}),
    );
    svix.set(&format!("{main}/headers"), json!({"headers": {}, "sensitive": ["authorization"]}));
    for _ in 0..2 {
        let ran = import(&t, &svix, "").await;
        assert!(ran.expect(3).contains("endpoint main of acme") && ran.out.contains("header authorization"), "{ran:?}");
    }
    t.api.post("/app/acme/msg", message()).await.expect(202);

    let endpoint = t.api.at("/app/acme/endpoint/main");
    endpoint.patch("/headers", json!({"headers": {"Authorization": "Bearer theirs"}})).await.expect(204);
    endpoint.patch("", json!({"paused": false})).await.expect(200);
    assert_eq!(receiver.request(1).await.header("Authorization"), "Bearer theirs");
    import(&t, &svix, "--update").await.expect(0);
    assert_eq!(endpoint.get("").await.json()["paused"], false);
    assert_eq!(endpoint.get("/headers").await.json()["sensitive"], json!(["Authorization"]));
}

#[tokio::test]
async fn a_later_change_in_svix_is_listed_and_taken_only_on_request() {
    let (t, svix, receiver) = (server().await, Svix::start().await, Receiver::start().await);
    let app = svix.app("app_1", json!({"uid": "acme"}));
    svix.endpoint(&app, "ep_1", json!({"url": receiver.url()}));
    import(&t, &svix, "").await.expect(0);

    svix.set(&format!("{app}/endpoint"), json!([]));
    let path = svix.endpoint(&app, "ep_1", json!({"url": receiver.url() + "/new"}));
    svix.set(&format!("{path}/secret"), json!({"key": ROTATED}));
    svix.set(&format!("{path}/headers"), json!({"headers": {"X-Region": "eu"}, "sensitive": []}));
    let ran = import(&t, &svix, "--json").await;
    assert_eq!(array(&ran.json(3)[1]["todo"]).len(), 3);
    assert!(!ran.out.contains(ROTATED));
    assert_eq!(t.api.get("/app/acme/endpoint/svix-ep_1/secret").await.json()["key"], SECRET);

    assert_eq!(changes(&import(&t, &svix, "--json --update").await.json(0)), ["kept", "updated"]);
    import(&t, &svix, "").await.expect(0);
    t.api.post("/app/acme/msg", message()).await.expect(202);
    let request = receiver.request(1).await;
    assert_eq!((request.target(), request.header("X-Region")), ("/hook/new", "eu"));
    assert_eq!(request.header("svix-signature"), request.standard_signature(&[ROTATED, SECRET]));
}

#[tokio::test]
async fn what_recado_refuses_is_listed_and_the_rest_comes_over() {
    let (t, svix, receiver) = (server().await, Svix::start().await, Receiver::start().await);
    let app = svix.app("app_1", json!({"uid": "acme"}));
    let refused = svix.endpoint(&app, "ep_1", json!({"url": receiver.url()}));
    svix.set(&format!("{refused}/headers"), json!({"headers": {"webhook-id": "mine"}, "sensitive": []}));
    svix.endpoint(&app, "ep_2", json!({"url": receiver.url()}));

    let report = import(&t, &svix, "--json").await.json(3);
    assert_eq!(each(array(&report), "change"), ["created", "failed", "created"]);
    assert_mentions(text(&report[1]["todo"][0]), "webhook-id");
    let shell = Shell::at(&t).with("SVIX_AUTH_TOKEN", "wrong");
    shell.run(&format!("import svix --url {}", svix.url)).await.expect_error("can't read from Svix");
}

#[tokio::test]
async fn another_recado_can_stand_in_for_svix() {
    let (from, to) = (server().await, server().await);
    from.event_type(EVENT_TYPE).await;
    let (app, endpoint) = from.customer(json!({"eventTypes": [EVENT_TYPE]})).await;
    let servers = format!("--url {} --server {}", url_of(&from), url_of(&to));
    for _ in 0..2 {
        Shell::new()
            .run(&format!("import svix {servers} --token {ADMIN_TOKEN} --admin-token {ADMIN_TOKEN}"))
            .await
            .expect(0);
    }
    to.api.post(&format!("/app/svix-{}/msg", app.id), message()).await.expect(202);
    let request = endpoint.receiver.request(1).await;
    assert_eq!(request.header("svix-signature"), request.standard_signature(&[&endpoint.secret().await]));
}

#[tokio::test]
async fn an_endpoint_that_can_not_send_as_before_comes_in_paused() {
    let (t, svix, receiver) = (server().await, Svix::start().await, Receiver::start().await);
    let app = svix.app("app_1", json!({"uid": "acme"}));
    let [signed, transformed] = ["ep_1", "ep_2"].map(|id| svix.endpoint(&app, id, json!({"url": receiver.url()})));
    svix.set(&format!("{signed}/secret"), json!({"key": public_key()}));
    svix.set(&format!("{transformed}/transformation"), json!({"enabled": true, "code": "…"}));
    for _ in 0..2 {
        let report = import(&t, &svix, "--json").await.json(3);
        assert_mentions(text(&report[1]["todo"][0]), "Ed25519");
        assert_mentions(text(&report[2]["todo"][0]), "transformation");
    }
    assert!(listed(&t.api, "/app/acme/endpoint").await.iter().all(|endpoint| endpoint["paused"] == true));
    let key = t.api.get("/app/acme/endpoint/svix-ep_1/secret").await.json();
    assert!(text(&key["key"]).starts_with("whpk_") && key["key"] != public_key());
}

//! Walks every route as those who should not get through it.

use super::*;
use Needs::*;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Needs {
    Nothing,
    Account,
    Viewer,
    Developer,
    Owner,
    Operator,
}

/// Every page, by what it takes to use it. A route that is missing here fails the tests, so none is added unguarded.
const PAGES: [(Needs, &str, &str); 7] = [
    (Nothing, "", "/ /portal/enter"),
    (Nothing, "/dashboard", "/sign-in /enter /sign-out /first-run /invitation /forgot /reset /recover"),
    (
        Account,
        "/dashboard",
        ". /verify /account /account/password /account/verification /account/sessions/end /apps /reference",
    ),
    (Viewer, APP, "/documents/{document}/result /keys /members /audit"),
    (Developer, APP, "/keys/new /keys/revoke"),
    (Owner, APP, "/members/invite /members/uninvite /members/{person} /members/{person}/remove"),
    (
        Operator,
        "/dashboard",
        "/overview /apps/new /apps/{app}/settings /apps/{app}/settings/delete /search /event-types /event-types/new
        /event-types/edit /keys /keys/new /keys/revoke /people /people/invite /people/uninvite /people/{person}
        /people/{person}/verify /people/{person}/reset /people/{person}/delete /audit",
    ),
];
const APP: &str = "/dashboard/apps/{app}";
const PORTAL: &str = "/portal/apps/{app}";
/// Those that the portal has too.
const SHARED: [(Needs, &str); 2] = [
    (
        Viewer,
        ". /webhooks /webhooks/{endpoint} /events /events/{message} /events/{message}/payload /catalogue /documents",
    ),
    (
        Developer,
        "/webhooks/new /webhooks/{endpoint}/edit /webhooks/{endpoint}/test /webhooks/{endpoint}/rotate
        /webhooks/{endpoint}/pause /webhooks/{endpoint}/resume /webhooks/{endpoint}/replay
        /webhooks/{endpoint}/replay-failed /webhooks/{endpoint}/replay-missing
        /webhooks/{endpoint}/delete /documents/callback",
    ),
];

fn known() -> Vec<(String, Needs)> {
    let shared = SHARED.into_iter().flat_map(|(needs, paths)| [(needs, APP, paths), (needs, PORTAL, paths)]);
    let groups = PAGES.into_iter().chain(shared).chain([(Viewer, PORTAL, "/leave")]);
    let each = |(needs, prefix, paths): (_, &'static str, &'static str)| {
        paths.split_whitespace().map(move |path| (format!("{prefix}{}", path.trim_matches('.')), needs))
    };
    groups.flat_map(each).collect()
}

#[test]
fn every_page_is_known() {
    assert_eq!(sorted(recado_dashboard::paths()), sorted(known().into_iter().map(|(path, _)| path)));
}

/// A customer with one of everything that a path can name.
struct Scene {
    operator: Visitor,
    app: Application,
    names: Vec<(&'static str, String)>,
    form: Vec<(&'static str, String)>,
}

impl Scene {
    async fn set(t: &TestApp) -> Self {
        let (operator, (app, endpoint)) = (Visitor::operator(t).await, t.customer(json!({})).await);
        operator.member(t, &app, "owner@example.com", "owner").await;
        let (message, key) = (app.publish().await, id(&app.key(&["webhooks:read"]).await));
        endpoint.attempts(1).await;
        app.api.put(&format!("/document/{FISCAL_ACCOUNT}"), json!({"status": "Pending"})).await;
        let page = operator.get(&format!("/dashboard/apps/{}/webhooks/{}", app.id, endpoint.id)).await;
        let plain = [("name", "x"), ("email", "x@example.com"), ("role", "owner"), ("events", "all"), ("overlap", "0")];
        let mut form: Vec<_> = plain.map(|(name, value)| (name, value.to_owned())).into();
        form.extend([("key", key), ("url", endpoint.receiver.url()), ("eventType", "svix.ping".into())]);
        form.push(("delivery", between(&page.text, "?delivery=", "\"").into()));
        let person = operator.person("owner@example.com").await;
        let names = [("{app}", &*app.id), ("{endpoint}", &endpoint.id), ("{message}", &message), ("{person}", &person)];
        let names =
            names.into_iter().chain([("{document}", FISCAL_ACCOUNT)]).map(|(name, id)| (name, id.into())).collect();
        Self { operator, app, names, form }
    }

    fn fill(&self, path: &str) -> String {
        self.names.iter().fold(path.into(), |path, (name, id)| path.replace(name, id))
    }

    /// The answers to those methods that the path takes.
    async fn ask(&self, visitor: &Visitor, path: &str) -> Vec<Answer> {
        let form: Vec<_> = self.form.iter().map(|(name, value)| (*name, &**value)).collect();
        let mut answers = vec![visitor.get(&self.fill(path)).await, visitor.post(&self.fill(path), &form).await];
        answers.retain(|answer| answer.status != 405);
        assert!(!answers.is_empty(), "{path}");
        answers
    }

    async fn assert_refused(&self, visitor: &Visitor, path: &str, status: u16) {
        for answer in self.ask(visitor, path).await {
            assert_eq!(answer.status, status, "{answer:?}");
            assert!(status != 303 || location(&answer).starts_with("/dashboard/sign-in"), "{answer:?}");
        }
    }

    async fn changes(&self, t: &TestApp) -> Vec<String> {
        listed_ids(&t.api, &format!("/audit?app={}", self.app.id)).await
    }
}

#[apply(on_both_databases)]
async fn a_stranger_and_another_customer_get_through_no_page(t: TestApp) {
    let (scene, other) = (Scene::set(&t).await, t.application().await);
    let neighbour = scene.operator.member(&t, &other, "neighbour@example.com", "owner").await;
    let portal = Visitor::of_portal(&t, &t.portal_token(&other, json!({})).await).await;
    let (stranger, before) = (Visitor::stranger(&t), scene.changes(&t).await);
    for (path, needs) in known().into_iter().filter(|(_, needs)| *needs > Nothing) {
        let (in_portal, in_app) = (path.starts_with(PORTAL), path.contains("{app}"));
        scene.assert_refused(&stranger, &path, if in_portal { 401 } else { 303 }).await;
        scene.assert_refused(&portal, &path, if in_portal { 404 } else { 303 }).await;
        if needs > Account {
            scene
                .assert_refused(
                    &neighbour,
                    &path,
                    if in_portal {
                        401
                    } else if in_app {
                        404
                    } else {
                        403
                    },
                )
                .await;
        }
        // Nor does naming their own application open another's things.
        if in_app && path.matches('{').count() > 1 {
            let visitor = if in_portal { &portal } else { &neighbour };
            scene.assert_refused(visitor, &path.replace("{app}", &other.id), 404).await;
        }
    }
    assert_eq!(scene.changes(&t).await, before);
}

#[apply(on_both_databases)]
async fn each_role_gets_through_its_own_pages_and_no_others(t: TestApp) {
    let scene = Scene::set(&t).await;
    let Scene { operator, app, .. } = &scene;
    let unverified = Visitor::stranger(&t).join(&operator.invite(app, "new@example.com", "developer").await).await;
    let visitors = [
        (Viewer, APP, operator.member(&t, app, "viewer@example.com", "viewer").await),
        (Viewer, APP, unverified),
        (Developer, APP, operator.member(&t, app, "developer@example.com", "developer").await),
        (Owner, APP, operator.member(&t, app, "second@example.com", "owner").await),
        (Viewer, PORTAL, Visitor::of_portal(&t, &t.portal_token(app, json!({"readOnly": true})).await).await),
    ];
    let before = scene.changes(&t).await;
    for (has, prefix, visitor) in &visitors {
        for (path, needs) in known().into_iter().filter(|(path, _)| path.starts_with(prefix)) {
            if needs > *has {
                scene.assert_refused(visitor, &path, 403).await;
            } else {
                let answer = visitor.get(&scene.fill(&path)).await;
                assert!(matches!(answer.status, 200 | 303 | 405 | 409), "{answer:?}");
            }
        }
    }
    assert_eq!(scene.changes(&t).await, before);
}

#[apply(on_both_databases)]
async fn no_form_is_taken_without_its_proof_or_from_another_site(t: TestApp) {
    let scene = Scene::set(&t).await;
    let portal = Visitor::of_portal(&t, &t.portal_token(&scene.app, json!({})).await).await;
    for (path, _) in known() {
        let Visitor { api, proof } = if path.starts_with("/portal") { &portal } else { &scene.operator }.clone();
        let doubtful = [
            Visitor { api: api.clone(), proof: String::new() },
            Visitor { api: api.with("Sec-Fetch-Site", "same-site"), proof: proof.clone() },
            Visitor { api: api.with("Origin", "http://localhost:1"), proof },
            Visitor { api: t.anonymous.with("Sec-Fetch-Site", "cross-site"), proof: String::new() },
        ];
        for visitor in doubtful {
            assert_page(&visitor.post(&scene.fill(&path), &[]).await, 403, "came from another site");
        }
    }
}

/// The routes are those of the OpenAPI document. One that is open to all, or to any customer, must be named here.
#[apply(on_both_databases)]
async fn a_stranger_and_another_customer_get_through_no_route_of_the_operators_api(t: TestApp) {
    const OPEN: [&str; 3] = ["/api/v1/health", "/api/v1/health/ping", "/api/v1/openapi.json"];
    const ANY_CUSTOMER: [&str; 3] = ["GET /api/v1/event-type", "GET /api/v1/event-type/x", "POST /api/v1/auth/logout"];
    let (scene, other) = (Scene::set(&t).await, t.application().await);
    let key = other.key(&["webhooks:manage", "documents:read", "documents:write"]).await;
    let tokens = [text(&key["key"]).to_owned(), t.portal_token(&other, json!({})).await];
    let document = t.api.get("/openapi.json").await.expect(200);
    for (path, methods) in document["paths"].as_object().unwrap().iter().filter(|(path, _)| !OPEN.contains(&&***path)) {
        let path = scene.fill(&path.replace("{ep}", "{endpoint}").replace("{msg}", "{message}"));
        let path =
            path.split('/').map(|part| if part.starts_with('{') { "x" } else { part }).collect::<Vec<_>>().join("/");
        for method in methods.as_object().unwrap().keys().map(|method| method.to_uppercase()) {
            let answer = t.anonymous.send(&method, &path, "").await;
            assert_eq!(answer.status, 401, "{answer:?}");
            // The other dialects take the application from the key, so no path there can name another's.
            let guarded = path.starts_with("/api/v1") && !ANY_CUSTOMER.contains(&&*format!("{method} {path}"));
            for token in tokens.iter().filter(|_| guarded) {
                let answer = t.anonymous.with_token(token).send(&method, &path, "").await;
                assert!(matches!(answer.status, 401 | 403 | 404), "{answer:?}");
            }
        }
    }
}

use crate::support::*;
use std::{collections::BTreeSet, fs, path::Path};

const METHODS: [&str; 5] = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/// Each operation of the document, with its method and its path.
async fn operations(t: &TestApp) -> Vec<(String, String, Value)> {
    let document = t.anonymous.get("/api/v1/openapi.json").await.expect(200);
    let of_path = |(path, item): (&String, &Value)| -> Vec<_> {
        item.as_object().unwrap().iter().map(|(method, it)| (method.to_uppercase(), path.clone(), it.clone())).collect()
    };
    document["paths"].as_object().unwrap().iter().flat_map(of_path).collect()
}

fn filled(path: &str, app: &str) -> String {
    let steps = path.split('/').map(|step| if step == "{app}" { app } else { step.trim_matches(['{', '}']) });
    steps.collect::<Vec<_>>().join("/")
}

#[tokio::test]
async fn the_document_has_the_routes_that_are_served_and_no_others() {
    let t = TestApp::on(Storage::sqlite()).await;
    let operations = operations(&t).await;
    for path in BTreeSet::from_iter(operations.iter().map(|(_, path, _)| path)) {
        for method in METHODS {
            let answer = t.anonymous.send(method, &filled(path, "app"), "").await;
            match operations.iter().find(|it| it.0 == method && it.1 == *path) {
                Some((.., operation)) if operation.get("security").is_none() => {
                    assert!(answer.status < 300, "{answer:?}")
                }
                Some(_) => assert_eq!(answer.status, 401, "{answer:?}"),
                None => assert_eq!(answer.status, 405, "{method} {path} is missing from the document"),
            }
        }
    }
}

/// `Routes` describes whatever it serves, so a path can be missing only if a dialect goes round it.
#[test]
fn no_dialect_adds_a_path_that_the_document_does_not_know() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = Vec::from(["api", "partner", "documents"].map(|name| source.join(name)));
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            assert!(!fs::read_to_string(&path).unwrap().contains(".route("), "{path:?} must add routes with `Routes`");
        }
    }
}

#[tokio::test]
async fn every_operation_has_a_name_of_its_own_and_says_how_it_succeeds() {
    let (t, mut names) = (TestApp::on(Storage::sqlite()).await, BTreeSet::new());
    for (method, path, operation) in operations(&t).await {
        assert!(names.insert(text(&operation["operationId"]).to_owned()), "{method} {path} repeats a summary");
        let statuses = operation["responses"].as_object().unwrap();
        assert!(statuses.keys().any(|status| status.starts_with('2')), "{method} {path} answers with a bare status");
    }
}

#[tokio::test]
async fn no_route_lets_a_narrow_credential_change_anything() {
    let t = TestApp::on(Storage::sqlite()).await;
    let app = t.application().await;
    let viewer = t.api.with_token(&t.portal_token(&app, json!({"readOnly": true})).await);
    let (reader, publisher) = (t.with_scope("read").await, t.with_scope("publish").await);
    for (method, path, operation) in operations(&t).await {
        let Some(path) = path.strip_prefix("/api/v1").filter(|_| operation["security"].is_array()) else { continue };
        let lists = |need: Value| array(&operation["security"]).contains(&need);
        for (api, listed) in [
            (&viewer, lists(json!({"portal": ["ViewBase"]})) || lists(json!({"portal": []}))),
            (&reader, lists(json!({"operator": ["read"]}))),
            (&publisher, lists(json!({"operator": ["publish"]}))),
        ] {
            if path != "/auth/logout" {
                let answer = api.send(&method, &filled(path, &app.id), "").await;
                assert_eq!(answer.status != 403, listed, "{answer:?}");
            }
        }
        let only_reads = method == "GET" || path == "/environment/export";
        assert!(only_reads || !lists(json!({"operator": ["read"]})), "{method} {path}");
    }
}

use super::*;
use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode},
    routing::post,
};
use recado_signature::{Key, Refusal, Verifier, Webhook};
use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
    time::Duration,
};

/// The rules with this result.
fn marked<'a>(report: &'a Value, result: &str) -> Vec<&'a str> {
    array(&report["rules"]).iter().filter(|rule| rule["result"] == result).map(|rule| text(&rule["rule"])).collect()
}

async fn check(url: &str, options: &str) -> Ran {
    Shell::new().with("RECADO_SECRET", SECRET).run(&format!("check {url} --json --profile {options}")).await
}

/// A receiver that answers 200 to what `accepts`, and 401 to the rest.
async fn receiver(accepts: impl Fn(HeaderMap, &[u8]) -> bool + Clone + Send + Sync + 'static) -> String {
    let status = |accepted| if accepted { StatusCode::OK } else { StatusCode::UNAUTHORIZED };
    serve(Router::new().fallback(move |headers, body: Bytes| std::future::ready(status(accepts(headers, &body))))).await
}

fn partner() -> Verifier {
    Verifier::partner("Zarela", [SECRET]).unwrap()
}

/// Verifies with only the first or the last `v1`.
fn with_one_signature(mut headers: HeaderMap, body: &[u8], last: bool) -> bool {
    let Some(header) = headers.remove("zarela-signature") else { return false };
    let parts: Vec<_> = header.to_str().unwrap().split(',').collect();
    let kept = format!("{},{}", parts[0], parts[if last { parts.len() - 1 } else { 1 }]);
    headers.insert("zarela-signature", kept.parse().unwrap());
    partner().verify(&headers, body).is_ok()
}

#[tokio::test]
async fn the_axum_extractor_passes_in_each_profile() {
    let verifiers = [
        ("standard", Verifier::standard([SECRET]), 10),
        (&format!("standard --secret {PRIVATE_KEY}"), Verifier::standard([public_key()]), 10),
        ("partner --brand Acme", Verifier::partner("Acme", [SECRET]), 10),
        ("document --strict", Verifier::document([SECRET]), 8),
    ];
    for (options, verifier, rules) in verifiers {
        let url = serve(Router::new().route("/", post(async |_: Webhook| ())).with_state(verifier.unwrap())).await;
        assert_eq!(marked(&check(&url, options).await.json(0), "pass").len(), rules);
    }
}

#[tokio::test]
async fn each_broken_receiver_fails_for_its_own_reason() {
    type Accepts = fn(HeaderMap, &[u8]) -> bool;
    let broken: [(Accepts, &[&str]); 8] = [
        (|_, _| true, &["wrong_signature", "no_signature", "altered_body", "old_timestamp", "future_timestamp"]),
        (|_, _| false, &["good_event"]),
        (
            |headers, body| {
                let rewritten = serde_json::from_slice::<Value>(body).unwrap().to_string();
                partner().verify(&headers, rewritten.as_bytes()).is_ok()
            },
            &["raw_body"],
        ),
        (|headers, body| with_one_signature(headers, body, true), &["first_of_two_signatures"]),
        (|headers, body| with_one_signature(headers, body, false), &["second_of_two_signatures"]),
        (
            |headers, body| partner().with_tolerance(Duration::MAX).verify(&headers, body).is_ok(),
            &["old_timestamp", "future_timestamp"],
        ),
        (
            |headers, body| matches!(partner().verify(&headers, body), Ok(_) | Err(Refusal::TooNew(_))),
            &["future_timestamp"],
        ),
        (
            |headers, body| matches!(partner().verify(&headers, body), Ok(_) | Err(Refusal::MissingHeader(_))),
            &["no_signature"],
        ),
    ];
    for (accepts, failures) in broken {
        let report = check(&receiver(accepts).await, "partner").await.json(3);
        assert_eq!(marked(&report, "fail"), failures);
        assert!(array(&report["rules"]).iter().all(|rule| (rule["result"] == "fail") == rule["fix"].is_string()));
    }
}

#[tokio::test]
async fn a_receiver_that_refuses_duplicates_fails() {
    let seen = Arc::new(Mutex::new(HashSet::new()));
    let once =
        move |headers, body: &[u8]| partner().verify(&headers, body).is_ok_and(|it| seen.lock().unwrap().insert(it.id));
    assert_eq!(marked(&check(&receiver(once).await, "partner").await.json(3), "fail"), ["duplicate"]);
}

#[tokio::test]
async fn a_document_receiver_that_checks_only_the_hash_keeps_its_contract_but_is_warned() {
    let url = receiver(|_, body| {
        let body: Value = serde_json::from_slice(body).unwrap();
        body["Hash"] == recado_signature::document_hash(&Key::new(SECRET.as_bytes()), text(&body["TimeStamp"]))
    });
    let (url, weak) = (url.await, ["altered_body", "old_timestamp", "future_timestamp"]);
    assert_eq!(marked(&check(&url, "document").await.json(0), "warn"), weak);
    assert_eq!(marked(&check(&url, "document --strict").await.json(3), "fail"), weak);
}

#[tokio::test]
async fn answers_are_judged_by_the_profile() {
    let answers = [
        ("document", Reply::status(204), "Only 200"),
        ("standard", Reply::status(307).header("Location", "/there"), "redirect"),
        ("partner", Reply::status(200).body(vec![b'x'; 70_000]), "64 KiB"),
        ("partner", Reply::hang_up(), "closed the connection"),
    ];
    for (profile, reply, words) in answers {
        let receiver = Receiver::start().await;
        receiver.always(reply);
        let report = check(&receiver.url(), profile).await.json(3);
        assert_mentions(text(&report["rules"][0]["fix"]), words);
        assert_eq!((report["rules"][1]["result"].as_str(), receiver.count()), (Some("skip"), 1));
    }
}

#[tokio::test]
async fn the_table_gives_the_fix_and_the_options_shape_the_events() {
    let (receiver, shell) = (Receiver::start().await, Shell::new());
    shell.write("secret.txt", as_utf16(SECRET));
    let options = "--profile partner --secret-file secret.txt --field externalTenantId=t-1 -H X-Gate:open";
    let ran = shell.run(&format!("check {} {options}", receiver.url())).await;
    let row = ran.expect(3).lines().find(|row| row.contains("Refuses a wrong signature")).unwrap();
    assert!(row.starts_with("fail") && row.contains("204") && row.contains("Anyone can send"), "{row}");

    let [first, second] = [receiver.request(1).await, receiver.request(2).await];
    assert_signed_by(&first, &[SECRET]);
    assert_fields(&first.json(), json!({"externalTenantId": "t-1", "id": first.header("Zarela-Event-Id")}));
    assert_eq!((first.header("X-Gate"), &first.body), ("open", &second.body));
    shell.run(&format!("check {}", receiver.url())).await.expect_error("RECADO_SECRET");
}

use super::*;

/// A real delivery of `payload`, as text.
async fn captured(t: &TestApp, profile: &str, payload: &str) -> String {
    t.event_type(EVENT_TYPE).await;
    let (app, endpoint) = t.customer(json!({"profile": profile, "secret": SECRET, "eventTypes": [EVENT_TYPE]})).await;
    app.publish_text(payload).await;
    let request = endpoint.receiver.request(1).await;
    format!("{}{}", request.head, request.text())
}

#[tokio::test]
async fn a_real_delivery_verifies_however_it_was_saved() {
    let (t, shell) = (server().await, Shell::new().with("RECADO_SECRET", SECRET));
    for (profile, payload) in [("standard", AWKWARD_PAYLOAD), ("partner", "{\n  \"name\": \"Peña\"\n}")] {
        let request = captured(&t, profile, payload).await;
        let (head, body) = request.split_once("\r\n\r\n").unwrap();
        shell.write("unix.txt", request.replace("\r\n", "\n") + "\n");
        shell.write("windows.txt", saved_on_windows(&format!("\n{request}")));
        shell.write("powershell.txt", as_utf16(&request));
        shell.write("headers.txt", head.split_once("\r\n").unwrap().1);
        shell.write("body.json", saved_on_windows(body));
        for files in ["unix.txt", "windows.txt", "powershell.txt", "headers.txt --body body.json"] {
            let report = shell.run(&format!("verify --json {files}")).await.json(0);
            assert_fields(&report, json!({"verified": true, "profile": profile}));
        }
        assert_eq!(
            shell.pipe("verify", &request).await.expect(0),
            format!("The request verifies in the {profile} profile.\n")
        );
    }
}

#[tokio::test]
async fn the_likely_cause_is_named() {
    let request = captured(&server().await, "partner", r#"{"note":"a \" b","total":1.10}"#).await;
    let (right, bare) = (format!("--secret {SECRET}"), SECRET.trim_start_matches("whsec_"));
    let cases = [
        (request.clone(), "--secret another-endpoints-secret".into(), "wrong_secret"),
        (request.clone(), format!("--secret \"{SECRET}\""), "miscopied_secret"),
        (request.clone(), format!("--secret {bare}"), "miscopied_secret"),
        (request.clone(), format!("{right} --profile standard"), "wrong_profile"),
        (request.clone(), format!("{right} --at 2100-01-01T00:00:00Z"), "too_old"),
        (request.clone(), format!("{right} --at 1h"), "too_new"),
        (request.replace(r#","total":"#, ",\n  \"total\": "), right.clone(), "reformatted_body"),
        (request.replace("1.10}", "1.1}"), right.clone(), "altered_body"),
        (request.replace("zarela-event-id", "x").replace("Zarela-Event-Id", "x"), right.clone(), "missing_header"),
    ];
    for (request, options, cause) in cases {
        let ran = Shell::new().pipe(&format!("verify --json {options}"), &request).await;
        assert_fields(&ran.json(3), json!({"verified": false, "cause": cause}));
        assert!(!ran.out.contains(bare));
    }
    Shell::new().pipe(&format!("verify {right}"), "{\"a\": 1}").await.expect_error("line 1 is not `Name: value`");
}

#[tokio::test]
async fn an_old_callback_is_known_by_its_body_and_verifies_at_any_age() {
    let (t, shell) = (server().await, Shell::new().with("RECADO_SECRET", SECRET));
    let (app, endpoint) = t.customer(json!({"profile": "document", "secret": SECRET})).await;
    t.advance(DAY);
    app.api.put(&format!("/document/{FISCAL_ACCOUNT}"), json!({"status": "Completed"})).await.expect(200);
    let request = endpoint.receiver.request(1).await;
    shell.write("body.json", &request.body);
    let headers = ["id", "timestamp", "signature"].map(|part| format!("webhook-{part}"));
    let headers = headers.map(|name| format!("-H {name}:{}", request.header(&name))).join(" ");

    assert_mentions(shell.run(&format!("verify --body body.json {headers}")).await.expect(3), "signature is genuine");
    assert_mentions(shell.run(&format!("verify --body body.json {headers} --any-age")).await.expect(0), "document");
    assert_mentions(shell.run("verify --body body.json -H Host:x").await.expect(3), "`Hash` is right");
}

#[tokio::test]
async fn an_ed25519_delivery_verifies_with_the_public_key_after_ten_rotations() {
    let t = server().await;
    let (app, endpoint) = t.customer(json!({"secret": PRIVATE_KEY})).await;
    for letter in 'b'..='k' {
        let key = format!("whsk_{letter}{}=", "A".repeat(42));
        endpoint.api.post("/secret/rotate", json!({"key": key})).await.expect(200);
    }
    app.publish().await;
    let request = endpoint.receiver.request(1).await;
    Shell::new()
        .pipe(&format!("verify --secret {}", public_key()), &(request.head.clone() + request.text()))
        .await
        .expect(0);
}

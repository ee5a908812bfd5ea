//! Mail, through the real SMTP server that the browser tests use.

use super::*;
use std::process::Command;

struct Mailbox {
    port: u16,
    server: Option<Process>,
}

impl Mailbox {
    /// Has the server send mail here, though nothing listens yet.
    async fn of(t: &mut TestApp, query: &str) -> Self {
        let port = free_port();
        t.storage.set("smtp-url", format!("smtp://recado:p%40ss@127.0.0.1:{port}{query}"));
        t.storage.set("public-url", format!("http://{}", t.storage.settings["listen"]));
        t.restart().await;
        Self { port, server: None }
    }

    async fn open(mut self, tls: &[(&str, &str)]) -> Self {
        let mut node = Command::new("node");
        node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/mail-server.mjs"));
        node.env("PORT", self.port.to_string()).envs(tls.iter().copied());
        self.server.insert(Process::spawn(node)).address().await;
        self
    }

    fn mails(&self) -> Vec<Value> {
        self.server.as_ref().unwrap().log().lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// Waits for a mail with these words in its subject.
    async fn about(&self, words: &str) -> Value {
        let find = async || self.mails().into_iter().find(|mail| text(&mail["subject"]).contains(words));
        eventually(find, Option::is_some).await.unwrap()
    }
}

async fn ask_for_reset(t: &TestApp, email: &str) -> Answer {
    Visitor::stranger(t).post("/dashboard/forgot", &[("email", email)]).await
}

#[apply(on_both_databases)]
async fn owners_are_told_when_an_endpoint_begins_to_fail_and_when_it_is_disabled(mut t: TestApp) {
    let (operator, (app, endpoint)) = (Visitor::operator(&t).await, t.customer(json!({"retrySchedule": []})).await);
    let owner = operator.member(&t, &app, "owner@example.com", "owner").await;
    owner.post("/dashboard/account", &[("name", "Owner"), ("language", "es")]).await;
    operator.member(&t, &app, "developer@example.com", "developer").await;
    Visitor::stranger(&t).join(&operator.invite(&app, "unverified@example.com", "owner").await).await;
    let mailbox = Mailbox::of(&mut t, "").await.open(&[]).await;
    let by_link = [("email", "new@example.com"), ("role", "viewer"), ("way", "link")];
    assert_eq!(owner.post(&format!("/dashboard/apps/{}/members/invite", app.id), &by_link).await.status, 403);

    // It fails, recovers and fails again, and only the first is worth a mail.
    for (count, status) in [404, 404, 200, 404, 404, 410].into_iter().enumerate() {
        endpoint.receiver.always(status);
        app.publish().await;
        endpoint.attempts(count + 1).await;
        t.advance(301);
    }
    let (failing, disabled) = (mailbox.about("está fallando").await, mailbox.about("Se desactivó").await);
    assert_mentions(text(&failing["text"]), "El receptor respondió 404");
    assert_mentions(text(&disabled["text"]), &format!("/dashboard/apps/{}/webhooks/{}", app.id, endpoint.id));
    assert_eq!(each(&mailbox.mails(), "to"), ["owner@example.com"; 2]);
}

#[apply(on_both_databases)]
async fn mail_waits_encrypted_through_a_restart_and_an_outage_of_its_server(mut t: TestApp) {
    Visitor::operator(&t).await;
    let mailbox = Mailbox::of(&mut t, "").await;
    location(&ask_for_reset(&t, "ops@example.com").await);
    t.stop().await;
    let (stored, mailbox) = (t.storage.contents(), mailbox.open(&[]).await);
    t.advance(61);
    t.start().await;

    let link = link_to("reset", text(&mailbox.about("Reset").await["text"]));
    assert!(!stored.holds(between(&link, "=", "&")));
    assert_eq!(Visitor::stranger(&t).get(&link).await.status, 200);
    t.advance(3600);
    assert_eq!(Visitor::stranger(&t).get(&link).await.status, 410);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn mail_outlasts_a_wrong_password_and_greets_with_the_public_name() {
    let mut t = TestApp::on(Storage::sqlite()).await;
    Visitor::operator(&t).await;
    let mailbox = Mailbox::of(&mut t, "").await.open(&[]).await;
    let right = t.storage.settings["smtp-url"].clone();
    t.storage.set("smtp-url", right.replace("p%40ss", "wrong"));
    t.restart().await;
    ask_for_reset(&t, "ops@example.com").await;
    eventually(async || mailbox.server.as_ref().unwrap().log(), |log| log.contains("wrong password")).await;
    t.settle().await;

    t.storage.set("smtp-url", right);
    t.storage.set("public-url", "https://hooks.example.com");
    t.advance(61);
    t.restart().await;
    assert_eq!(mailbox.about("Reset").await["greeting"], "hooks.example.com");
}

#[apply(on_both_databases)]
async fn asking_for_resets_does_not_tell_who_has_an_account_or_flood_them(mut t: TestApp) {
    Visitor::operator(&t).await;
    let mailbox = Mailbox::of(&mut t, "").await.open(&[]).await;
    for email in ["nobody@example.com", "ops@example.com"] {
        for _ in 0..5 {
            assert_eq!(location(&ask_for_reset(&t, email).await), "/dashboard/sign-in?done=reset-sent");
        }
        assert_eq!(ask_for_reset(&t, email).await.status, 429);
    }
    assert_eq!(
        each(&eventually(async || mailbox.mails(), |mails| mails.len() >= 5).await, "to"),
        ["ops@example.com"; 5]
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn starttls_trusts_the_operators_own_root() {
    let (mut t, authority) = (TestApp::on(Storage::sqlite()).await, Authority::generate());
    Visitor::operator(&t).await;
    t.storage.set("ca-file", authority.file().display());
    t.storage.set("mail-from", "Acme <webhooks@example.com>");
    let (certificate, key) = authority.issue();
    let (certificate, key) = (certificate.pem(), key.serialize_pem());
    let mailbox =
        Mailbox::of(&mut t, "?tls=required").await.open(&[("CERTIFICATE", &certificate), ("KEY", &key)]).await;
    ask_for_reset(&t, "ops@example.com").await;
    assert_fields(&mailbox.about("Reset").await, json!({"secure": true, "from": "Acme <webhooks@example.com>"}));
}

#[tokio::test]
async fn mail_settings_that_cannot_work_stop_the_start_and_keep_the_password() {
    let mut storage = Storage::sqlite();
    storage.set("smtp-url", "smtp://user:password-marker@127.0.0.1:1");
    assert_mentions(&storage.refusal_to_start().await, "RECADO_PUBLIC_URL");
    storage.set("public-url", "https://example.com");
    for url in [
        "user:password-marker@127.0.0.1",
        "imap://user:password-marker@127.0.0.1",
        "smtp://u:password-marker#@127.0.0.1",
    ] {
        storage.set("smtp-url", url);
        let said = storage.refusal_to_start().await;
        assert!(said.contains("RECADO_SMTP_URL") && !said.contains("password-marker"), "{said}");
    }
}

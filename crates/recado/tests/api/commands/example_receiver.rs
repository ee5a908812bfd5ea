//! `examples/receiver`, fed by a real server.

use super::*;
use std::path::Path;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct Erp {
    shell: Shell,
    port: u16,
}

impl Erp {
    async fn new() -> Self {
        let shell = Shell::new().with("PYTHONPATH", format!("{ROOT}/packages/python/src"));
        let erp = Self { shell, port: free_port() };
        erp.run(&format!("link t-1 {FISCAL_ACCOUNT}")).await;
        erp
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = self.shell.command(Path::new(env!("CARGO_TARGET_TMPDIR")).join("../venv/bin/python"), "-B");
        command.arg(format!("{ROOT}/examples/receiver/erp.py")).args(line.split_whitespace());
        command
    }

    async fn run(&self, line: &str) -> String {
        let mut process = Process::spawn(self.command(line));
        assert!(process.exit().await.success());
        process.log()
    }

    async fn serve(&self, secrets: &[&str]) -> Process {
        let mut command = self.command(&format!("serve --port {}", self.port));
        command.env("WEBHOOK_SECRETS", secrets.join(" "));
        let process = Process::spawn(command);
        process.address().await;
        process
    }

    fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Each resource as `environment kind version state`.
    async fn state(&self) -> Vec<String> {
        let row = |it: &Value| format!("{} {} {} {}", it["environment"], it["kind"], it["version"], it["state"]);
        array(&self.run("show").await.parse().unwrap()).iter().map(|it| row(it).replace('"', "")).collect()
    }

    /// Passes on a delivery, under the event id given.
    async fn take(&self, request: &Request, id: &str) -> Answer {
        let api = Api::new(self.url()).with("Zarela-Signature", request.header("Zarela-Signature"));
        api.with("Zarela-Event-Id", id).send("POST", "", request.body.clone()).await
    }
}

/// Returns the id of the event that the fact causes.
async fn report(partner: &Partner, environment: &str, fields: Value) -> String {
    let fact = merged(json!({"environment": environment, "occurredAt": Timestamp::now()}), fields);
    id(&partner.app.api.post(&format!("/fiscal-account/{FISCAL_ACCOUNT}/fact"), fact).await.expect(202)["events"][0])
}

fn document(status: &str) -> Value {
    json!({"fact": "document", "id": "inv-1", "status": status})
}

#[tokio::test]
async fn it_passes_the_check() {
    let erp = Erp::new().await;
    let _serving = erp.serve(&[SECRET]).await;
    let ran = Shell::new().run(&format!("check {} --profile partner --strict --secret {SECRET}", erp.url())).await;
    assert_mentions(ran.expect(0), "10 of 10 rules hold");
}

#[tokio::test]
async fn it_ends_in_the_right_state_under_duplicates_reordering_and_a_rotation() {
    let (t, erp) = (server().await, Erp::new().await);
    let partner = t.partner().await;
    partner.fiscal_account().await;
    // The test stands between the two, and so decides the order.
    let webhook = partner.webhook_with(json!({})).await;
    let mut events = Vec::new();
    let mut capture = async |environment, fields| {
        report(&partner, environment, fields).await;
        events.push(webhook.receiver.request(events.len() + 1).await);
    };
    capture("ecf", document("signed")).await;
    let new_secret = webhook.new_secret(3600).await;
    capture("ecf", document("sent")).await;
    capture("ecf", document("accepted")).await;
    capture("testecf", document("signed")).await;
    capture("ecf", json!({"fact": "annulment", "id": "inv-1", "state": "uncertain"})).await;
    partner
        .app
        .api
        .put(&format!("/fiscal-account/{FISCAL_ACCOUNT}"), json!({"externalTenantId": "t-2"}))
        .await
        .expect(200);
    capture("testecf", document("rejected")).await;

    /// An event's index, and the status and words that it must get.
    type Step = (usize, u16, &'static str);
    let rounds: [(&[&str], &[Step]); 3] = [
        (&[&webhook.secret], &[(2, 200, "applied"), (2, 200, "duplicate")]),
        (&[&webhook.secret, &new_secret], &[(0, 200, "stale"), (3, 200, "applied"), (2, 200, "duplicate")]),
        (
            &[&new_secret],
            &[(1, 200, "stale"), (4, 200, "applied"), (0, 401, "no signature"), (5, 422, "unknown tenant")],
        ),
    ];
    for (secrets, deliveries) in rounds {
        let mut serving = erp.serve(secrets).await;
        for &(index, status, words) in deliveries {
            let answer = erp.take(&events[index], events[index].header("Zarela-Event-Id")).await;
            assert!(answer.status == status && answer.text.contains(words), "event {index}: {answer:?}");
        }
        assert_eq!(erp.take(&events[2], "msg_another").await.status, 400);
        serving.kill().await;
    }
    assert_eq!(
        erp.state().await,
        ["ecf annulment 1 uncertain", "ecf document 3 accepted", "testecf document 1 signed"]
    );
}

#[tokio::test]
async fn it_catches_up_after_downtime() {
    let (t, mut erp) = (server().await, Erp::new().await);
    let partner = t.partner().await;
    partner.fiscal_account().await;
    erp.run(&format!("issue {FISCAL_ACCOUNT} ecf inv-1")).await;
    let webhook = partner.webhook_with(json!({})).await;
    webhook.receiver.always(400);
    let annulment = json!({"fact": "annulment", "id": "a-1", "state": "accepted"});
    for fact in [document("signed"), document("accepted"), json!({"fact": "production", "state": "active"}), annulment]
    {
        webhook.delivery_of(&report(&partner, "ecf", fact).await).await.reaches("failed", 1).await;
    }
    webhook.change(json!({"url": erp.url()})).await;

    let key = partner.app.key(&["documents:read", "webhooks:manage"]).await;
    erp.shell = erp.shell.with("RECADO_URL", url_of(&t)).with("PARTNER_KEY", text(&key["key"]));
    let mut serving = erp.serve(&[&webhook.secret]).await;
    serving.logged("caught up").await;
    assert_eq!(erp.state().await, ["ecf document 2 accepted", "ecf production 1 active"]);
    serving.kill().await;

    erp.shell = erp.shell.with("WEBHOOK_ENDPOINT_ID", &webhook.id);
    let _serving = erp.serve(&[&webhook.secret]).await;
    eventually(async || partner.deliveries("status=succeeded").await.len(), |&count| count == 4).await;
    assert_eq!(erp.state().await, ["ecf annulment 1 accepted", "ecf document 2 accepted", "ecf production 1 active"]);
}

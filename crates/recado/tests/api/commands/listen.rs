use super::*;

fn ids<'a>(requests: &'a [Request], header: &str) -> Vec<&'a str> {
    requests.iter().map(|request| request.header(header)).collect()
}

#[apply(on_both_databases)]
async fn events_arrive_signed_and_a_second_run_resumes(t: TestApp) {
    let (app, receiver, shell) = (t.application().await, Receiver::start().await, Shell::at(&t));
    let line = format!("listen --app {} --forward {}", app.id, receiver.url());
    let mut listening = shell.spawn(&line);
    let log = listening.logged("Forwarding").await;
    let secret = log.split_whitespace().find(|word| word.starts_with("whsec_")).unwrap();
    let first = app.publish_text(AWKWARD_PAYLOAD).await;
    let request = receiver.request(1).await;
    assert_eq!(request.text(), AWKWARD_PAYLOAD);
    assert_eq!(request.header("webhook-signature"), request.standard_signature(&[secret]));

    // It is stopped in the middle of an event, which must then come again.
    receiver.next([Reply::hang()]);
    let second = app.publish().await;
    receiver.request(2).await;
    listening.kill().await;
    let third = app.publish().await;
    let mut listening = shell.spawn(&line);
    assert_eq!(ids(&receiver.requests(4).await, "webhook-id"), [&first, &second, &second, &third]);
    listening.kill().await;

    app.publish().await;
    let listening = shell.spawn(&format!("{line} --from-now"));
    listening.logged("Forwarding").await;
    let last = app.publish().await;
    assert_eq!(receiver.request(5).await.header("webhook-id"), last);
}

#[tokio::test]
async fn a_partner_reads_with_its_own_key_and_its_profile_says_what_is_tried_again() {
    let (t, receiver) = (server().await, Receiver::start().await);
    let partner = t.partner().await;
    let create = format!("endpoint create --feed --uid laptop --profile partner --type {EVENT_TYPE} --secret {SECRET}");
    Shell::at(&t).with("RECADO_APP", &partner.app.id).run(&create).await.expect(0);
    let key = partner.app.key(&["webhooks:read"]).await;
    let shell = Shell::new().with("RECADO_URL", url_of(&t)).with("RECADO_TOKEN", text(&key["key"]));
    let line = format!("listen --app {} --forward {}", partner.app.id, receiver.url());
    shell.run(&line).await.expect_error("give --feed");

    receiver.next([400, 503]);
    let (refused, retried) = (partner.app.publish().await, partner.app.publish().await);
    let listening = shell.spawn(&format!("{line} --feed laptop --cursor-file place"));
    assert_mentions(&listening.logged("delivered").await, "failed: The receiver answered 400");
    let requests = receiver.requests(3).await;
    assert_eq!(ids(&requests, "Zarela-Event-Id"), [&refused, &retried, &retried]);
    assert_signed_by(&requests[2], &[SECRET]);
    assert!(shell.folder.path().join("place").exists());
}

#[tokio::test]
async fn it_outlasts_a_restart_of_the_server_and_can_pass_a_refusal() {
    let (mut t, receiver) = (server().await, Receiver::start().await);
    let (app, shell) = (t.application().await, Shell::at(&t));
    let listening = shell.spawn(&format!("listen --keep-going --app {} --forward {}", app.id, receiver.url()));
    listening.logged("Forwarding").await;
    t.stop().await;
    listening.logged("Trying again").await;
    t.start().await;
    receiver.next([500]);
    let published = [app.publish().await, app.publish().await];
    assert_eq!(ids(&receiver.requests(2).await, "webhook-id"), published);
}

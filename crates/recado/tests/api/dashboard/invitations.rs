use super::*;

#[apply(on_both_databases)]
async fn with_no_mail_server_the_operator_passes_on_links_and_vouches_for_the_address(t: TestApp) {
    let (operator, stranger, app) = (Visitor::operator(&t).await, Visitor::stranger(&t), t.application().await);
    let link = operator.invite(&app, "dev@example.com", "developer").await;
    let (developer, receiver) = (stranger.join(&link).await, Receiver::start().await);
    assert_page(&stranger.get(&link).await, 410, "has been used");

    let (path, url) = (format!("/dashboard/apps/{}/webhooks/new", app.id), receiver.url());
    let add = async || developer.post(&path, &[("url", &url), ("events", "all")]).await;
    assert_page(&add().await, 403, "Verify your address");
    let person = operator.person("dev@example.com").await;
    operator.post(&format!("/dashboard/people/{person}/verify"), &[]).await;
    assert_page(&add().await, 200, "whsec_");
    let entry = &listed(&t.api, "/audit").await[0];
    assert_eq!(entry["actor"], json!({"type": "person", "id": person, "email": "dev@example.com"}));

    assert_page(&stranger.post("/dashboard/forgot", &[("email", "dev@example.com")]).await, 409, "sends no email");
    let reset = link_to("reset", &operator.post(&format!("/dashboard/people/{person}/reset"), &[]).await.text);
    location(&stranger.post(&reset, &[("password", "some other words")]).await);
    assert!(!developer.is_signed_in().await);
}

#[apply(on_both_databases)]
async fn with_no_mail_server_an_owner_can_not_make_an_account_in_anothers_name(t: TestApp) {
    let (operator, app) = (Visitor::operator(&t).await, t.application().await);
    let owner = operator.member(&t, &app, "owner@example.com", "owner").await;
    let (path, fields) =
        (format!("/dashboard/apps/{}/members/invite", app.id), [("email", "a@example.com"), ("role", "viewer")]);
    assert_page(&owner.post(&path, &fields).await, 403, "Only the operator");

    operator.member(&t, &t.application().await, "a@example.com", "viewer").await;
    let link = owner.invite(&app, "a@example.com", "viewer").await;
    location(
        &operator.post(&format!("/dashboard/people/{}/delete", operator.person("a@example.com").await), &[]).await,
    );
    assert_eq!(Visitor::stranger(&t).post(&link, &[("name", "Someone"), ("password", PASSWORD)]).await.status, 410);
}

#[apply(on_both_databases)]
async fn an_invitation_ends_when_replaced_revoked_expired_or_its_inviter_is_removed(t: TestApp) {
    let (operator, stranger, app) = (Visitor::operator(&t).await, Visitor::stranger(&t), t.application().await);
    let (owner, members) =
        (operator.member(&t, &app, "owner@example.com", "owner").await, format!("/dashboard/apps/{}/members", app.id));
    let elsewhere = t.application().await;
    let invited = operator.member(&t, &elsewhere, "a@example.com", "viewer").await;
    operator.member(&t, &elsewhere, "b@example.com", "viewer").await;
    let status = async |link: &str| stranger.get(link).await.status;
    let (replaced, revoked) =
        (owner.invite(&app, "a@example.com", "owner").await, owner.invite(&app, "a@example.com", "viewer").await);
    assert_eq!([status(&replaced).await, invited.get(&revoked).await.status], [410, 200]);
    owner.post(&format!("{members}/uninvite"), &[("email", "a@example.com")]).await;
    assert_eq!(status(&revoked).await, 410);

    let (orphaned, expiring) =
        (owner.invite(&app, "b@example.com", "owner").await, operator.invite(&app, "c@example.com", "owner").await);
    operator.post(&format!("{members}/{}/remove", operator.person("owner@example.com").await), &[]).await;
    assert_eq!([status(&orphaned).await, status(&expiring).await, owner.get(&members).await.status], [410, 200, 404]);
    t.advance(7 * DAY);
    assert_eq!(status(&expiring).await, 410);
}

#[apply(on_both_databases)]
async fn an_invitation_to_an_existing_account_takes_that_account(t: TestApp) {
    let (operator, first, second) = (Visitor::operator(&t).await, t.application().await, t.application().await);
    let invited = operator.member(&t, &first, "a@example.com", "viewer").await;
    let link = operator.invite(&second, "a@example.com", "viewer").await;
    for other in [Visitor::stranger(&t), operator.member(&t, &first, "b@example.com", "owner").await] {
        let answer = other.post(&link, &[("name", "Other"), ("password", "some other words")]).await;
        assert_eq!(location(&answer), "/dashboard/sign-in");
    }
    assert_page(&invited.get(location(&invited.post(&link, &[]).await)).await, 200, "No endpoints yet");
    let path = format!("/dashboard/apps/{}/members/invite", second.id);
    assert_page(&operator.post(&path, &[("email", "a@example.com"), ("role", "owner")]).await, 409, "already");
}

#[apply(on_both_databases)]
async fn two_owners_who_step_down_at_once_leave_one(t: TestApp) {
    let (operator, app) = (Visitor::operator(&t).await, t.application().await);
    let mut owners = Vec::new();
    for email in ["a@example.com", "b@example.com"] {
        let owner = operator.member(&t, &app, email, "owner").await;
        owners.push((owner, format!("/dashboard/apps/{}/members/{}", app.id, operator.person(email).await)));
    }
    let answers = join_all(owners.iter().map(|(owner, path)| owner.post(path, &[("role", "viewer")]))).await;
    assert_eq!(sorted(answers.iter().map(|answer| answer.status)), [303, 409]);
}

#[apply(on_both_databases)]
async fn an_operator_invites_another_and_all_that_they_change_is_audited(t: TestApp) {
    let first = Visitor::operator(&t).await;
    let invitation = first.post("/dashboard/people/invite", &[("email", "second@example.com")]).await;
    let second = Visitor::stranger(&t).join(&link_to("invitation", &invitation.text)).await;
    let added = second.post("/dashboard/apps/new", &[("name", "Customer")]).await;
    let settings = format!("{}/settings", between(location(&added), "", "/members"));
    location(&second.post(&settings, &[("name", "Renamed"), ("throttleRate", " 5 ")]).await);
    location(&second.post("/dashboard/event-types/new", &[("name", "a.b"), ("schemas", "\u{feff}{\r\n}")]).await);
    assert_page(&second.post("/dashboard/keys/new", &[("name", "Backend"), ("scopes", "read")]).await, 200, "recado_");
    location(&second.post(&format!("{settings}/delete"), &[]).await);
    let delete =
        async |email| second.post(&format!("/dashboard/people/{}/delete", second.person(email).await), &[]).await;
    assert_page(&delete("second@example.com").await, 409, "your own account");
    let kept = first.post(&format!("/dashboard/people/{}/reset", first.person("second@example.com").await), &[]).await;
    assert_page(&kept, 200, "RECADO_PUBLIC_URL");
    location(&delete("ops@example.com").await);
    assert_eq!(Visitor::stranger(&t).get(&link_to("reset", &kept.text)).await.status, 410);
    assert!(!first.is_signed_in().await);

    let mut entries = listed(&t.api, "/audit").await;
    entries.retain(|entry| entry["actor"]["email"] == "second@example.com");
    let actions = "invitation.accepted application.created application.updated event_type.saved operator_key.created \
        application.deleted person.deleted";
    assert_eq!(each(&entries, "action"), actions.split(' ').rev().collect::<Vec<_>>());
}

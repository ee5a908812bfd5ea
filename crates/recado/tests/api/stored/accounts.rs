//! People, with their sessions, links and mail.

use super::*;

const PASSWORD: &str = "a password for stored data";
const FORM: (&str, &str) = ("Content-Type", "application/x-www-form-urlencoded");

fn form(fields: &[(&str, &str)]) -> String {
    serde_html_form::to_string(fields).unwrap()
}

/// The token that follows `start`.
fn after(text: &str, start: &str) -> String {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}")).1;
    rest.chars().take_while(|c| !"\"&< ".contains(*c)).collect()
}

fn cookie(answer: &Answer) -> String {
    answer.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap().into()
}

impl Filling<'_> {
    pub async fn add_accounts(&mut self) {
        let (app, stranger) = (self.operator.application().await, self.operator.anonymous.with(FORM.0, FORM.1));
        let post = async |api: &Api, path: &str, fields: &[(&str, &str)]| api.send("POST", path, form(fields)).await;
        let reset =
            post(&stranger, "/dashboard/recover", &[("email", "ops@example.com"), ("token", ADMIN_TOKEN)]).await;
        let reset = reset.headers["location"].to_str().unwrap();
        let session = cookie(&post(&stranger, reset, &[("password", PASSWORD)]).await);

        let (operator, members) = (stranger.with("Cookie", &session), format!("/dashboard/apps/{}/members", app.id));
        let proof = after(&operator.get("/dashboard/account").await.text, r#"name="proof" value=""#);
        let invite = async |email| {
            let fields = [("proof", &*proof), ("email", email), ("role", "owner")];
            let page = post(&operator, &format!("{members}/invite"), &fields).await.text;
            format!("/dashboard/invitation?token={}", after(&page, "/invitation?token="))
        };
        let (taken, open) = (invite("owner@example.com").await, invite("invited@example.com").await);
        let owner = cookie(&post(&stranger, &taken, &[("name", "Owner"), ("password", PASSWORD)]).await);
        assert_eq!(post(&stranger, "/dashboard/forgot", &[("email", "ops@example.com")]).await.status, 303);
        self.inventory.mail.push("ops@example.com".into());

        for (path, cookie, words) in [
            (&*members, &owner, "owner@example.com"),
            (&open, &String::new(), "invited@example.com"),
            ("/dashboard/people", &session, "ops@example.com"),
            ("/dashboard/overview", &session, "<svg"),
        ] {
            self.note(Read { answer: words.into(), ..Read::get(path, ("Cookie", cookie)) }).await;
        }
        let body = form(&[("email", "owner@example.com"), ("password", PASSWORD)]);
        self.note(Read { method: "POST".into(), body, status: 303, ..Read::get("/dashboard/sign-in", FORM) }).await;
    }
}

//! The dashboard and the portal: over plain HTTP on both databases, and in `browser` in Chromium.

mod browser;
mod invitations;
mod lists;
mod mail;
mod on_call;
mod portal;
mod routes;
mod sessions;

use crate::support::*;

const PASSWORD: &str = "four fairly long words";

/// Stands in for a browser: it keeps a cookie, and sends forms as a page would.
#[derive(Clone)]
struct Visitor {
    api: Api,
    proof: String,
}

/// The text between `start` and the next `end`.
#[track_caller]
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}")).1;
    rest.split_once(end).map_or(rest, |(found, _)| found)
}

/// The path and query of the first link in `text` to this page.
fn link_to(page: &str, text: &str) -> String {
    let start = format!("/dashboard/{page}?token=");
    let token = between(text, &start, "<").split(|c: char| c == '&' || c.is_whitespace()).next().unwrap();
    format!("{start}{token}")
}

#[track_caller]
fn location(answer: &Answer) -> &str {
    assert_eq!(answer.status, 303, "{answer:?}");
    answer.headers["location"].to_str().unwrap()
}

#[track_caller]
fn assert_page(answer: &Answer, status: u16, words: &str) {
    assert!(answer.status == status && answer.text.contains(words), "expected {status} with {words:?}: {answer:?}");
}

impl Visitor {
    fn stranger(operator: &Operator) -> Self {
        Self { api: operator.anonymous.with("Content-Type", "application/x-www-form-urlencoded"), proof: String::new() }
    }

    /// The first operator, who gets in with the admin token.
    async fn operator(operator: &Operator) -> Self {
        let stranger = Self::stranger(operator);
        let reset = stranger.post("/dashboard/recover", &[("email", "ops@example.com"), ("token", ADMIN_TOKEN)]).await;
        stranger.admitted_by(stranger.post(location(&reset), &[("password", PASSWORD)]).await).await
    }

    async fn of_portal(operator: &Operator, token: &str) -> Self {
        let stranger = Self::stranger(operator);
        stranger.admitted_by(stranger.get(&format!("/portal/enter?token={token}")).await).await
    }

    /// Takes the cookie that `answer` sets, and follows it to a page.
    async fn admitted_by(&self, mut answer: Answer) -> Self {
        location(&answer);
        let api = self.api.with("Cookie", between(answer.headers["set-cookie"].to_str().unwrap(), "", ";"));
        while answer.status == 303 {
            answer = api.get(location(&answer)).await;
        }
        Self { proof: between(&answer.text, r#"name="proof" value=""#, "\"").into(), api }
    }

    async fn get(&self, path: &str) -> Answer {
        self.api.get(path).await
    }

    async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Answer {
        let body = serde_html_form::to_string([&[("proof", &*self.proof)], fields].concat()).unwrap();
        self.api.send("POST", path, body).await
    }

    async fn sign_in(&self, email: &str, password: &str) -> Answer {
        self.post("/dashboard/sign-in", &[("email", email), ("password", password)]).await
    }

    async fn is_signed_in(&self) -> bool {
        self.get("/dashboard/account").await.status == 200
    }

    /// Returns the link to pass on.
    async fn invite(&self, app: &Application, email: &str, role: &str) -> String {
        let path = format!("/dashboard/apps/{}/members/invite", app.id);
        link_to("invitation", &self.post(&path, &[("email", email), ("role", role)]).await.text)
    }

    async fn join(&self, link: &str) -> Self {
        self.admitted_by(self.post(link, &[("name", "Someone"), ("password", PASSWORD)]).await).await
    }

    /// As an operator, finds the id of whoever has this address.
    async fn person(&self, email: &str) -> String {
        format!("person_{}", between(&self.get(&format!("/dashboard/people?q={email}")).await.text, "/person_", "\""))
    }

    /// As an operator, brings in a member with a verified address.
    async fn member(&self, t: &Operator, app: &Application, email: &str, role: &str) -> Self {
        let member = Self::stranger(t).join(&self.invite(app, email, role).await).await;
        location(&self.post(&format!("/dashboard/people/{}/verify", self.person(email).await), &[]).await);
        member
    }
}

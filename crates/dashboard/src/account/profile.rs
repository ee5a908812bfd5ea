//! One's own account: name, language, password and sessions.

use crate::{
    refusals::Result,
    view::{
        invitations::languages,
        parts::{Action, Tone, badge, table, time},
    },
    visit::Visit,
    visitors::SignedIn,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::account::{Person, Session};

pub async fn show(SignedIn(v, person): SignedIn) -> Result<Response> {
    let sessions = v.engine().sessions(&person).await?;
    let submit = async {
        let language = v.form.required("language")?;
        v.engine().update_profile(&person, v.form.text("name").into(), language).await?;
        Ok(v.see("/dashboard/account?done=saved"))
    };
    let page = v.form(submit, |form| {
        let fields = html! {
            (form.input("name", t!(v, "your-name")).value(&person.name).autocomplete("name"))
            (form.select("language", t!(v, "mail-language"), &languages(&v), person.language.into()))
        };
        let actions = html! {
            @if !person.verified && v.engine().sends_mail() {
                (Action::new(&v, v.href("/dashboard/account/verification"), t!(v, "send-verification")))
            }
            a.button href=(v.href("/dashboard/account/password")) { (t!(v, "change-password")) }
        };
        let end_all = Action::new(&v, v.href("/dashboard/account/sessions/end"), t!(v, "sign-out-everywhere"));
        let headings = [t!(v, "browser"), t!(v, "signed-in"), t!(v, "expires"), String::new()];
        v.sheet(t!(v, "your-account")).lead(address(&v, &person)).actions(actions).show(html! {
            (form.around(fields, t!(v, "save"), None))
            .subheading { h2 { (t!(v, "sessions")) } (end_all) }
            (table(headings, sessions.iter().map(|session| row(&v, session))))
        })
    });
    page.await
}

fn address(v: &Visit, person: &Person) -> Markup {
    html! { (person.email) " " (crate::view::parts::verification(v, person)) }
}

fn row(v: &Visit, session: &Session) -> [Markup; 4] {
    let last = html! {
        @if v.signed_in.as_ref().is_some_and(|(current, _)| current.id == session.id) {
            (badge(Tone::Busy, t!(v, "this-session")))
        } @else {
            (Action::new(v, v.href("/dashboard/account/sessions/end"), t!(v, "revoke"))
                .with("session", session.id).class("small"))
        }
    };
    let name = browser(&session.browser).unwrap_or_else(|| t!(v, "unknown-browser"));
    [html! { b title=(session.browser) { (name) } }, time(session.id.time()), time(session.expires_at()), last]
}

/// In this order, because each claims to be those that follow it too.
fn browser(agent: &str) -> Option<String> {
    let first = |names: &[&'static str]| names.iter().copied().find(|name| agent.contains(name));
    let name = first(&["Edg", "Firefox", "Chrome", "Safari"])?.replace("Edg", "Edge");
    let system = first(&["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"]);
    Some(system.map_or(name.clone(), |system| format!("{name} · {system}")))
}

pub async fn password(SignedIn(v, person): SignedIn) -> Result<Response> {
    let submit = async {
        let (old, new) = (v.form.raw("current").into(), v.form.raw("password").into());
        let session = v.engine().change_password(&person, old, new, v.browser.clone()).await?;
        Ok(v.see_with_session("/dashboard/account?done=password-changed", Some(&session)))
    };
    let page = v.form(submit, |form| {
        let current =
            form.input("current", t!(v, "current-password")).kind("password").autocomplete("current-password");
        let back = v.href("/dashboard/account");
        let form = form.around(html! { (current) (form.new_password()) }, t!(v, "change-password"), Some(back.clone()));
        v.sheet(t!(v, "change-password"))
            .back(back, t!(v, "your-account"))
            .lead(t!(v, "change-password-lead"))
            .show(form)
    });
    page.await
}

pub async fn send_verification(SignedIn(v, person): SignedIn) -> Result<Response> {
    v.engine().send_verification(&person).await?;
    Ok(v.see("/dashboard?done=verification-sent"))
}

pub async fn end_sessions(SignedIn(v, person): SignedIn) -> Result<Response> {
    let only = v.form.optional("session")?;
    v.engine().end_sessions(&person, only).await?;
    Ok(match only {
        Some(_) => v.see("/dashboard/account?done=revoked"),
        None => v.see_with_session("/dashboard/sign-in?done=signed-out", None),
    })
}

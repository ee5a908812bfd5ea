//! Signing in and out.

use crate::{refusals::Result, visit::Visit, visitors::SignedIn};
use axum::response::Response;
use maud::html;

/// Goes wherever the visitor most likely wants to be.
pub async fn home(SignedIn(v, person): SignedIn) -> Result<Response> {
    let path = match &v.engine().memberships(&person).await?[..] {
        _ if person.operator => "/dashboard/overview".into(),
        [(only, _)] => format!("/dashboard/apps/{}/webhooks", only.id),
        _ => "/dashboard/apps".into(),
    };
    Ok(v.see(&crate::visit::with_query(&path, [("done", v.query.raw("done"))])))
}

pub async fn sign_in(v: Visit) -> Result<Response> {
    let submit = async {
        let token =
            v.engine().sign_in(v.form.text("email"), v.form.raw("password").into(), v.browser.clone(), &v.mark).await?;
        // Only one of our own pages, so that a link can't use this one to lead elsewhere.
        let is_ours = |next: &&str| next.starts_with("/dashboard/") && next.bytes().all(|byte| byte.is_ascii_graphic());
        Ok(v.see_with_session(Some(v.query.text("next")).filter(is_ours).unwrap_or("/dashboard"), Some(&token)))
    };
    let page = v.form(submit, |form| {
        let fields = html! {
            (form.email())
            (form.input("password", t!(v, "password")).kind("password").autocomplete("current-password"))
        };
        let content = html! {
            (form.around(fields, t!(v, "sign-in"), None))
            p.aside { a href=(v.href("/dashboard/forgot")) { (t!(v, "forgot-password")) } }
            p.aside { (t!(v, "no-account")) }
        };
        v.card(t!(v, "sign-in-title"), content)
    });
    page.await
}

pub async fn by_link(v: Visit) -> Result<Response> {
    let token = v.engine().sign_in_by_link(v.query.text("token"), v.browser.clone()).await?;
    Ok(v.see_with_session("/dashboard", Some(&token)))
}

pub async fn sign_out(v: Visit) -> Result<Response> {
    if let Some((session, person)) = &v.signed_in {
        v.engine().end_sessions(person, Some(session.id)).await?;
    }
    Ok(v.see_with_session("/dashboard/sign-in?done=signed-out", None))
}

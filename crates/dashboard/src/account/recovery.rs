//! Ways back in for those who have lost their password.

use crate::{refusals::Result, visit::Visit};
use axum::response::Response;
use maud::html;
use recado_core::{
    account::{Purpose, Refusal},
    audit::Actor,
};
use recado_engine::{Caller, Error};

pub async fn forgot(v: Visit) -> Result<Response> {
    let submit = async {
        v.engine().send_reset(v.form.text("email")).await?;
        Ok(v.see("/dashboard/sign-in?done=reset-sent"))
    };
    let page = v.form(submit, |form| {
        let content = html! {
            @if v.engine().sends_mail() {
                p.lead { (t!(v, "forgot-lead")) }
                (form.around(html! { (form.email()) }, t!(v, "send-link"), None))
            } @else {
                p.lead { (t!(v, "forgot-no-mail")) }
            }
            p.aside { a href=(v.href("/dashboard/sign-in")) { (t!(v, "back-to-sign-in")) } }
            p.aside { a href=(v.href("/dashboard/recover")) { (t!(v, "have-admin-token")) } }
        };
        v.card(t!(v, "forgot-title"), content)
    });
    page.await
}

pub async fn reset(v: Visit) -> Result<Response> {
    let token = v.query.text("token");
    let link = v.engine().link(token, Purpose::Reset).await?;
    let submit = async {
        let session = v.engine().reset_password(token, v.form.raw("password").into(), v.browser.clone()).await?;
        Ok(v.see_with_session("/dashboard?done=password-changed", Some(&session)))
    };
    let page = v.form(submit, |form| {
        let fields =
            html! { input type="email" autocomplete="username" value=(link.email) hidden; (form.new_password()) };
        let form = form.around(fields, t!(v, "change-password"), None);
        v.card(t!(v, "reset-title"), html! { p.lead { (t!(v, "reset-lead", email = &link.email)) } (form) })
    });
    page.await
}

/// The last way in, where there is no mail server and no other operator.
pub async fn with_admin_token(v: Visit) -> Result<Response> {
    let submit = async {
        match v.engine().authenticate(v.form.text("token")).await {
            // Not an operator key: the account would outlast its revocation.
            Ok(Caller::AdminToken) => {}
            Ok(_) | Err(Error::Unauthorized) => return Err(Refusal::WrongCredentials.into()),
            Err(error) => return Err(error.into()),
        }
        let email = v.form.text("email");
        let token = v.engine().operator_token(Actor::Operator, (email, email), Purpose::Reset).await?;
        Ok(v.see(&format!("/dashboard/reset?token={token}")))
    };
    let page = v.form(submit, |form| {
        let fields = html! { (form.email()) (form.input("token", t!(v, "admin-token")).kind("password")) };
        let content = html! { p.lead { (t!(v, "recover-lead")) } (form.around(fields, t!(v, "continue"), None)) };
        v.card(t!(v, "recover-title"), content)
    });
    page.await
}

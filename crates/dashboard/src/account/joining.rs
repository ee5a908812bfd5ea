//! The links that bring someone in: the first run, an invitation, and verification.

use crate::{
    refusals::Result,
    view::{Form, invitations::seat_name},
    visit::Visit,
    visitors::SignedIn,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::account::Purpose;
use recado_engine::Newcomer;

fn newcomer(v: &Visit) -> Newcomer {
    let (name, password) = (v.form.text("name").into(), v.form.raw("password").into());
    Newcomer { name, password, language: v.words.0, browser: v.browser.clone() }
}

fn newcomer_fields(v: &Visit, form: &Form) -> Markup {
    html! { (form.input("name", t!(v, "your-name")).autocomplete("name")) (form.new_password()) }
}

pub async fn first_run(v: Visit) -> Result<Response> {
    let token = v.query.text("token");
    v.engine().link(token, Purpose::FirstRun).await?;
    let submit = async {
        let session = v.engine().create_first_operator(token, v.form.text("email"), newcomer(&v)).await?;
        Ok(v.see_with_session("/dashboard", Some(&session)))
    };
    let page = v.form(submit, |form| {
        let form = form.around(html! { (form.email()) (newcomer_fields(&v, form)) }, t!(v, "create-account"), None);
        v.card(t!(v, "first-run-title"), html! { p.lead { (t!(v, "first-run-lead")) } (form) })
    });
    page.await
}

pub async fn invitation(v: Visit) -> Result<Response> {
    let token = v.query.text("token");
    let invitation = v.engine().invitation(token).await?;
    let (email, seat) = (&invitation.link.email, invitation.seat);
    let invited = v.person().filter(|person| person.email == *email);
    if invitation.has_account && invited.is_none() {
        return Ok(v.see_sign_in());
    }
    let submit = async {
        let path = seat.app().map_or("/dashboard".into(), |app| format!("/dashboard/apps/{app}/webhooks"));
        Ok(match invited {
            Some(person) => v.engine().accept_invitation(token, person).await.map(|()| v.see(&path))?,
            None => v.see_with_session(&path, Some(&v.engine().accept_as_newcomer(token, newcomer(&v)).await?)),
        })
    };
    let page = v.form(submit, |form| {
        let fields = html! {
            @if invited.is_none() {
                // For password managers, which save the two together.
                input type="email" autocomplete="username" value=(email) hidden;
                (newcomer_fields(&v, form))
            }
        };
        let lead = t!(v, "invitation-lead", inviter = &invitation.inviter, email = email, role = seat_name(&v, seat));
        let place = invitation.application.as_ref().unwrap_or(&v.site.branding.name);
        let content = html! { p.lead { (lead) } (form.around(fields, t!(v, "accept-invitation"), None)) };
        v.card(t!(v, "invitation-title", place = place), content)
    });
    page.await
}

pub async fn verify(SignedIn(v, person): SignedIn) -> Result<Response> {
    let token = v.query.text("token");
    let link = v.engine().link(token, Purpose::Verification).await?;
    let submit = async {
        v.engine().verify_address(&person, token).await?;
        Ok(v.see("/dashboard?done=verified"))
    };
    let page = v.form(submit, |form| {
        let form = form.around(html! {}, t!(v, "verify-address"), None);
        v.card(t!(v, "verify-title"), html! { p.lead { (t!(v, "verify-lead", email = &link.email)) } (form) })
    });
    page.await
}

//! Everyone who has an account.

use crate::{
    refusals::Result,
    view::{
        Icon, Sheet, code, invitations,
        parts::{
            Action, Tone, add_button, badge, empty, facts, last_if_more, live, pager, search_box, table, time,
            verification,
        },
    },
    visit::Visit,
    visitors::Operator,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::account::{Person, Seat};

const LIST: &str = "/dashboard/people";

fn sheet(v: &Visit, title: impl Into<String>) -> Sheet<'_> {
    v.sheet(title).back(v.href(LIST), t!(v, "people"))
}

fn rank(v: &Visit, person: &Person) -> Markup {
    if person.operator { badge(Tone::Busy, t!(v, "role-operator")) } else { badge(Tone::Plain, t!(v, "customer")) }
}

pub async fn list(Operator(v, operator): Operator) -> Result<Response> {
    let page = v.engine().people(&operator, v.query.text("q"), v.names_window()?).await?;
    let invited = v.engine().invitations(&operator, None).await?;
    let row = |person: &Person| {
        let name =
            html! { a.row href=(v.href(&format!("{LIST}/{}", person.id))) { (person.name) } small { (person.email) } };
        [name, rank(&v, person), verification(&v, person), time(person.id.time())]
    };
    let content = html! {
        @if page.items.is_empty() {
            (empty(Icon::SEARCH, t!(v, "nothing-matches"), t!(v, "nothing-matches-next")))
        } @else {
            (table([t!(v, "name"), t!(v, "role"), t!(v, "email"), t!(v, "created")], page.items.iter().map(row)))
        }
        (pager(&v, last_if_more(&page).map(|person| &person.email)))
        (invitations::list(&v, &invited, Some(v.href("/dashboard/people/uninvite"))))
    };
    let add = add_button(v.href("/dashboard/people/invite"), t!(v, "invite-operator"));
    Ok(v.sheet(t!(v, "people")).lead(t!(v, "people-lead")).actions(add).show(html! {
        .filters { (search_box(&v, "q", t!(v, "start-of-address"), &[])) }
        (live("people", content))
    }))
}

pub async fn invite(Operator(v, operator): Operator) -> Result<Response> {
    let sheet = || sheet(&v, t!(v, "invite-operator")).lead(t!(v, "invite-operator-lead"));
    let submit = invitations::submit(&v, &operator, Seat::Operator, sheet(), LIST);
    v.form(submit, |form| sheet().show(invitations::form(&v, form, html! {}, v.href(LIST)))).await
}

pub async fn uninvite(Operator(v, operator): Operator) -> Result<Response> {
    v.engine().revoke_invitation(&operator, None, v.form.text("email")).await?;
    Ok(v.see(&format!("{LIST}?done=revoked")))
}

pub async fn show(Operator(v, operator): Operator) -> Result<Response> {
    let person = v.engine().person(&operator, v.id("person")?).await?;
    let memberships = v.engine().memberships(&person).await?;
    let action = |path, label| Action::new(&v, v.href(&format!("{LIST}/{}/{path}", person.id)), label);
    let actions = html! {
        @if !person.verified { (action("verify", t!(v, "mark-verified"))) }
        (action("reset", t!(v, "make-reset-link")))
        @if person.id != operator.id {
            (action("delete", t!(v, "delete-account"))
                .asking(t!(v, "delete-question", name = &person.name), t!(v, "delete-account-consequence")))
        }
    };
    let rows = memberships.iter().map(|(app, role)| {
        let name =
            html! { a.row href=(v.href(&format!("/dashboard/apps/{}/members", app.id))) { (app.settings.name) } };
        [name, html! { (v.words.of("role", *role)) }]
    });
    Ok(sheet(&v, &person.name).badge(rank(&v, &person)).actions(actions).show(html! {
        (facts([
            (t!(v, "email"), html! { (person.email) " " (verification(&v, &person)) }),
            (t!(v, "created"), time(person.id.time())),
        ]))
        @if !memberships.is_empty() { h2 { (t!(v, "applications")) } (table([t!(v, "name"), t!(v, "role")], rows)) }
    }))
}

pub async fn verify(Operator(v, operator): Operator) -> Result<Response> {
    let id = v.id("person")?;
    v.engine().vouch_for(&operator, id).await?;
    Ok(v.see(&format!("{LIST}/{id}?done=verified")))
}

pub async fn reset(Operator(v, operator): Operator) -> Result<Response> {
    let id = v.id("person")?;
    let link = v.site.url(&format!("/dashboard/reset?token={}", v.engine().reset_token(&operator, id).await?));
    let done = v.href(&format!("{LIST}/{id}"));
    Ok(sheet(&v, t!(v, "make-reset-link")).show(html! {
        .narrow data-address=(done) {
            (code::shown_once(&v, t!(v, "reset-link"), &link, t!(v, "reset-link-advice")))
            (invitations::reach(&v))
            a.button.primary href=(done) { (t!(v, "finish")) }
        }
    }))
}

pub async fn delete(Operator(v, operator): Operator) -> Result<Response> {
    v.engine().delete_person(&operator, v.id("person")?).await?;
    Ok(v.see(&format!("{LIST}?done=deleted")))
}

//! An application's members and invitations.

use crate::{
    refusals::Result,
    view::{
        Choice, Form, Icon, invitations,
        parts::{Action, add_button, empty, live, table, verification},
    },
    visit::Visit,
    visitors::InApp,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{
    account::{Permission, Person, Role, Seat, Standing},
    id::PersonId,
};
use recado_engine::Error;
use strum::VariantArray;

pub async fn list(app: InApp) -> Result<Response> {
    let members = app.engine().members(&app.admission).await?;
    let invited = app.engine().invitations(app.member()?, Some(app.admission.app.id)).await?;
    let may_change = app.may(Permission::ChangeMembers);
    let row = |(person, role): &(Person, Role)| {
        let buttons = html! {
            @if app.admission.standing == Standing::Operator {
                a.button.small href=(app.href(&format!("/dashboard/people/{}", person.id))) { (t!(app, "account")) }
            }
            @if may_change { a.button.small href=(app.link(&format!("/members/{}", person.id))) { (t!(app, "edit")) } }
        };
        let name = html! { b { (person.name) } small { (person.email) } };
        [name, html! { (app.words.of("role", *role)) }, verification(&app, person), buttons]
    };
    let content = html! {
        @if members.is_empty() {
            (empty(Icon::PEOPLE, t!(app, "no-members"), t!(app, "no-members-next")))
        } @else {
            (table([t!(app, "name"), t!(app, "role"), t!(app, "email"), String::new()], members.iter().map(row)))
        }
        (invitations::list(&app, &invited, may_change.then(|| app.link("/members/uninvite"))))
    };
    let add = html! { @if may_change { (add_button(app.link("/members/invite"), t!(app, "invite-member"))) } };
    Ok(app.sheet(t!(app, "members")).lead(t!(app, "members-lead")).actions(add).show(live("members", content)))
}

fn roles(v: &Visit, form: &Form, chosen: Role) -> Markup {
    let choice = |&role: &Role| Choice::new(<&str>::from(role), v.words.of("role", role)).hint(v.words.of("may", role));
    let choices: Vec<_> = Role::VARIANTS.iter().map(choice).collect();
    form.choices(("radio", "role"), t!(v, "role"), &choices, &[chosen.into()])
}

pub async fn invite(app: InApp) -> Result<Response> {
    app.tenant(Permission::ChangeMembers)?;
    let usual = if app.engine().members(&app.admission).await?.is_empty() { Role::Owner } else { Role::Developer };
    let sheet = || app.sheet(t!(app, "invite-member")).back(app.link("/members"), t!(app, "members"));
    let submit = async {
        let seat = Seat::Member(app.admission.app.id, app.form.required("role")?);
        invitations::submit(&app, app.member()?, seat, sheet(), &app.at("/members")).await
    };
    app.form(submit, |form| sheet().show(invitations::form(&app, form, roles(&app, form, usual), app.link("/members"))))
        .await
}

pub async fn uninvite(app: InApp) -> Result<Response> {
    let id = app.tenant(Permission::ChangeMembers)?.app;
    app.engine().revoke_invitation(app.member()?, Some(id), app.form.text("email")).await?;
    Ok(app.go("/members?done=revoked"))
}

pub async fn edit(app: InApp) -> Result<Response> {
    let (tenant, id) = (app.tenant(Permission::ChangeMembers)?, app.id::<PersonId>("person")?);
    let members = app.engine().members(&app.admission).await?;
    let (person, role) = members.iter().find(|(person, _)| person.id == id).ok_or(Error::NotFound("member"))?;
    let submit = async {
        app.engine().set_role(app.member()?, tenant.app, id, Some(app.form.required("role")?)).await?;
        Ok(app.go("/members?done=saved"))
    };
    let page = app.form(submit, |form| {
        let remove = Action::new(&app, app.link(&format!("/members/{id}/remove")), t!(app, "remove-member"));
        let remove = remove.asking(t!(app, "remove-question", name = &person.name), t!(app, "remove-consequence"));
        let sheet = app.sheet(&person.name).back(app.link("/members"), t!(app, "members")).lead(&person.email);
        let form = form.around(roles(&app, form, *role), t!(app, "save"), Some(app.link("/members")));
        sheet.actions(html! { (remove) }).show(form)
    });
    page.await
}

pub async fn remove(app: InApp) -> Result<Response> {
    let (by, id) = (app.member()?, app.id("person")?);
    app.engine().set_role(by, app.admission.app.id, id, None).await?;
    Ok(if by.id == id { app.see("/dashboard") } else { app.go("/members?done=removed") })
}

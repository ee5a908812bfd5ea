//! All applications for an operator, and their own for anyone else.

use crate::{
    customer::{application_fields, read_application},
    refusals::Result,
    view::{
        Icon,
        parts::{add_button, empty, live, pager, search_box, table, time},
    },
    visit::Visit,
    visitors::{Operator, SignedIn},
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{
    account::Person,
    application::{AppSettings, Application},
    id::AppId,
};

fn name(v: &Visit, app: &Application) -> Markup {
    html! { a.row href=(v.href(&format!("/dashboard/apps/{}/webhooks", app.id))) { (app.settings.name) } }
}

pub async fn list(SignedIn(v, person): SignedIn) -> Result<Response> {
    if !person.operator {
        return own(&v, &person).await;
    }
    let text = v.query.text("q");
    let (apps, next) = v.engine().find_applications(text, v.window::<AppId>()?.map(Into::into)).await?;
    let row = |app: &Application| {
        let ids = html! { code.muted { (app.id) } @if let Some(uid) = &app.settings.uid { small { (uid) } } };
        [name(&v, app), ids, html! { (v.words.of("profile", app.settings.usual_profile())) }, time(app.id.time())]
    };
    let content = html! {
        @if !apps.is_empty() {
            (table([t!(v, "name"), t!(v, "id"), t!(v, "signature"), t!(v, "created")], apps.iter().map(row)))
        } @else if text.is_empty() {
            (empty(Icon::APPS, t!(v, "no-applications"), t!(v, "no-applications-next")))
        } @else if next.is_some() {
            (empty(Icon::SEARCH, t!(v, "nothing-matches"), t!(v, "search-further")))
        } @else {
            (empty(Icon::SEARCH, t!(v, "nothing-matches"), t!(v, "nothing-matches-next")))
        }
        (pager(&v, next))
    };
    let sheet = v.sheet(t!(v, "applications")).lead(t!(v, "applications-lead"));
    Ok(sheet.actions(add_button(v.href("/dashboard/apps/new"), t!(v, "add-application"))).show(html! {
        .filters { (search_box(&v, "q", t!(v, "name-or-uid"), &[])) }
        (live("applications", content))
    }))
}

async fn own(v: &Visit, person: &Person) -> Result<Response> {
    let memberships = v.engine().memberships(person).await?;
    let rows = memberships.iter().map(|(app, role)| [name(v, app), html! { (v.words.of("role", *role)) }]);
    Ok(v.sheet(t!(v, "applications")).show(match memberships.is_empty() {
        true => empty(Icon::APPS, t!(v, "no-memberships"), t!(v, "no-memberships-next")),
        false => table([t!(v, "name"), t!(v, "role")], rows),
    }))
}

pub async fn create(Operator(v, operator): Operator) -> Result<Response> {
    let submit = async {
        let mut settings = AppSettings::default();
        read_application(&v)?(&mut settings);
        let app = v.engine().add_application(&operator, settings).await?;
        Ok(v.see(&format!("/dashboard/apps/{}/members?done=application-added", app.id)))
    };
    let page = v.form(submit, |form| {
        let (back, fields) = (v.href("/dashboard/apps"), application_fields(&v, form, &AppSettings::default()));
        let form = form.around(fields, t!(v, "add-application"), Some(back.clone()));
        v.sheet(t!(v, "add-application")).back(back, t!(v, "applications")).show(form)
    });
    page.await
}

//! The settings of an application, which an operator may change.

use crate::{
    refusals::Result,
    view::{
        Choice, Form,
        parts::{Action, facts, time},
    },
    visit::Visit,
    visitors::InApp,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{account::Permission, application::AppSettings, profile::Profile};

pub fn application_fields(v: &Visit, form: &Form, old: &AppSettings) -> Markup {
    let profile = |profile: Profile| Choice::new(<&str>::from(profile), v.words.of("profile", profile));
    let automatic = Choice::new("", t!(v, "automatic-profile")).hint(t!(v, "automatic-profile-hint"));
    let profiles = [automatic, profile(Profile::Standard), profile(Profile::Partner)];
    let rate = old.throttle_rate.map(|rate| rate.to_string()).unwrap_or_default();
    html! {
        (form.input("name", t!(v, "name")).value(&old.name))
        (form.input("uid", t!(v, "uid")).value(old.uid.clone().unwrap_or_default()).hint(t!(v, "uid-hint")).optional())
        (form.input("throttleRate", t!(v, "rate-limit")).value(rate).hint(t!(v, "rate-limit-hint")).optional())
        (form.choices(("radio", "defaultProfile"), t!(v, "default-profile"), &profiles,
            &[old.default_profile.map_or("", Into::into)]))
    }
}

/// What the form says, as an edit that leaves the other settings alone.
pub fn read_application(v: &Visit) -> Result<impl FnOnce(&mut AppSettings) + use<>> {
    let form = &v.form;
    let typed = (
        form.text("name").into(),
        form.optional("uid")?,
        form.optional("throttleRate")?,
        form.optional("defaultProfile")?,
    );
    Ok(move |it: &mut AppSettings| (it.name, it.uid, it.throttle_rate, it.default_profile) = typed)
}

pub async fn edit(app: InApp) -> Result<Response> {
    let (tenant, application) = (app.tenant(Permission::ChangeApplication)?, &app.admission.app);
    let submit = async {
        let edit = read_application(&app)?;
        let update = app.engine().update_application(tenant, |settings| {
            edit(settings);
            Ok(())
        });
        update.await?;
        Ok(app.go("/settings?done=saved"))
    };
    let page = app.form(submit, |form| {
        let question = t!(app, "delete-question", name = &application.settings.name);
        let delete = Action::new(&app, app.link("/settings/delete"), t!(app, "delete-application"));
        let delete = delete.asking(question, t!(app, "delete-application-consequence"));
        app.sheet(t!(app, "settings")).actions(html! { (delete) }).show(html! {
            (facts([
                (t!(app, "id"), html! { code { (application.id) } }),
                (t!(app, "created"), time(application.id.time()))
            ]))
            (form.around(application_fields(&app, form, &application.settings), t!(app, "save"), None))
        })
    });
    page.await
}

pub async fn delete(app: InApp) -> Result<Response> {
    app.engine().delete_application(app.tenant(Permission::ChangeApplication)?).await?;
    Ok(app.see("/dashboard/apps?done=deleted"))
}

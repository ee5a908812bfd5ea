//! An application's API keys.

use crate::{
    refusals::Result,
    view::{
        keys::{self, Key},
        parts::add_button,
    },
    visitors::InApp,
};
use axum::response::Response;
use maud::html;
use recado_core::{
    access::{AppKey, Scope},
    account::Permission,
    id::KeyId,
};
use strum::VariantArray;

pub async fn list(app: InApp) -> Result<Response> {
    let page = app.engine().keys(app.tenant(Permission::ViewAccount)?, app.window::<KeyId>()?.map(Into::into)).await?;
    let page = page.map(|AppKey { id, name, scopes, .. }| Key { id, name, scopes });
    let may_change = app.may(Permission::ChangeKeys);
    let add = html! {
        a.button href=(app.href("/dashboard/reference")) { (t!(app, "api-reference")) }
        @if may_change { (add_button(app.link("/keys/new"), t!(app, "create-key"))) }
    };
    let list = keys::list(&app, &page, may_change.then(|| app.link("/keys/revoke")), t!(app, "no-api-keys-next"));
    Ok(app.sheet(t!(app, "api-keys")).lead(t!(app, "api-keys-lead")).actions(add).show(list))
}

pub async fn create(app: InApp) -> Result<Response> {
    let tenant = app.tenant(Permission::ChangeKeys)?;
    let sheet = |title| app.sheet(title).back(app.link("/keys"), t!(app, "api-keys"));
    let submit = async {
        let (name, scopes) = (app.form.text("name").into(), keys::chosen_scopes(&app, Scope::VARIANTS)?);
        let (_, key) = app.engine().create_key(tenant, name, scopes).await?;
        Ok(sheet(t!(app, "key-created")).show(keys::created(&app, &key, app.link("/keys"))))
    };
    app.form(submit, |form| {
        sheet(t!(app, "create-key")).show(keys::form(&app, form, Scope::VARIANTS, app.link("/keys")))
    })
    .await
}

pub async fn revoke(app: InApp) -> Result<Response> {
    app.engine().revoke_key(app.tenant(Permission::ChangeKeys)?, app.form.required("key")?).await?;
    Ok(app.go("/keys?done=revoked"))
}

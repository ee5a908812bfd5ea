//! The operator's keys.

use crate::{
    refusals::Result,
    view::{
        keys::{self, Key},
        parts::add_button,
    },
    visitors::Operator,
};
use axum::response::Response;
use recado_core::{
    access::{OperatorKey, OperatorScope},
    id::KeyId,
};
use strum::VariantArray;

const LIST: &str = "/dashboard/keys";

pub async fn list(Operator(v, _): Operator) -> Result<Response> {
    let page = v.engine().operator_keys(v.window::<KeyId>()?.map(Into::into)).await?;
    let page = page.map(|OperatorKey { id, name, scopes }| Key { id, name, scopes });
    let list = keys::list(&v, &page, Some(v.href("/dashboard/keys/revoke")), t!(v, "no-operator-keys-next"));
    let add = add_button(v.href("/dashboard/keys/new"), t!(v, "create-key"));
    Ok(v.sheet(t!(v, "operator-keys")).lead(t!(v, "operator-keys-lead")).actions(add).show(list))
}

pub async fn create(Operator(v, operator): Operator) -> Result<Response> {
    let sheet = |title| v.sheet(title).back(v.href(LIST), t!(v, "operator-keys"));
    let submit = async {
        let (name, scopes) = (v.form.text("name").into(), keys::chosen_scopes(&v, OperatorScope::VARIANTS)?);
        let (_, key) = v.engine().create_operator_key(operator.actor(), name, scopes).await?;
        Ok(sheet(t!(v, "key-created")).show(keys::created(&v, &key, v.href(LIST))))
    };
    v.form(submit, |form| sheet(t!(v, "create-key")).show(keys::form(&v, form, OperatorScope::VARIANTS, v.href(LIST))))
        .await
}

pub async fn revoke(Operator(v, operator): Operator) -> Result<Response> {
    v.engine().revoke_operator_key(operator.actor(), v.form.required("key")?).await?;
    Ok(v.see(&format!("{LIST}?done=revoked")))
}

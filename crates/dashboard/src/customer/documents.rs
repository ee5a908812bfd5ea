//! Documents, and the callback that tells of them.

use super::endpoints::{address, state};
use crate::{
    refusals::Result,
    view::{
        Icon, code,
        parts::{Tone, add_button, badge, empty, facts, last_if_more, live, pager, table, time},
    },
    visitors::InApp,
};
use axum::{body::Body, response::Response};
use maud::{Markup, html};
use recado_core::{
    account::Permission,
    document::{Document, Status},
    endpoint::Endpoint,
    id::Position,
};
use recado_engine::Error;

async fn current_callback(app: &InApp) -> Result<Option<Endpoint>> {
    match app.engine().callback(app.tenant(Permission::ViewWebhooks)?).await {
        Err(Error::NotFound(_)) => Ok(None),
        other => Ok(Some(other?)),
    }
}

pub async fn list(app: InApp) -> Result<Response> {
    let (callback, edit) = (current_callback(&app).await?, app.link("/documents/callback"));
    let may_edit = app.may(Permission::ChangeWebhooks) && app.may(Permission::RotateSecrets);
    let client = (t!(app, "client-id"), html! { code { (app.admission.app.settings.client_id) } });
    let content = html! {
        .subheading {
            h2 { (t!(app, "callback")) }
            @match (may_edit, &callback) {
                (true, Some(_)) => a.button href=(edit) { (t!(app, "edit")) },
                (true, None) => (add_button(edit, t!(app, "set-callback"))),
                _ => {},
            }
        }
        @match &callback {
            Some(it) => (facts([
                (t!(app, "callback-url"), html! {
                    a href=(app.endpoint_link(it.id, "")) { (address(&app, it)) } " " (state(&app, it))
                }),
                (t!(app, "master-key"), html! { (t!(app, "master-key-set")) }),
                client,
            ])),
            None => { p.lead { (t!(app, "no-callback")) } (facts([client])) },
        }
        @if app.may(Permission::ViewAccount) {
            h2 { (t!(app, "sent-documents")) }
            (live("documents", documents(&app).await?))
        }
    };
    Ok(app.sheet(t!(app, "documents")).lead(t!(app, "documents-lead")).show(content))
}

async fn documents(app: &InApp) -> Result<Markup> {
    let window = app.window::<Position>()?.map(Into::into);
    let page = app.engine().documents(app.tenant(Permission::ViewAccount)?, window).await?;
    let row = |(_, it): &(_, Document)| {
        let tone = match it.status {
            Status::Completed => Tone::Good,
            Status::Error => Tone::Bad,
            Status::Deleted => Tone::Plain,
            Status::Pending | Status::Processing => Tone::Busy,
        };
        let name = it.content.as_ref().and_then(|file| file.file_name.as_ref());
        let result = it.result.as_ref().filter(|_| it.status == Status::Completed);
        [
            html! { code { (it.id) } @if let Some(name) = name { small { (name) } } },
            html! {
                (badge(tone, app.words.of("document-status", &*it.status.to_string())))
                @if let Some(message) = &it.status_message { small { (message) } }
            },
            time(it.created_at),
            time(it.expires_at),
            html! {
                @if result.is_some() {
                    a.button.small href=(app.link(&format!("/documents/{}/result", it.id))) download {
                        (t!(app, "result"))
                    }
                }
            },
        ]
    };
    let headings = [t!(app, "document"), t!(app, "status"), t!(app, "created"), t!(app, "expires"), String::new()];
    Ok(html! {
        @if page.items.is_empty() {
            (empty(Icon::FILE, t!(app, "no-documents"), t!(app, "no-documents-next")))
        } @else {
            (table(headings, page.items.iter().map(row)))
        }
        (pager(app, last_if_more(&page).map(|(position, _)| position)))
    })
}

pub async fn result(app: InApp) -> Result<Response> {
    let (tenant, id) = (app.tenant(Permission::ViewAccount)?, app.id("document")?);
    let file = app.engine().document_result(tenant, id).await?;
    // A subtype that is one plain word, as in `application/pdf`, makes a fair extension.
    let subtype = file.content_type.split(['/', ';']).nth(1).filter(|it| it.bytes().all(|b| b.is_ascii_alphanumeric()));
    let name = format!("{id}.{}", subtype.map_or("bin", |it| if it == "plain" { "txt" } else { it }));
    Ok(code::download(&name, Body::from_stream(app.engine().read_file(file.blob).await?)))
}

pub async fn callback(app: InApp) -> Result<Response> {
    let tenant = app.tenant(Permission::ChangeWebhooks).and(app.tenant(Permission::RotateSecrets))?;
    let old = current_callback(&app).await?;
    let submit = async {
        let url: String = app.form.required("url")?;
        match (&old, app.form.raw("masterKey")) {
            (Some(old), "") => {
                let id = old.id.to_string();
                let keep_key = app.engine().update_endpoint(tenant, &id, |endpoint| {
                    endpoint.confidential.url = url;
                    Ok(())
                });
                keep_key.await?
            }
            (_, key) => app.engine().set_callback(tenant, url, key).await?,
        };
        Ok(app.go("/documents?done=saved"))
    };
    let page = app.form(submit, |form| {
        let url = form.input("url", t!(app, "callback-url")).kind("url").example("https://example.com/callback");
        let key = form.input("masterKey", t!(app, "master-key"));
        let fields = html! {
            @match &old {
                Some(old) => {
                    (url.value(&old.confidential.masked_url))
                    (key.hint(t!(app, "master-key-keep")).optional())
                },
                None => { (url) (key.hint(t!(app, "master-key-hint"))) },
            }
        };
        let form = form.around(fields, t!(app, "save"), Some(app.link("/documents")));
        let sheet = app.sheet(t!(app, "callback")).back(app.link("/documents"), t!(app, "documents"));
        sheet.lead(t!(app, "callback-lead")).show(form)
    });
    page.await
}

//! Adding and editing an endpoint.

use super::{catalogue, endpoints::chosen_types, secret};
use crate::{
    refusals::Result,
    view::{Choice, Form},
    visit::Visit,
    visitors::InApp,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{
    account::Permission,
    endpoint::{Endpoint, EndpointSettings},
    input::Invalid,
    profile::Profile,
};
use recado_engine::NewEndpoint;

/// What the form says.
struct Typed {
    url: String,
    description: String,
    event_types: Option<Vec<String>>,
}

impl Typed {
    fn read(v: &Visit, is_feed: bool) -> Result<Self> {
        let event_types = match v.form.text("events") {
            "all" => None,
            "some" => Some(v.form.all("eventTypes").into_iter().map(String::from).collect()),
            _ => return Err(Invalid::new("events", "is required").into()),
        };
        Ok(Self {
            url: if is_feed { String::new() } else { v.form.required("url")? },
            description: v.form.text("description").into(),
            event_types,
        })
    }
}

pub async fn add(app: InApp) -> Result<Response> {
    let (tenant, profile) = (app.tenant(Permission::ChangeWebhooks)?, app.admission.app.settings.usual_profile());
    let types = catalogue::choices(&app, profile).await?;
    let submit = async {
        let Typed { url, description, event_types } = Typed::read(&app, false)?;
        let settings = EndpointSettings { description, event_types, ..Default::default() };
        let new = NewEndpoint { profile, url, settings, ..Default::default() };
        let endpoint = app.engine().create_endpoint(tenant, new).await?;
        Ok(secret::show(&app, t!(app, "endpoint-added"), &endpoint, &endpoint.confidential.secrets.current))
    };
    let page = app.form(submit, |form| {
        let back = app.link("/webhooks");
        let form = form.around(fields(&app, form, profile, &types, None), t!(app, "add-endpoint"), Some(back.clone()));
        app.sheet(t!(app, "add-endpoint")).back(back, t!(app, "webhooks")).lead(t!(app, "add-endpoint-lead")).show(form)
    });
    page.await
}

pub async fn edit(app: InApp) -> Result<Response> {
    let (tenant, endpoint) = (app.tenant(Permission::ChangeWebhooks)?, app.endpoint().await?);
    let mut types = catalogue::choices(&app, endpoint.profile).await?;
    // A type that has left the catalogue stays until it is unticked.
    for name in endpoint.settings.event_types.iter().flatten() {
        if types.iter().all(|choice| choice.value != *name) {
            types.push(Choice::new(name, name));
        }
    }
    let submit = async {
        let (Typed { url, description, event_types }, id) =
            (Typed::read(&app, endpoint.settings.feed)?, endpoint.id.to_string());
        // Only the form of an endpoint that has a filter has this field.
        let filter = app.form.all("filter").first().map(|text| text.trim().to_owned());
        let update = app.engine().update_endpoint(tenant, &id, |Endpoint { settings, confidential, .. }| {
            (confidential.url, settings.description, settings.event_types) = (url, description, event_types);
            if let Some(filter) = filter {
                settings.filter = Some(filter).filter(|it| !it.is_empty());
            }
            Ok(())
        });
        update.await?;
        Ok(app.go(&format!("/webhooks/{id}?done=saved")))
    };
    let page = app.form(submit, |form| {
        let fields = fields(&app, form, endpoint.profile, &types, Some(&endpoint));
        let form = form.around(fields, t!(app, "save"), Some(app.endpoint_link(endpoint.id, "")));
        app.endpoint_sheet(&endpoint, t!(app, "edit-endpoint")).show(form)
    });
    page.await
}

fn fields(v: &Visit, form: &Form, profile: Profile, types: &[Choice], old: Option<&Endpoint>) -> Markup {
    let chosen: Option<Vec<_>> = old.and_then(chosen_types).map(|types| types.iter().map(String::as_str).collect());
    let all = if profile == Profile::Partner { t!(v, "all-fiscal-events-hint") } else { t!(v, "all-events-hint") };
    let breadth = [
        Choice::new("all", t!(v, "all-events")).hint(all),
        Choice::new("some", t!(v, "chosen-events")).hint(t!(v, "chosen-events-hint")),
    ];
    let (url, description) =
        old.map(|it| (&*it.confidential.masked_url, &*it.settings.description)).unwrap_or_default();
    html! {
        @if !old.is_some_and(|it| it.settings.feed) {
            (form.input("url", t!(v, "endpoint-url")).kind("url").value(url).hint(t!(v, "endpoint-url-hint"))
                .example("https://example.com/webhooks"))
        }
        (form.input("description", t!(v, "name")).value(description).optional())
        (form.choices(("radio", "events"), t!(v, "events-to-send"), &breadth[..1 + types.len().min(1)],
            &[if chosen.is_some() { "some" } else { "all" }]))
        .when-some {
            (form.choices(("checkbox", "eventTypes"), t!(v, "event-types"), types, &chosen.unwrap_or_default()))
        }
        @if let Some(filter) = old.and_then(|it| it.settings.filter.as_ref()) {
            (form.input("filter", t!(v, "filter")).value(filter).hint(t!(v, "filter-hint")).optional())
        }
    }
}

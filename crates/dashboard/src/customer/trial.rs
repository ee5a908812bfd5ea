//! Sending a test event to one endpoint.

use super::catalogue;
use crate::{refusals::Result, view::Choice, visitors::InApp};
use axum::response::Response;
use maud::html;
use recado_core::{
    account::Permission,
    endpoint::Endpoint,
    fiscal::{self, Account, Environment},
    id::DeliveryId,
    page::Window,
    profile::Profile,
};
use recado_engine::{Example, PING, Tenant};
use strum::VariantArray;

/// A partner with more accounts than this can type the id of any other.
const MOST_LISTED: usize = 500;

pub async fn send(app: InApp) -> Result<Response> {
    let (tenant, endpoint) = (app.tenant(Permission::Send)?, app.endpoint().await?);
    match endpoint.profile == Profile::Partner && app.admission.app.settings.fiscal {
        true => for_account(&app, tenant, &endpoint).await,
        false => of_type(&app, tenant, &endpoint).await,
    }
}

fn sent(app: &InApp, id: DeliveryId) -> Response {
    app.go(&format!("/webhooks/{}?delivery={id}&done=test-sent", id.endpoint))
}

async fn for_account(app: &InApp, tenant: &Tenant, endpoint: &Endpoint) -> Result<Response> {
    let accounts = app.engine().accounts(tenant, Window { after: None, descending: true, limit: MOST_LISTED }).await?;
    let submit = async {
        let account = app.form.optional("otherAccount")?.map_or_else(|| app.form.required("account"), Ok)?;
        let about = (account, app.form.required("environment")?);
        Ok(sent(app, app.engine().send_test(tenant, &endpoint.id.to_string(), about).await?))
    };
    let page = app.form(submit, |form| {
        let account = |(_, Account { id, external_tenant_id, rnc, name }): &(_, Account)| {
            let names: Vec<_> = name.iter().chain(rnc).chain([external_tenant_id]).map(String::as_str).collect();
            Choice::new(id.to_string(), names.join(" · "))
        };
        let environment = |name: String| Choice::new(&name, app.words.of("environment", &*name));
        let environments: Vec<_> = Environment::VARIANTS.iter().map(ToString::to_string).map(environment).collect();
        let fields = html! {
            (form.select("account", t!(app, "fiscal-account"),
                &accounts.items.iter().map(account).collect::<Vec<_>>(), ""))
            @if accounts.more { (form.input("otherAccount", t!(app, "other-fiscal-account")).optional()) }
            (form.choices(("radio", "environment"), t!(app, "environment"), &environments, &["certecf"]))
        };
        let form = form.around(fields, t!(app, "send-test"), Some(app.endpoint_link(endpoint.id, "")));
        app.endpoint_sheet(endpoint, t!(app, "send-test")).lead(t!(app, "fiscal-test-lead")).show(form)
    });
    page.await
}

async fn of_type(app: &InApp, tenant: &Tenant, endpoint: &Endpoint) -> Result<Response> {
    let mut types = vec![Choice::new(PING, t!(app, "plain-ping"))];
    let with_example = catalogue::all(app).await?.into_iter().filter(|it| it.settings.example(0).is_some());
    let is_heard = |name: &String| endpoint.settings.event_types.as_ref().is_none_or(|names| names.contains(name));
    let is_by_facts_alone = |name: &str| app.admission.app.settings.fiscal && fiscal::EVENT_TYPES.contains(&name);
    let sendable = with_example.filter(|it| is_heard(&it.name) && !is_by_facts_alone(&it.name));
    types.extend(sendable.map(|it| Choice::new(&it.name, &it.name)));
    let submit = async {
        let message = app
            .engine()
            .send_example(tenant, &endpoint.id.to_string(), app.form.text("eventType"), Example::Numbered(0))
            .await?;
        Ok(sent(app, DeliveryId { message: message.id, endpoint: endpoint.id }))
    };
    let page = app.form(submit, |form| {
        let fields = form.select("eventType", t!(app, "event-type"), &types, PING);
        let form = form.around(fields, t!(app, "send-test"), Some(app.endpoint_link(endpoint.id, "")));
        app.endpoint_sheet(endpoint, t!(app, "send-test")).lead(t!(app, "example-test-lead")).show(form)
    });
    page.await
}

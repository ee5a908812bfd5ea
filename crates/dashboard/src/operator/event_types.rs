//! The catalogue, as the operator keeps it.

use crate::{
    customer::description,
    refusals::Result,
    view::{
        Choice, Form, Icon,
        parts::{Tone, add_button, badge, empty, last_if_more, live, pager, table, time},
    },
    visit::{Visit, with_query},
    visitors::Operator,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{
    account::Person,
    event_type::{EventType, EventTypeSettings},
    input,
};

const LIST: &str = "/dashboard/event-types";
/// The version whose schema the form edits, and whose example customers see. The API keeps the others.
const VERSION: &str = "1";

pub async fn list(Operator(v, _): Operator) -> Result<Response> {
    let page = v.engine().event_types(true, v.names_window()?, None).await?;
    let row = |it: &EventType| {
        let href = v.href(&with_query("/dashboard/event-types/edit", [("name", &*it.name)]));
        let state = match it.settings {
            EventTypeSettings { archived: true, .. } => badge(Tone::Plain, t!(v, "archived")),
            EventTypeSettings { deprecated: true, .. } => badge(Tone::Warn, t!(v, "deprecated")),
            _ => badge(Tone::Good, t!(v, "in-use")),
        };
        [html! { a.row href=(href) { code { (it.name) } } small { (description(&v, it)) } }, state, time(it.updated_at)]
    };
    let add = add_button(v.href("/dashboard/event-types/new"), t!(v, "add-event-type"));
    let content = html! {
        @if page.items.is_empty() {
            (empty(Icon::BOLT, t!(v, "no-event-types"), t!(v, "no-event-types-next")))
        } @else {
            (table([t!(v, "event-type"), t!(v, "status"), t!(v, "updated")], page.items.iter().map(row)))
        }
        (pager(&v, last_if_more(&page).map(|it| &it.name)))
    };
    Ok(v.sheet(t!(v, "event-types")).lead(t!(v, "event-types-lead")).actions(add).show(live("types", content)))
}

fn fields(v: &Visit, form: &Form, old: &EventTypeSettings) -> Markup {
    let schema = old.schemas.as_ref().and_then(|schemas| schemas.get(VERSION));
    let flags = [
        Choice::new("deprecated", t!(v, "deprecated")).hint(t!(v, "deprecated-hint")),
        Choice::new("archived", t!(v, "archived")).hint(t!(v, "archived-hint")),
    ];
    let set = [("deprecated", old.deprecated), ("archived", old.archived)];
    let set: Vec<_> = set.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)).collect();
    html! {
        (form.input("description", t!(v, "description")).value(&old.description).optional())
        (form.input("schemas", t!(v, "schema")).kind("area")
            .value(schema.map(|it| format!("{it:#}")).unwrap_or_default())
            .hint(t!(v, "schema-hint")).example(r#"{"type": "object", "examples": [{"total": 1180}]}"#).optional())
        (form.choices(("checkbox", "flags"), t!(v, "status"), &flags, &set))
    }
}

/// Stores what the form says, and keeps the `old` settings that it has no field for.
async fn save(v: &Visit, operator: &Person, name: &str, old: Option<&EventTypeSettings>) -> Result<Response> {
    let mut settings = old.cloned().unwrap_or_default();
    let mut schemas = settings.schemas.take().unwrap_or_default();
    match v.form.text("schemas") {
        "" => schemas.remove(VERSION),
        text => schemas.insert(VERSION.into(), input::json(text.as_bytes()).map_err(|it| it.within("schemas"))?),
    };
    settings.schemas = Some(schemas).filter(|schemas| !schemas.is_empty());
    settings.description = v.form.text("description").into();
    [settings.deprecated, settings.archived] = ["deprecated", "archived"].map(|it| v.form.all("flags").contains(&it));
    v.engine().save_event_type(operator, (name.into(), settings), old.is_some()).await?;
    Ok(v.see(&format!("{LIST}?done=saved")))
}

pub async fn create(Operator(v, operator): Operator) -> Result<Response> {
    let submit = save(&v, &operator, v.form.text("name"), None);
    let page = v.form(submit, |form| {
        let name = form.input("name", t!(v, "name")).example("invoice.paid");
        let fields = html! { (name) (fields(&v, form, &EventTypeSettings::default())) };
        let form = form.around(fields, t!(v, "add-event-type"), Some(v.href(LIST)));
        v.sheet(t!(v, "add-event-type")).back(v.href(LIST), t!(v, "event-types")).show(form)
    });
    page.await
}

/// The name is in the query, since a type may be called `new` or `..`.
pub async fn edit(Operator(v, operator): Operator) -> Result<Response> {
    let old = v.engine().event_type(v.query.text("name"), None).await?;
    let submit = save(&v, &operator, &old.name, Some(&old.settings));
    let page = v.form(submit, |form| {
        let form = form.around(fields(&v, form, &old.settings), t!(v, "save"), Some(v.href(LIST)));
        v.sheet(&old.name).back(v.href(LIST), t!(v, "event-types")).show(form)
    });
    page.await
}

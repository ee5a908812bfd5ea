//! The API reference, drawn from the OpenAPI document. Its own text is the document's, which is in English.

use crate::{
    refusals::Result,
    view::parts::{Tone, badge},
    visit::Visit,
    visitors::SignedIn,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_engine::Error;
use serde_json::Value;

/// How many levels of fields show, since a schema may refer to itself.
const DEEPEST: usize = 3;

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Text in which backquotes mark code.
fn prose(value: &Value) -> Markup {
    html! {
        @for (index, piece) in text(value).split('`').enumerate() {
            @if index % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}

pub async fn show(SignedIn(v, _): SignedIn) -> Result<Response> {
    let reference = Reference { v: &v, document: &v.site.openapi };
    let operations = entries(&reference.document["paths"]).flat_map(|(path, it)| entries(it).map(move |it| (path, it)));
    let operations: Vec<_> = operations.map(|(path, (method, it))| (text(&it["tags"][0]), method, path, it)).collect();
    let mut tags: Vec<_> = operations.iter().map(|it| it.0).collect();
    tags.sort_unstable();
    tags.dedup();
    let chosen = tags.iter().find(|&&tag| [tag, ""].contains(&v.query.text("tag"))).ok_or(Error::NotFound("page"))?;

    let download = html! { a.button href=(v.href("/api/v1/openapi.json")) { (t!(v, "openapi-document")) } };
    Ok(v.sheet(t!(v, "api-reference")).lead(t!(v, "api-reference-lead")).actions(download).show(html! {
        .reference {
            nav aria-label=(t!(v, "api-reference")) {
                @for tag in &tags {
                    a lang="en" href=(v.href_here(&[("tag", tag)]))
                        aria-current=[(tag == chosen).then_some("true")] { (tag) }
                }
            }
            div {
                h2 lang="en" { (chosen) }
                @for (_, method, path, it) in operations.iter().filter(|it| it.0 == *chosen) {
                    (reference.operation(method, path, it))
                }
            }
        }
    }))
}

struct Reference<'a> {
    v: &'a Visit,
    document: &'a Value,
}

impl<'a> Reference<'a> {
    fn operation(&self, method: &str, path: &str, it: &'a Value) -> Markup {
        let v = self.v;
        let tone = match method {
            "get" => Tone::Busy,
            "post" => Tone::Good,
            "delete" => Tone::Bad,
            _ => Tone::Warn,
        };
        let security = it.get("security").unwrap_or(&self.document["security"]);
        let schemes: Vec<_> = items(security).flat_map(entries).collect();
        html! {
            details.fold {
                summary {
                    span.method { (badge(tone, method.to_uppercase())) }
                    span { code { b { (path) } } small lang="en" { (prose(&it["summary"])) } }
                }
                p lang="en" { (prose(&it["description"])) }
                @if !schemes.is_empty() { h3 { (t!(v, "credential")) } }
                @for (name, scopes) in schemes {
                    @let scheme = &self.document["components"]["securitySchemes"][name];
                    p lang="en" {
                        code { (scheme["name"].as_str().unwrap_or("Authorization: Bearer")) }
                        " · " (prose(&scheme["description"]))
                        @for scope in items(scopes) { " " code.chip { (text(scope)) } }
                    }
                }
                @if it.get("parameters").is_some() {
                    h3 { (t!(v, "parameters")) }
                    ul.schema {
                        @for it in items(&it["parameters"]).map(|it| self.resolve(it)) {
                            (self.field(text(&it["name"]), &it["schema"], &it["description"],
                                it["required"] == true, 1))
                        }
                    }
                }
                @if let Some(body) = it.get("requestBody") { h3 { (t!(v, "request-body")) } (self.content(body)) }
                @for (status, answer) in entries(&it["responses"]) {
                    details open[status.starts_with('2')] {
                        summary { (t!(v, "response", status = status)) }
                        p lang="en" { (prose(&self.resolve(answer)["description"])) }
                        (self.content(answer))
                    }
                }
            }
        }
    }

    fn content(&self, body: &'a Value) -> Markup {
        html! {
            @for (kind, it) in entries(&self.resolve(body)["content"]) {
                p { code.muted { (kind) } }
                (self.fields(&it["schema"], 0))
            }
        }
    }

    fn fields(&self, schema: &'a Value, depth: usize) -> Markup {
        let schema = self.resolve(schema);
        let schema = schema.get("items").map_or(schema, |it| self.resolve(it));
        html! {
            @if schema.get("properties").is_some() && depth < DEEPEST {
                ul.schema {
                    @for (name, it) in entries(&schema["properties"]) {
                        (self.field(name, it, &it["description"],
                            items(&schema["required"]).any(|it| it == name), depth + 1))
                    }
                }
            }
        }
    }

    fn field(&self, name: &str, schema: &'a Value, description: &Value, required: bool, depth: usize) -> Markup {
        html! {
            li {
                code { b { (name) } } " " code.muted { (self.kind(schema)) }
                @if required { " " (badge(Tone::Plain, t!(self.v, "required"))) }
                small lang="en" { (prose(description)) }
                (self.fields(schema, depth))
            }
        }
    }

    fn kind(&self, schema: &'a Value) -> String {
        let schema = self.resolve(schema);
        let constants = items(&schema["oneOf"]).flat_map(|it| it.get("const").into_iter().chain(items(&it["enum"])));
        let values: Vec<_> = items(&schema["enum"]).chain(constants).map(Value::to_string).collect();
        match schema.get("items") {
            Some(it) => format!("[{}]", self.kind(it)),
            None if !values.is_empty() => values.join(" | "),
            None => schema["type"].as_str().unwrap_or(text(&schema["type"][0])).into(),
        }
    }

    /// Follows a reference, and looks through "this or null".
    fn resolve(&self, value: &'a Value) -> &'a Value {
        let referred = value["$ref"].as_str().and_then(|path| self.document.pointer(path.trim_start_matches('#')));
        referred.or(value["anyOf"].get(0)).or(value["allOf"].get(0)).map_or(value, |inner| self.resolve(inner))
    }
}

//! The OpenAPI document of the three JSON dialects, made from their handlers' types.

use crate::{
    api, documents,
    http::{Answers, Description},
    partner,
};
use aide::{
    generate::GenContext,
    openapi::{Operation, ReferenceOr, StatusCode},
};
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

pub struct Dialect {
    pub prefix: &'static str,
    pub routes: Vec<Description>,
    /// The answers that any of its routes may refuse with.
    pub refusals: fn(&mut GenContext) -> Answers,
    /// Adds what its layers do to every route.
    pub finish: fn(&Description, &mut Value),
}

pub fn document() -> Value {
    let dialects = [api::dialect(), partner::dialect(), documents::dialect()];
    let routes = dialects.iter().flat_map(|dialect| dialect.routes.iter().map(move |route| (dialect, route)));
    let mut entries: Vec<_> = routes.map(|(dialect, route)| (dialect, route, Operation::default())).collect();

    // A type that is written always has the fields that may be left out when it is read, so it takes two passes.
    let mut schemas = schemas_of(SchemaSettings::draft2020_12().for_serialize(), |context| {
        for (dialect, route, operation) in &mut entries {
            let answers = [(dialect.refusals)(context), (route.answers)(context, operation)].concat();
            let answers = answers.into_iter().filter_map(|(status, answer)| Some((status?, answer)));
            let responses = &mut operation.responses.get_or_insert_default().responses;
            responses.extend(answers.map(|(status, it)| (StatusCode::Code(status), ReferenceOr::Item(it))));
            responses.sort_keys();
        }
    });
    schemas.extend(schemas_of(SchemaSettings::draft2020_12(), |context| {
        entries.iter_mut().for_each(|(_, route, operation)| (route.input)(context, operation));
    }));
    schemas.sort_keys();

    let mut paths = json!({});
    for (dialect, route, operation) in entries {
        let (path, method) = (format!("{}{}", dialect.prefix, route.path), route.method.as_str().to_lowercase());
        paths[path][method] = entry(dialect, route, operation);
    }
    let bearer = |description| json!({"type": "http", "scheme": "bearer", "description": description});
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Recado", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION")},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {
            "operator": bearer("The admin token, or an operator key with the scope named."),
            "portal": bearer("A portal token of the application, with the capability named."),
            "applicationKey": bearer("An application key."),
            "partnerKey": {"type": "apiKey", "in": "header", "name": "X-Partner-Key", "description": "An application key."},
        }},
    })
}

/// The named schemas that `describe` refers to.
fn schemas_of(mut settings: SchemaSettings, describe: impl FnOnce(&mut GenContext)) -> Map<String, Value> {
    settings.definitions_path = "/components/schemas".into();
    aide::generate::in_context(|context| {
        context.schema = settings.into_generator();
        describe(context);
        context.schema.take_definitions(true)
    })
}

fn entry(dialect: &Dialect, route: &Description, mut operation: Operation) -> Value {
    let words = route
        .summary
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|it| !["", "a", "an", "the", "s"].contains(it));
    let dialect_name = dialect.prefix.split('/').nth(1).unwrap_or_default();
    operation.operation_id = Some(format!("{dialect_name}.{}", words.collect::<Vec<_>>().join("_").to_lowercase()));
    (operation.summary, operation.tags) = (Some(route.summary.into()), vec![route.tag.into()]);
    operation.deprecated = route.deprecated;

    let names = route.path.split('/').filter_map(|step| step.strip_prefix('{')?.strip_suffix('}'));
    let in_path = names.map(|name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}}));
    let parameters: Value = in_path.chain(operation.parameters.iter().map(|parameter| json!(parameter))).collect();
    let mut entry = json!(operation);
    entry["parameters"] = parameters;
    (dialect.finish)(route, &mut entry);
    entry
}

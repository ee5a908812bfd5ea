//! Reads event types from the webhooks of an OpenAPI document.

use super::EventTypeSettings;
use crate::input::Invalid;
use serde_json::{Map, Value, json};

const COMPONENTS: &str = "#/components/schemas/";
/// Each type gets a copy of the components that it uses, so a small document could otherwise fill the memory.
const MOST_VALUES: usize = 500_000;

/// Each webhook's name and settings. A refusal names its place in `document`.
pub fn from_openapi(document: &Value) -> Result<Vec<(String, EventTypeSettings)>, Invalid> {
    let (mut types, mut reader) = (Vec::new(), Reader { document, values: 0 });
    for section in ["webhooks", "x-webhooks"] {
        for (name, item) in document[section].as_object().into_iter().flatten() {
            // A document that serves older tools too has each webhook under both keys.
            if section != "webhooks" && document["webhooks"].get(name) == Some(item) {
                continue;
            }
            let settings = reader.webhook(item).map_err(|why| Invalid::new(format!("{section}.{name}"), why))?;
            types.push((name.clone(), settings));
        }
    }
    if types.is_empty() {
        return Err(Invalid::new("", "has no entry under `webhooks` or `x-webhooks`"));
    }
    Ok(types)
}

struct Reader<'a> {
    document: &'a Value,
    values: usize,
}

impl<'a> Reader<'a> {
    fn webhook(&mut self, item: &'a Value) -> Result<EventTypeSettings, String> {
        let operation = self.resolve(item)?.get("post").ok_or("has no `post` operation")?;
        let body = self.resolve(&operation["requestBody"])?;
        let media = body["content"].as_object().into_iter().flatten().find(|(name, _)| name.contains("json"));
        let schema = media.map(|(_, media)| self.schema(media)).transpose()?;
        let description = [&operation["description"], &operation["summary"], &body["description"]];
        let flags = [&operation["x-svix-feature-flag"]];
        let flags = operation["x-svix-feature-flags"].as_array().into_iter().flatten().chain(flags);
        Ok(EventTypeSettings {
            description: description.into_iter().find_map(Value::as_str).unwrap_or_default().into(),
            deprecated: operation["deprecated"] == true,
            schemas: schema.map(|schema| Map::from_iter([("1".into(), schema)])),
            group_name: operation["x-svix-group-name"].as_str().map(Into::into),
            feature_flags: flags.filter_map(Value::as_str).map(Into::into).collect(),
            ..EventTypeSettings::default()
        })
    }

    /// A schema that stands alone, with the body's examples.
    fn schema(&mut self, media: &'a Value) -> Result<Value, String> {
        let mut schema = self.resolve(&media["schema"])?.as_object().cloned().map_or(json!({}), Value::Object);
        let mut wanted = Vec::new();
        self.adapt(&mut schema, &mut wanted)?;
        let mut definitions = schema["definitions"].as_object().cloned().unwrap_or_default();
        while let Some(name) = wanted.pop() {
            if !definitions.contains_key(&name) {
                let mut definition = self.find(&format!("{COMPONENTS}{name}"))?.clone();
                self.adapt(&mut definition, &mut wanted)?;
                definitions.insert(name, definition);
            }
        }
        if !definitions.is_empty() {
            schema["definitions"] = definitions.into();
        }

        let mut examples = Vec::from_iter(media.get("example").or(schema.get("example")).cloned());
        for example in media["examples"].as_object().into_iter().flat_map(Map::values) {
            examples.extend(self.resolve(example)?.get("value").cloned());
        }
        if !examples.is_empty() {
            schema["examples"] = examples.into();
        }
        Ok(schema)
    }

    /// Points references to components at `definitions`, noting their names, and spells out OpenAPI 3.0's `nullable`.
    fn adapt(&mut self, schema: &mut Value, wanted: &mut Vec<String>) -> Result<(), String> {
        self.values += 1 + schema.as_str().map_or(0, |text| text.len() / 64);
        match schema {
            _ if self.values > MOST_VALUES => Err("makes the schemas too large. Import fewer webhooks at once".into()),
            Value::Array(items) => items.iter_mut().try_for_each(|item| self.adapt(item, wanted)),
            Value::Object(members) => {
                if let Some(Value::String(target)) = members.get_mut("$ref")
                    && let Some(path) = target.strip_prefix(COMPONENTS)
                {
                    wanted.extend(path.split('/').next().map(String::from));
                    *target = format!("#/definitions/{path}");
                }
                if members.get("nullable") == Some(&Value::Bool(true))
                    && let Some(kind @ Value::String(_)) = members.get_mut("type")
                {
                    *kind = json!([kind, "null"]);
                }
                members.values_mut().try_for_each(|member| self.adapt(member, wanted))
            }
            _ => Ok(()),
        }
    }

    /// What `value` refers to, or itself.
    fn resolve(&self, mut value: &'a Value) -> Result<&'a Value, String> {
        for _ in 0..16 {
            let Some(target) = value["$ref"].as_str() else { return Ok(value) };
            value = self.find(target)?;
        }
        Err("has references that lead only to each other".into())
    }

    fn find(&self, target: &str) -> Result<&'a Value, String> {
        let found = target.strip_prefix('#').and_then(|pointer| self.document.pointer(pointer));
        found.ok_or_else(|| format!("refers to {target}, which is not in this document"))
    }
}

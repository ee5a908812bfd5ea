//! Resources of the operator's own kinds: a change raises the version and publishes `{kind}.state_changed`.

use crate::{
    exact,
    fields::{self, Fields},
    id::MessageId,
    input::{self, Invalid},
    resource::{Domain, Draft, Event, Halt, Key, Resource},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Names a resource. One with no environment is apart from every one that has an environment.
pub fn key(kind: &str, id: &str, environment: Option<&str>) -> Result<Key, Invalid> {
    let (kind, id, environment) = (kind.trim(), id.trim(), environment.map(str::trim));
    input::name("kind", kind)?;
    input::name("kind", &event_type(kind)).map_err(|_| Invalid::new("kind", "is too long to name an event type"))?;
    input::label("id", id)?;
    environment.map(|environment| input::name("environment", environment)).transpose()?;
    Ok(Key { domain: Domain::Custom, scope: environment.unwrap_or_default().into(), kind: kind.into(), id: id.into() })
}

/// The type of the events about resources of `kind`.
pub fn event_type(kind: &str) -> String {
    format!("{kind}.state_changed")
}

/// The whole state of one resource, as the operator reports it.
#[derive(Clone, Debug)]
pub struct Report {
    pub key: Key,
    body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    state: String,
    data: Option<Box<RawValue>>,
    data_fingerprint: Option<String>,
}

fields::report_schema!(Report, "StateReport", |_| {
    "type": "object",
    "required": ["state"],
    "additionalProperties": false,
    "properties": {"state": {"type": "string"}, "environment": {"type": ["string", "null"]}, "data": {}},
});

impl Report {
    pub fn parse(kind: &str, id: &str, json: &[u8]) -> Result<Self, Invalid> {
        Fields::read(json, |fields| {
            let state = fields.required("state", fields::label)?;
            let environment = fields.optional("environment", fields::string)?;
            let data = fields.optional("data", |data| Ok((data.to_owned(), exact::fingerprint(data)?)))?;
            let (data, data_fingerprint) = data.unzip();
            Ok(Self { key: key(kind, id, environment.as_deref())?, body: Body { state, data, data_fingerprint } })
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reported {
    pub state_version: i64,
    pub changed: bool,
}

pub fn report(draft: &mut Draft, Report { key, body }: &Report) -> Result<Reported, Halt> {
    let stored = draft.get(key)?;
    let before = stored.as_ref().map(Resource::read::<Body>).transpose()?;
    let mut resource = stored.unwrap_or_default();
    let changed = before.is_none_or(|old| old.state != body.state || old.data_fingerprint != body.data_fingerprint);
    let state_version = resource.version + i64::from(changed);
    if changed {
        resource.version = state_version;
        resource.write(body);
        draft.put(key.clone(), resource);
        publish(draft, key, body, state_version);
    }
    Ok(Reported { state_version, changed })
}

fn publish(draft: &mut Draft, key: &Key, body: &Body, state_version: i64) {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Payload<'a> {
        id: MessageId,
        r#type: &'a str,
        created_at: String,
        environment: Option<&'a str>,
        state_version: i64,
        resource: serde_json::Value,
        data: Option<&'a RawValue>,
    }

    let (id, event_type) = (draft.next_id(), event_type(&key.kind));
    let payload = Payload {
        id,
        r#type: &event_type,
        created_at: format!("{:.3}", draft.now),
        environment: environment(key),
        state_version,
        resource: serde_json::json!({ "kind": key.kind, "id": key.id, "state": body.state }),
        data: body.data.as_deref(),
    };
    let payload = serde_json::to_vec(&payload).expect("a payload has only string keys");
    let ordering_key = format!("{}/{}/{}", key.scope, key.kind, key.id);
    draft.publish(Event { id, event_type, payload, ordering_key: Some(ordering_key), callback: false });
}

fn environment(key: &Key) -> Option<&str> {
    Some(key.scope.as_str()).filter(|scope| !scope.is_empty())
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ResourceState")]
pub struct View {
    pub kind: String,
    pub id: String,
    pub environment: Option<String>,
    pub state: String,
    pub state_version: i64,
    pub data: Option<Box<RawValue>>,
}

pub fn view(key: &Key, resource: Option<&Resource>) -> Result<View, Halt> {
    let resource = resource.ok_or(Halt::NotFound("resource"))?;
    let Body { state, data, .. } = resource.read()?;
    let (kind, id, environment) = (key.kind.clone(), key.id.clone(), environment(key).map(Into::into));
    Ok(View { kind, id, environment, state, state_version: resource.version, data })
}

#[cfg(test)]
mod tests;

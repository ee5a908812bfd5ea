//! Test events, signed by the profiles' own code.

use crate::private_key::new_private_key;
use anyhow::{Context, Result};
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    fiscal::{self, Account, Environment},
    id::{AppId, EndpointId, IdSource, MessageId},
    message::Message,
    profile::{Brand, Profile, Signed, Unsigned},
    secret::Key,
};
use serde_json::{Value, json};
use uuid::Uuid;

/// Each payload has this text in a field that no receiver acts on.
const NOTE: &str = "Sent by recado check";

pub struct Sender {
    profile: Profile,
    brand: Brand,
    endpoint: EndpointId,
    fields: Vec<(String, Value)>,
    ids: IdSource,
    /// Sent first, and then again as the duplicate.
    pub first: Message,
    pub key: Key,
    /// One that the receiver does not hold.
    pub other_key: Key,
}

impl Sender {
    /// Each of `fields` is `NAME=VALUE`.
    pub fn new(profile: Profile, secret: &str, brand: Brand, endpoint: EndpointId, fields: &[String]) -> Result<Self> {
        let contract = profile.contract();
        // Where any text is a key, a short one for a test does no harm.
        let key = match profile {
            Profile::Standard => contract.key(&contract.accept_secret("the secret", secret)?),
            Profile::Partner | Profile::Document => contract.key(secret),
        };
        let fields = fields.iter().map(|field| field.split_once('=').map(|(name, text)| (name.into(), text.into())));
        let fields: Vec<_> = fields.collect::<Option<_>>().context("write --field as NAME=VALUE")?;
        let ids = IdSource::new(0, 0);
        let first = event(profile, &ids, &fields);
        let other_key = match key {
            Key::Shared(_) => Key::shared(Uuid::new_v4().as_bytes()),
            Key::Private(_) => contract.key(&new_private_key()?),
        };
        Ok(Self { profile, brand, endpoint, fields, ids, first, key, other_key })
    }

    /// An event with an id of its own, so that no receiver can answer it from its memory of another.
    pub fn event(&self) -> Message {
        event(self.profile, &self.ids, &self.fields)
    }

    /// An event that no JSON library writes back as it is: odd spacing, escapes, and characters outside ASCII.
    pub fn awkward_event(&self) -> Message {
        let mut message = self.event();
        let text = String::from_utf8_lossy(message.payload.as_deref().unwrap_or_default());
        let text = text.replacen('{', "{\r\n\t ", 1).replace(NOTE, r"Pe\u00f1a, Peña, <b>&\/ 😀");
        message.payload = Some(text.into());
        message
    }

    /// Signs as of `minutes` from now.
    pub fn sign(&self, message: &Message, keys: &[&Key], minutes: i64) -> Signed {
        let now = Timestamp::now() + SignedDuration::from_mins(minutes);
        let payload = message.payload.clone().unwrap_or_default();
        self.profile.contract().sign(Unsigned {
            endpoint: self.endpoint,
            message,
            payload,
            keys,
            now,
            brand: &self.brand,
        })
    }

    /// A request whose body was changed after it was signed. It is still valid JSON of the same length.
    pub fn altered(&self) -> Signed {
        let Signed { headers, body } = self.sign(&self.event(), &[&self.key], 0);
        Signed { headers, body: String::from_utf8_lossy(&body).replace(NOTE, &NOTE.to_uppercase()).into() }
    }

    pub fn unsigned(&self) -> Signed {
        let mut signed = self.sign(&self.event(), &[&self.other_key], 0);
        signed.headers.retain(|(name, _)| !name.as_str().ends_with("-signature"));
        signed
    }
}

fn event(profile: Profile, ids: &IdSource, fields: &[(String, Value)]) -> Message {
    let now = Timestamp::now();
    let id: MessageId = ids.next(now);
    let mut payload = match profile {
        Profile::Standard => json!({"type": fiscal::TEST_EVENT, "timestamp": now, "data": {"note": NOTE}}),
        Profile::Partner => {
            let account = Account { id: Uuid::nil(), external_tenant_id: "recado-check".into(), rnc: None, name: None };
            let payload = fiscal::test_payload(id, now, &account, Environment::Certecf);
            let mut payload: Value = serde_json::from_slice(&payload).expect("a payload is JSON");
            payload["correlationId"] = NOTE.into();
            payload
        }
        Profile::Document => json!({
            "ClientId": Uuid::nil(),
            "DocumentId": Uuid::new_v4(),
            "Status": "Completed",
            "ExpiresAt": format!("{:.0}", now + SignedDuration::from_hours(1)),
            "StatusMessage": NOTE,
        }),
    };
    for (name, value) in fields {
        payload[name] = value.clone();
    }
    let event_type = payload["type"].as_str().unwrap_or(fiscal::TEST_EVENT);
    Message::new(id, AppId(0), event_type, payload.to_string())
}

//! The rules, driven as a backend drives them. Every payload is checked against its type's schema on the way.

mod approvals;
mod certificates;
mod documents;
mod input;
mod reminders;
mod repeats;
mod schemas;
mod states;

use super::*;
use crate::ledger::{Ledger, at};
use jsonschema::Validator;
use serde_json::{Value, json};
use std::{collections::HashMap, sync::LazyLock};

const ACCOUNT: Uuid = Uuid::from_u128(7);
const NOTHING: [Value; 0] = [];

static SCHEMAS: LazyLock<HashMap<&str, Validator>> = LazyLock::new(|| {
    let compile = |entry: Entry| (entry.name, jsonschema::draft7::new(&entry.schema).unwrap());
    catalogue().into_iter().map(compile).collect()
});

struct Backend {
    ledger: Ledger,
    public_url: Option<&'static str>,
}

impl Backend {
    fn new() -> Self {
        Self::at("2026-03-01T12:00:00Z")
    }

    fn at(now: &str) -> Self {
        let mut ledger = Ledger::new(now);
        let account = Account::new(ACCOUNT, "tenant-1".into(), Some("1-31-00000-2".into()), None).unwrap();
        assert_eq!(ledger.run(|draft| register(draft, &account)), Ok(true));
        Self { ledger, public_url: Some("https://recado.test/") }
    }

    /// Reports a fact, in `ecf` and a millisecond after the last one unless it says otherwise.
    fn try_report(&mut self, fact: Value) -> Result<Vec<Value>, Halt> {
        self.ledger.now += SignedDuration::from_millis(1);
        let fact = with(json!({ "environment": "ecf", "occurredAt": self.ledger.now }), fact);
        let (parsed, before) = (Report::parse(fact.to_string().as_bytes())?, self.ledger.events.len());
        let published = self.ledger.run(|draft| report(draft, ACCOUNT, &parsed, self.public_url))?;
        let payloads = checked(self.ledger.payloads(before));
        let listed =
            |event: &Value| json!({ "id": event["id"], "type": event["type"], "stateVersion": event["stateVersion"] });
        assert_eq!(json!(published), payloads.iter().map(listed).collect::<Value>());
        Ok(payloads)
    }

    fn report(&mut self, fact: Value) -> Vec<Value> {
        self.try_report(fact).unwrap()
    }

    /// Reports a fact that must publish one event.
    fn event(&mut self, fact: Value) -> Value {
        let [event] = self.report(fact).try_into().unwrap();
        event
    }

    fn refusal(&mut self, fact: Value) -> Invalid {
        match self.try_report(fact) {
            Err(Halt::Invalid(invalid)) => invalid,
            other => panic!("not refused: {other:?}"),
        }
    }

    fn wake(&mut self, now: &str) -> Vec<Value> {
        checked(self.ledger.wake(at(now), on_timer))
    }
}

fn checked(payloads: Vec<Value>) -> Vec<Value> {
    payloads.iter().for_each(|payload| SCHEMAS[payload["type"].as_str().unwrap()].validate(payload).unwrap());
    payloads
}

fn with(mut fact: Value, more: Value) -> Value {
    fact.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fact
}

/// Each event as `type id state version`.
fn brief(events: Vec<Value>) -> Vec<String> {
    let line = |event: Value| {
        format!(
            "{} {} {} {}",
            event["type"], event["resource"]["id"], event["resource"]["state"], event["stateVersion"]
        )
    };
    events.into_iter().map(|event| line(event).replace('"', "")).collect()
}

fn document(status: &str, more: Value) -> Value {
    with(json!({ "fact": "document", "id": "d1", "status": status }), more)
}

fn terms() -> Value {
    json!({ "encf": "E310000000001", "issueDate": "2026-02-03", "totalAmount": "1180.00", "buyerRnc": "101000007" })
}

fn approval(more: Value) -> Value {
    with(with(json!({ "fact": "commercial_approval", "issuerRnc": "131000002", "state": "accepted" }), terms()), more)
}

fn certificate(id: &str, not_after: &str) -> Value {
    json!({ "fact": "certificate", "id": id, "notAfter": not_after })
}

fn inbound(issued: &str) -> Value {
    json!({ "fact": "inbound_document", "id": "i1", "issuerRnc": "101000007", "issuerName": "Acme", "issueDate": issued })
}

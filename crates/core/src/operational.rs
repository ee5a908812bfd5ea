//! Operational events: what Recado tells the operator about its customers' endpoints.

use crate::{
    application::Application,
    delivery::{Next, Outcome},
    endpoint::Endpoint,
    message::Message,
};
use jiff::Timestamp;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
pub enum Kind {
    #[strum(serialize = "endpoint.created")]
    EndpointCreated,
    #[strum(serialize = "endpoint.updated")]
    EndpointUpdated,
    #[strum(serialize = "endpoint.deleted")]
    EndpointDeleted,
    #[strum(serialize = "endpoint.disabled")]
    EndpointDisabled,
    #[strum(serialize = "message.attempt.failing")]
    AttemptFailing,
    #[strum(serialize = "message.attempt.recovered")]
    AttemptRecovered,
    #[strum(serialize = "message.attempt.exhausted")]
    AttemptExhausted,
}

/// The attempt whose failure makes a delivery a failing one.
const FAILING_AT: u32 = 4;

pub struct Event {
    pub kind: Kind,
    /// The same whenever the same thing is reported, where that can happen twice.
    pub id: Option<String>,
    data: Value,
}

impl Kind {
    /// What someone's change to an endpoint amounts to. Its headers and credentials do not count.
    pub fn of_change(old: Option<&Endpoint>, new: &Endpoint) -> Option<Self> {
        let Some(old) = old else { return Some(Self::EndpointCreated) };
        let (was, is) = (&old.confidential, &new.confidential);
        if new.retired {
            return Some(Self::EndpointDeleted);
        }
        (old.settings != new.settings || was.url != is.url || was.secrets != is.secrets)
            .then_some(Self::EndpointUpdated)
    }

    pub fn of_outcome(Outcome { progress, attempt, next, .. }: &Outcome) -> Option<Self> {
        // Whoever resends a delivery that had ended has been told of that end already.
        let resent = attempt.manual && progress.had_succeeded.is_some();
        match next {
            Next::Failed if !resent => Some(Self::AttemptExhausted),
            Next::RetryAt(_) if attempt.number == FAILING_AT => Some(Self::AttemptFailing),
            Next::Succeeded if attempt.number > FAILING_AT && progress.had_succeeded != Some(true) => {
                Some(Self::AttemptRecovered)
            }
            _ => None,
        }
    }
}

impl Event {
    pub fn of_endpoint(kind: Kind, app: &Application, endpoint: &Endpoint, now: Timestamp) -> Self {
        let mut data = json!({
            "appId": app.id,
            "appUid": app.settings.uid,
            "endpointId": endpoint.id,
            "endpointUid": endpoint.settings.uid,
        });
        if kind == Kind::EndpointDisabled {
            data["failSince"] = json!(endpoint.failing_since.unwrap_or(now));
        }
        Self { kind, id: None, data }
    }

    pub fn of_attempt(kind: Kind, app: &Application, message: &Message, Outcome { attempt, .. }: &Outcome) -> Self {
        let data = json!({
            "appId": app.id,
            "appUid": app.settings.uid,
            "msgId": message.id,
            "msgEventId": message.event_id,
            "endpointId": attempt.delivery.endpoint,
            "lastAttempt": {
                "id": attempt.id,
                "responseStatusCode": attempt.response_status.unwrap_or(0),
                "timestamp": attempt.id.time(),
            },
        });
        Self { kind, id: Some(attempt.id.to_string()), data }
    }

    pub fn payload(&self) -> String {
        json!({"type": <&str>::from(self.kind), "data": self.data}).to_string()
    }
}

//! An endpoint: a customer's URL, with its secrets, filters and profile.

use crate::{
    credentials::{Certificate, OAuth},
    explanation::Miss,
    failure::{Cause, Failure},
    id::{AppId, EndpointId},
    input::{self, Invalid, Metadata},
    message::Message,
    profile::Profile,
    secret::Secrets,
};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, num::NonZeroU16, time::Duration};

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    pub id: EndpointId,
    pub app: AppId,
    /// Never changes: a profile decides who may read the secret.
    pub profile: Profile,
    pub settings: EndpointSettings,
    pub confidential: Confidential,
    /// Deleted for good. It stays stored, for the sake of its history.
    pub retired: bool,
    /// Set once its attempts have all failed for a while, and cleared by a success.
    pub failing_since: Option<Timestamp>,
    pub updated_at: Timestamp,
}

/// What anyone who may see the endpoint may see. Stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct EndpointSettings {
    pub uid: Option<String>,
    pub description: String,
    pub metadata: Metadata,
    /// The customer's own number for the shape of payloads that it expects.
    pub version: Option<NonZeroU16>,
    pub event_types: Option<Vec<String>>,
    pub channels: Option<Vec<String>>,
    /// An expression in CEL that a message must make true.
    pub filter: Option<String>,
    /// It has no URL, and its owner pulls the messages. Fixed at creation.
    pub feed: bool,
    /// Deliveries fail with no attempt, and can be replayed later.
    pub disabled: bool,
    /// Deliveries wait.
    pub paused: bool,
    /// The waits between attempts, in seconds.
    pub retry_schedule: Option<Vec<f64>>,
    pub timeout_seconds: Option<f64>,
    pub throttle_rate: Option<NonZeroU16>,
    pub max_in_flight: Option<NonZeroU16>,
    /// Messages with one ordering key go one after another.
    pub ordered: bool,
}

/// What is encrypted at rest.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Confidential {
    pub url: String,
    /// The URL as reads show it, with its password masked. Its query may still hold a token.
    pub masked_url: String,
    pub secrets: Secrets,
    pub headers: BTreeMap<String, String>,
    pub oauth: Option<OAuth>,
    pub certificate: Option<Certificate>,
}

impl fmt::Debug for Confidential {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Confidential").finish_non_exhaustive()
    }
}

impl Endpoint {
    /// One with no URL and no secret yet.
    pub fn blank(id: EndpointId, app: AppId, profile: Profile) -> Self {
        let (settings, confidential, retired, failing_since, updated_at) = Default::default();
        Self { id, app, profile, settings, confidential, retired, failing_since, updated_at }
    }

    /// Why a message is not for this endpoint, as far as that shows without its payload.
    pub fn miss(&self, message: &Message) -> Option<Miss> {
        let EndpointSettings { event_types, channels, .. } = &self.settings;
        if !self.can_carry(message) {
            Some(Miss::Profile)
        } else if message.extras.only_to.is_some_and(|only| only != self.id) {
            Some(Miss::OtherEndpoint)
        } else if event_types.as_ref().is_some_and(|types| !types.contains(&message.event_type)) {
            Some(Miss::EventTypes)
        } else if channels.as_ref().is_some_and(|ours| !ours.iter().any(|it| message.channels.contains(it))) {
            Some(Miss::Channels)
        } else {
            None
        }
    }

    /// Whether the profile can render the message at all.
    pub fn can_carry(&self, message: &Message) -> bool {
        (self.profile == Profile::Document) == message.extras.callback
    }

    /// The line that a delivery of `message` joins, if this endpoint keeps order. Messages with no key share one.
    pub fn ordering_key(&self, message: &Message) -> Option<String> {
        self.settings.ordered.then(|| message.extras.ordering_key.clone().unwrap_or_default())
    }

    /// The URL with no password and no query, which may be stored in the clear.
    pub fn bare_url(&self) -> &str {
        self.confidential.masked_url.split('?').next().unwrap_or_default()
    }

    pub fn is_active(&self) -> bool {
        !(self.retired || self.settings.disabled || self.settings.paused)
    }

    /// Why deliveries to it fail with no attempt, if they do.
    pub fn refusal(&self) -> Option<Failure> {
        if self.retired {
            return Some(Failure::new(Cause::EndpointRetired, "The endpoint was deleted before this was delivered."));
        }
        let reason = "The endpoint was disabled. Enable it, then replay this delivery.";
        self.settings.disabled.then(|| Failure::new(Cause::EndpointDisabled, reason))
    }

    pub fn timeout(&self) -> Duration {
        self.settings.timeout_seconds.map_or(self.profile.contract().timeout(), Duration::from_secs_f64)
    }
}

impl EndpointSettings {
    pub fn check(&self) -> Result<(), Invalid> {
        input::uid("uid", self.uid.as_deref(), EndpointId::PREFIX)?;
        input::text("description", &self.description, 1024)?;
        input::metadata(&self.metadata)?;
        if let Some(types) = &self.event_types {
            if !(1..=1000).contains(&types.len()) {
                return Err(Invalid::new("eventTypes", "must name 1 to 1000 types, or be left out"));
            }
            types.iter().try_for_each(|name| input::name("eventTypes", name))?;
        }
        if let Some(channels) = &self.channels {
            input::channels("channels", channels)?;
        }
        let waits = self.retry_schedule.as_deref().unwrap_or_default();
        if waits.len() > 50 || !waits.iter().all(|wait| (0.0..=604_800.0).contains(wait)) {
            return Err(Invalid::new("retrySchedule", "must be at most 50 waits, each of 0 to 604800 seconds"));
        }
        if self.timeout_seconds.is_some_and(|seconds| !(0.01..=120.0).contains(&seconds)) {
            return Err(Invalid::new("timeoutSeconds", "must be from 0.01 to 120"));
        }
        Ok(())
    }
}

/// Whether a custom header's value is kept from reads, going by the words that names of credentials hold.
pub fn is_sensitive_header(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["auth", "key", "token", "secret", "password", "cookie", "credential"].iter().any(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wants(types: Option<&[&str]>, ours: Option<&[&str]>, theirs: &[&str]) -> bool {
        let owned = |names: &[&str]| names.iter().map(|name| name.to_string()).collect::<Vec<_>>();
        let endpoint = Endpoint {
            settings: EndpointSettings { event_types: types.map(owned), channels: ours.map(owned), ..<_>::default() },
            ..Endpoint::blank(EndpointId(1), AppId(1), Profile::Standard)
        };
        endpoint.miss(&Message { channels: owned(theirs), ..Message::new(1.into(), AppId(1), "a.b", "{}") }).is_none()
    }

    #[test]
    fn a_type_filter_matches_exactly() {
        assert!(wants(None, None, &[]));
        assert!(wants(Some(&["x", "a.b"]), None, &[]));
        assert!(!wants(Some(&["a", "A.B"]), None, &[]));
    }

    #[test]
    fn a_channel_filter_needs_one_channel_in_common() {
        assert!(wants(None, None, &["x"]));
        assert!(wants(None, Some(&["x", "y"]), &["y", "z"]));
        assert!(!wants(None, Some(&["x"]), &["y"]));
        assert!(!wants(None, Some(&["x"]), &[]));
    }
}

//! An endpoint as this dialect reads and writes it.

use crate::http::{Field, Time, Write};
use jiff::Timestamp;
use recado_core::{
    endpoint::{Endpoint, EndpointSettings},
    id::EndpointId,
    input::{Invalid, Metadata},
    profile::Profile,
};
use recado_engine::NewEndpoint;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, num::NonZeroU16};

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct EndpointIn {
    /// Required, except in a PATCH.
    url: Field<String>,
    uid: Field<String>,
    description: Field<String>,
    metadata: Field<Metadata>,
    version: Field<NonZeroU16>,
    event_types: Field<Vec<String>>,
    /// The older name of `eventTypes`.
    filter_types: Field<Vec<String>>,
    channels: Field<Vec<String>>,
    /// An expression in CEL over `payload`, `eventType` and `channels`.
    filter: Field<String>,
    /// Makes an endpoint that has no `url` and is pulled. Fixed at creation.
    feed: Option<bool>,
    disabled: Field<bool>,
    paused: Field<bool>,
    retry_schedule: Field<Vec<f64>>,
    timeout_seconds: Field<f64>,
    throttle_rate: Field<NonZeroU16>,
    /// The older name of `throttleRate`.
    rate_limit: Field<NonZeroU16>,
    max_in_flight: Field<NonZeroU16>,
    ordered: Field<bool>,
    /// Fixed at creation.
    profile: Option<Profile>,
    /// Only at creation. Afterwards, rotate it.
    secret: Option<String>,
    /// Kept if left out.
    headers: Option<BTreeMap<String, String>>,
}

impl EndpointIn {
    pub fn into_new(mut self) -> Result<NewEndpoint, Invalid> {
        let (profile, headers) = (self.profile.unwrap_or_default(), self.headers.take().unwrap_or_default());
        let mut new = NewEndpoint { profile, secret: self.secret.take(), headers, ..Default::default() };
        self.apply_settings(Write::Whole, &mut new.url, &mut new.settings).map(|()| new)
    }

    pub fn apply(mut self, write: Write, endpoint: &mut Endpoint) -> Result<(), Invalid> {
        if self.profile.is_some_and(|profile| profile != endpoint.profile) {
            return Err(Invalid::new("profile", "can't change. Create another endpoint"));
        } else if self.secret.is_some() {
            return Err(Invalid::new("secret", "can't be set here. Rotate it"));
        }
        if let Some(headers) = self.headers.take() {
            endpoint.confidential.headers = headers;
        }
        self.apply_settings(write, &mut endpoint.confidential.url, &mut endpoint.settings)
    }

    fn apply_settings(self, write: Write, url: &mut String, settings: &mut EndpointSettings) -> Result<(), Invalid> {
        if matches!((&self.event_types, &self.filter_types), (Field::Set(_), Field::Set(_))) {
            return Err(Invalid::new("filterTypes", "is the older name of eventTypes: give only one of them"));
        }
        settings.feed = self.feed.unwrap_or(settings.feed);
        if settings.feed {
            self.url.defaulted(write, "url", url)?
        } else {
            self.url.required(write, "url", url)?
        }
        self.description.defaulted(write, "description", &mut settings.description)?;
        self.metadata.defaulted(write, "metadata", &mut settings.metadata)?;
        self.disabled.defaulted(write, "disabled", &mut settings.disabled)?;
        self.uid.nullable(write, &mut settings.uid);
        self.version.nullable(write, &mut settings.version);
        self.event_types.or(self.filter_types).nullable(write, &mut settings.event_types);
        self.channels.nullable(write, &mut settings.channels);
        self.throttle_rate.or(self.rate_limit).nullable(write, &mut settings.throttle_rate);

        // Svix's SDKs don't know these, so their PUT must not reset them.
        self.filter.nullable(Write::Patch, &mut settings.filter);
        self.retry_schedule.nullable(Write::Patch, &mut settings.retry_schedule);
        self.timeout_seconds.nullable(Write::Patch, &mut settings.timeout_seconds);
        self.max_in_flight.nullable(Write::Patch, &mut settings.max_in_flight);
        for (name, field, flag) in
            [("paused", self.paused, &mut settings.paused), ("ordered", self.ordered, &mut settings.ordered)]
        {
            if field != Field::Absent {
                field.defaulted(write, name, flag)?;
            }
        }
        Ok(())
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EndpointOut {
    id: EndpointId,
    url: String,
    profile: Profile,
    #[serde(flatten)]
    settings: EndpointSettings,
    filter_types: Option<Vec<String>>,
    rate_limit: Option<NonZeroU16>,
    /// Since when all of its attempts have failed, once that has lasted five minutes.
    #[schemars(with = "Option<Time>")]
    failing_since: Option<Timestamp>,
    #[schemars(with = "Time")]
    created_at: Timestamp,
    #[schemars(with = "Time")]
    updated_at: Timestamp,
    /// Only at creation, for a profile whose secret can't be read later.
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
}

impl EndpointOut {
    pub fn created(endpoint: Endpoint) -> Self {
        let only_now = !endpoint.profile.contract().reveals_secret();
        Self { secret: only_now.then(|| endpoint.confidential.secrets.current.clone()), ..endpoint.into() }
    }
}

impl From<Endpoint> for EndpointOut {
    fn from(
        Endpoint { id, profile, mut settings, confidential, retired, failing_since, updated_at, .. }: Endpoint,
    ) -> Self {
        // Older SDKs require a version, and a retired endpoint's uid may be another's by now.
        settings.version.get_or_insert(NonZeroU16::MIN);
        settings.uid.take_if(|_| retired);
        let (filter_types, rate_limit) = (settings.event_types.clone(), settings.throttle_rate);
        let (url, created_at) = (confidential.masked_url, id.time());
        Self {
            id,
            url,
            profile,
            settings,
            filter_types,
            rate_limit,
            failing_since,
            created_at,
            updated_at,
            secret: None,
        }
    }
}

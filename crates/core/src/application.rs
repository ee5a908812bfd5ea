//! An application: one customer of the operator.

use crate::{
    id::AppId,
    input::{self, Invalid, Metadata},
    profile::Profile,
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU16;
use uuid::Uuid;

#[derive(Clone, Debug, PartialEq)]
pub struct Application {
    pub id: AppId,
    pub settings: AppSettings,
    /// Rises with each change to the application or its endpoints, so that a cached copy can be checked cheaply.
    pub version: i64,
    pub deleted: bool,
    pub updated_at: Timestamp,
}

/// Stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AppSettings {
    pub name: String,
    pub uid: Option<String>,
    pub client_id: Uuid,
    pub metadata: Metadata,
    /// Requests a second, over all of its endpoints.
    pub throttle_rate: Option<NonZeroU16>,
    pub default_profile: Option<Profile>,
    /// Set with its first fiscal account. From then on, fiscal events come from facts alone.
    pub fiscal: bool,
}

impl AppSettings {
    /// The profile of the endpoints that are made in the dashboard or the portal.
    pub fn usual_profile(&self) -> Profile {
        self.default_profile.unwrap_or(if self.fiscal { Profile::Partner } else { Profile::Standard })
    }

    pub fn check(&self) -> Result<(), Invalid> {
        input::label("name", &self.name)?;
        input::uid("uid", self.uid.as_deref(), AppId::PREFIX)?;
        if self.default_profile == Some(Profile::Document) {
            return Err(Invalid::new("defaultProfile", "must be `standard` or `partner`"));
        }
        input::metadata(&self.metadata)
    }
}

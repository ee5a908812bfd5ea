//! Portal tokens: a customer's short-lived access to its own application.

use crate::{
    id::{AppId, TokenId},
    input::{self, Invalid},
};
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const USUAL_LIFE: u32 = 7 * 86_400;
const LONGEST_LIFE: u32 = 28 * 86_400;

/// Something that may be done within one application.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, JsonSchema)]
pub enum Capability {
    /// Read everything but secrets.
    ViewBase,
    ViewEndpointSecret,
    /// Rotate secrets, and view them.
    ManageEndpointSecret,
    /// Recado has no transformations, so this allows nothing.
    ManageTransformations,
    /// Resend, replay, and send examples.
    CreateAttempts,
    /// Create, change and delete endpoints, their secrets included.
    ManageEndpoint,
}

/// A set of capabilities, with those that they imply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Capabilities(u8);

impl Capabilities {
    pub const ALL: Self = Self(u8::MAX);
    pub const READ_ONLY: Self = Self::of(Capability::ViewBase);

    const fn of(capability: Capability) -> Self {
        // These bits are stored.
        Self(match capability {
            Capability::ViewBase | Capability::ManageTransformations => 0b00001,
            Capability::ViewEndpointSecret => 0b00011,
            Capability::ManageEndpointSecret => 0b00111,
            Capability::ManageEndpoint => 0b01111,
            Capability::CreateAttempts => 0b10001,
        })
    }

    pub fn allow(self, capability: Capability) -> bool {
        self.0 & Self::of(capability).0 == Self::of(capability).0
    }

    pub fn are_read_only(self) -> bool {
        !self.allow(Capability::ManageEndpointSecret) && !self.allow(Capability::CreateAttempts)
    }
}

/// What the operator asks a token to be.
#[derive(Clone, Debug, Default)]
pub struct PortalGrant {
    pub read_only: bool,
    /// All of them if `None`, unless it is read-only.
    pub capabilities: Option<Vec<Capability>>,
    pub feature_flags: Vec<String>,
    /// Seconds from now.
    pub expiry: Option<u32>,
    pub session_id: Option<String>,
}

/// A token as it is stored: everything but its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortalToken {
    pub id: TokenId,
    pub app: AppId,
    pub capabilities: Capabilities,
    /// It sees the event types that have one of these flags, and those that have none.
    pub feature_flags: Vec<String>,
    /// The operator's own name for the visit, by which its tokens can be expired.
    pub session_id: Option<String>,
    pub expires_at: Timestamp,
}

impl PortalGrant {
    pub fn into_token(self, id: TokenId, app: AppId, now: Timestamp) -> Result<PortalToken, Invalid> {
        let capabilities = match &self.capabilities {
            None if self.read_only => Capabilities::READ_ONLY,
            None => Capabilities::ALL,
            Some(list) if !list.contains(&Capability::ViewBase) => {
                return Err(Invalid::new("capabilities", "must include ViewBase"));
            }
            Some(list) => Capabilities(list.iter().fold(0, |all, &one| all | Capabilities::of(one).0)),
        };
        if self.read_only && !capabilities.are_read_only() {
            return Err(Invalid::new("capabilities", "allow changes, which readOnly forbids"));
        }
        input::feature_flags(&self.feature_flags)?;
        self.session_id.iter().try_for_each(|session| input::label("sessionId", session))?;
        let life = self.expiry.unwrap_or(USUAL_LIFE);
        if !(1..=LONGEST_LIFE).contains(&life) {
            return Err(Invalid::new("expiry", format!("must be from 1 to {LONGEST_LIFE} seconds")));
        }
        let (Self { feature_flags, session_id, .. }, expires_at) = (self, now + SignedDuration::from_secs(life.into()));
        Ok(PortalToken { id, app, capabilities, feature_flags, session_id, expires_at })
    }
}

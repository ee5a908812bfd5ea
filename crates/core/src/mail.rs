//! What Recado writes to people about. It is put into words only when it is sent.

use crate::{
    account::Language,
    failure::Failure,
    id::{AppId, EndpointId},
};
use serde::{Deserialize, Serialize};

/// Holds tokens, so it is stored encrypted and has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mail {
    pub to: String,
    pub language: Language,
    pub letter: Letter,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Letter {
    /// `application` is its name, or `None` for a new operator.
    Invitation {
        token: String,
        inviter: String,
        application: Option<String>,
    },
    Verification {
        token: String,
    },
    Reset {
        token: String,
    },
    Alert {
        app: AppId,
        application: String,
        endpoint: EndpointId,
        url: String,
        alert: Alert,
        /// Of its latest attempt.
        failure: Option<Failure>,
    },
}

/// What an application's owners are told about one of its endpoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alert {
    Failing,
    Disabled,
}

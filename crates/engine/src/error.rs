//! The closed catalogue of what a use case can refuse. Each dialect gives these its own codes.

use jiff::Timestamp;
use recado_core::{id::EndpointId, input::Invalid, resource::Halt};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("The credential is missing or wrong.")]
    Unauthorized,
    #[error("{0}")]
    Forbidden(String),
    #[error(transparent)]
    Account(#[from] recado_core::account::Refusal),
    /// Holds what was not found, such as "endpoint".
    #[error("No such {0}.")]
    NotFound(&'static str),
    #[error(transparent)]
    Conflict(#[from] Conflict),
    /// It existed, and has been erased.
    #[error("{0}")]
    Gone(&'static str),
    #[error("The body is larger than the limit of {} MiB.", .0 >> 20)]
    TooLarge(usize),
    #[error("The body arrived too slowly.")]
    TooSlow,
    #[error("This credential may make {0} requests a second. Try again shortly.")]
    TooFast(u32),
    /// More is waiting to be committed than there is room for, or the node is stopping.
    #[error("The server is too busy. Try again shortly.")]
    Busy,
    #[error(transparent)]
    Store(#[from] recado_store::Error),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Conflict {
    #[error("That uid is in use.")]
    UidTaken,
    #[error("The application already has a message with that eventId.")]
    EventIdTaken,
    #[error("An event type with that name exists.")]
    EventTypeExists,
    #[error("That URL is registered already, as {0}.")]
    UrlInUse(EndpointId),
    #[error("The application already has a document endpoint, {0}. Change or delete that one.")]
    CallbackExists(EndpointId),
    #[error("The endpoint is retired. Register its URL again to get a new one.")]
    EndpointRetired,
    #[error("The last rotation's overlap runs until {0}. Rotate again after that.")]
    RotationInProgress(Timestamp),
    #[error("Too many earlier secrets are still signing. Rotate with no grace period, or after {0}.")]
    TooManySecrets(Timestamp),
    #[error("{0}")]
    ReplayNotAllowed(&'static str),
    #[error("The message's payload has been erased, so it can't be sent again.")]
    PayloadErased,
    #[error("The event type's schema has no such entry under `examples`.")]
    NoExample,
    #[error("The PDF has not been stored yet.")]
    PdfNotReady,
    /// A resource's state does not allow it.
    #[error("{0}")]
    State(String),
}

impl Error {
    /// Names another thing as the one that was not found.
    pub(crate) fn missing_as(self, other: Self) -> Self {
        if matches!(self, Self::NotFound(_)) { other } else { self }
    }

    /// What a caller may be told. What the database said is for the log alone.
    pub fn for_caller(&self) -> String {
        match self {
            Self::Store(_) if self.is_passing() => "The database is unavailable.".into(),
            Self::Store(_) => "Something went wrong on the server. Its log says what.".into(),
            _ => self.to_string(),
        }
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Busy | Self::Store(recado_store::Error::Unavailable(_)))
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Invalid(invalid) => Self::Invalid(invalid),
            Halt::NotFound(what) => Self::NotFound(what),
            Halt::Conflict(why) => Conflict::State(why).into(),
            Halt::Needs(_) | Halt::Unreadable(_) => recado_store::Error::Unreadable(halt.to_string()).into(),
        }
    }
}

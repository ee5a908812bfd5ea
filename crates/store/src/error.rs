use std::error::Error as _;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Holds text alone, so that every request in a failed commit can be given a copy.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The same work may succeed later.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    #[error("a value that must be unique is taken")]
    Duplicate,
    #[error("the database refused a statement: {0}")]
    Refused(String),
    #[error("stored data can't be read: {0}")]
    Unreadable(String),
    #[error("the encryption key is not the one that this database's secrets were stored with")]
    WrongKey,
    #[error("the data has format {found}, from a newer release; this one reads up to format {known}")]
    Newer { found: usize, known: usize },
    #[error("the data is from an older release; start this one on it once, to bring it up to date")]
    Older,
    #[error("that database already holds a Recado installation. Name an empty database or schema")]
    NotEmpty,
    #[error("another Recado process is using this data folder")]
    Locked,
    #[error("a Recado server is using this database. Stop every node first")]
    InUse,
    #[error("a pooler is moving connections between sessions; use its session mode, or connect directly")]
    SharedSessions,
    #[error("the database URL is not valid: {0}")]
    BadUrl(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::{ErrorCode::*, ffi};
        match error.sqlite_error().map(|error| (error.code, error.extended_code.get())) {
            Some((_, ffi::SQLITE_CONSTRAINT_UNIQUE | ffi::SQLITE_CONSTRAINT_PRIMARYKEY)) => Self::Duplicate,
            Some((DatabaseBusy | DiskFull | SystemIoFailure | CannotOpen | OutOfMemory | ReadOnly, _)) => {
                Self::Unavailable(error.to_string())
            }
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        // Only the message is kept: the detail quotes rows, which may hold payloads.
        let Some(refusal) = error.as_db_error() else {
            let why = error.source().map_or(error.to_string(), |cause| format!("{error}: {cause}"));
            let advice = if why.contains("TLS") { " (`sslmode` in the URL sets what is demanded)" } else { "" };
            return Self::Unavailable(why + advice);
        };
        // Connection, transaction state, rollback, resources, a lock's timeout, operator intervention, system.
        let passing = ["08", "25", "40", "53", "55P03", "57", "58"];
        match refusal.code().code() {
            "23505" => Self::Duplicate,
            code if passing.iter().any(|it| code.starts_with(it)) => Self::Unavailable(refusal.message().to_owned()),
            _ => Self::Refused(refusal.message().to_owned()),
        }
    }
}

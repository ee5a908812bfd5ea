//! What the dialects share: listening, reading requests, and refusing them.

mod cursor;
mod extract;
mod field;
mod files;
mod listener;
mod refusal;
mod unread;

pub use cursor::{CursorPage, CursorQuery};
pub use extract::{Body, Json, Path, Query, Time, bearer, uuid_of};
pub use field::{Field, Write};
pub use files::{download, raw_upload};
pub use listener::{Listener, bind};
pub use refusal::{Refusal, Result, refusing};

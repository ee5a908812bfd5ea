//! What the dialects share: listening, reading requests, and refusing them.

mod answers;
mod cursor;
mod describe;
mod extract;
mod field;
mod files;
mod head;
mod listener;
mod patience;
mod refusal;
mod routers;
mod routes;
mod unread;

pub use answers::{Accepted, Created, IfAny, Saved};
pub use axum::response::NoContent;
pub use cursor::{CursorPage, CursorQuery};
pub use describe::{Expects, File, admits, json_answers};
pub use extract::{Body, Json, Path, Query, Time, bearer, submitted_body, uuid_of};
pub use field::{Field, Write};
pub use files::{Download, download, raw_upload};
pub use listener::{Listener, bind};
pub use refusal::{Refusal, Result, refusing};
pub use routers::Routers;
pub use routes::{Answers, Description, Routes};

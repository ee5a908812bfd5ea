//! What is set up before anything is published: applications, their endpoints, and event types.

mod applications;
mod by_hand;
pub(crate) mod change;
mod checks;
mod endpoints;
mod event_types;
mod health;
mod secrets;

pub use endpoints::NewEndpoint;
pub use event_types::Import;
pub(crate) use health::Streak;

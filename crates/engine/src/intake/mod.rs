//! What surrounds `publish`: the checks before it, and the other ways for a message to come in.

mod examples;
mod idempotency;
mod only_new;
pub(crate) mod operational;
pub(crate) mod validation;

pub use examples::Example;
pub use idempotency::{IdempotencyKey, Once};

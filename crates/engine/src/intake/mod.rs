//! How a message comes in: publishing, the checks before it, and the other ways in.

mod examples;
mod idempotency;
mod only_new;
pub(crate) mod operational;
mod publish;
pub(crate) mod validation;

pub use examples::{Example, PING};
pub use idempotency::{IdempotencyKey, Once};
pub use publish::Publication;
pub(crate) use publish::ROUNDS;

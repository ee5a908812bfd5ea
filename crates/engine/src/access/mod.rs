//! Credentials of programs: who holds one, what it opens, and the record of what was done with it.

mod audit;
mod callers;
mod keys;
mod operator_keys;
mod portal;
mod rates;
mod tenant;
mod tokens;

pub use callers::Caller;
pub(crate) use operator_keys::RecentKeys;
pub(crate) use rates::Rates;
pub use tenant::Tenant;
pub(crate) use tokens::{admin_token, hash, random_token};
pub use tokens::{random_bytes, reset_admin_token};

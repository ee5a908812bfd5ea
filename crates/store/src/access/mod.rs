//! Credentials of programs, and the audit log.

mod audit;
mod keys;
mod operator_keys;
mod portal_tokens;

//! `/api/v1`, one module for each resource.

mod applications;
mod attempts;
mod audit;
mod catalogue;
mod contents;
mod conventions;
mod endpoints;
mod event_types;
mod examples;
mod fiscal_accounts;
mod headers;
mod idempotency;
mod keys;
mod messages;
mod openapi;
mod operator_keys;
mod portal_tokens;
mod secrets;
mod stats;

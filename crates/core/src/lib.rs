//! Recado's rules. Nothing here does I/O or reads a clock: time is always an argument.

pub mod access;
pub mod account;
pub mod activity;
pub mod application;
pub mod audit;
pub mod cluster;
pub mod credentials;
pub mod custom;
pub mod delivery;
pub mod document;
pub mod endpoint;
pub mod event_type;
mod exact;
pub mod explanation;
pub mod failure;
mod fields;
pub mod filter;
pub mod fiscal;
pub mod health;
pub mod id;
pub mod input;
pub mod json_text;
#[cfg(test)]
mod ledger;
pub mod mail;
pub mod message;
pub mod operational;
pub mod page;
pub mod portal;
pub mod profile;
pub mod resource;
pub mod retry;
pub mod scheduler;
pub mod secret;
pub mod task;

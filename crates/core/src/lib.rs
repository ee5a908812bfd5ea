//! Recado's rules. Nothing here does I/O or reads a clock: time is always an argument.

pub mod custom;
pub mod document;
mod exact;
pub mod failure;
mod fields;
pub mod fiscal;
pub mod id;
pub mod input;
#[cfg(test)]
mod ledger;
pub mod resource;

//! Recado's rules. Nothing here does I/O or reads a clock: time is always an argument.

pub mod failure;
pub mod id;
pub mod input;
pub mod resource;

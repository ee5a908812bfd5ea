//! Recado from the outside: real sockets, real databases, and nothing but its public interfaces.
//!
//! One binary, because each further one would link the whole server again.

mod cluster;
mod commands;
mod dashboard;
mod delivery;
mod deployment;
mod documents;
mod fiscal;
mod manual;
mod operation;
mod partner;
mod recovery;
mod resources;
mod sdks;
mod stored;
mod support;
mod v1;

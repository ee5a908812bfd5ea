//! Running the server: starting, stopping, crashing, and keeping secrets.

mod crashes;
mod database;
mod secrecy;
mod starting;
mod stopping;

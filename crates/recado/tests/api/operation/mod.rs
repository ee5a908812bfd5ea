//! Running the server: starting, stopping, crashing, and keeping secrets.

mod crashes;
mod database;
mod faults;
mod retention;
mod secrecy;
mod starting;
mod stopping;

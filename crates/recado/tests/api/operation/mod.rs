//! Running the server: starting, stopping, crashing, and keeping secrets.

mod backups;
mod crashes;
mod credentials;
mod database;
mod doctor;
mod faults;
mod limits;
mod monitoring;
mod retention;
mod secrecy;
mod settings;
mod shortage;
mod slow_clients;
mod starting;
mod stopping;
mod traces;

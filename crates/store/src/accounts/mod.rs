//! People, their ways in, and the mail to them.

mod mail;
mod people;
mod sessions;

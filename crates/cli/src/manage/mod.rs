//! The everyday calls to `/api/v1`, as commands.

pub mod applications;
pub mod deliveries;
pub mod endpoints;
pub mod keys;
mod replay;
mod tail;
mod why;

use crate::Api;

#[derive(clap::Args)]
struct App {
    /// The application's id or uid.
    #[arg(long, env = "RECADO_APP")]
    app: String,
}

impl App {
    fn route(&self, api: &Api, rest: &[&str]) -> Api {
        api.at(&["app", &self.app]).at(rest)
    }
}

//! The Recado server: its command line, its settings, and the HTTP dialects over the engine's use cases.

mod api;
mod cli;
mod descriptors;
mod documents;
mod http;
mod logging;
mod metrics;
mod openapi;
mod partner;
mod server;
mod settings;
mod traces;

pub use cli::Cli;
pub use recado_engine::Clock;
pub use server::Server;
pub use settings::Settings;

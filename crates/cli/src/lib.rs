//! The commands of `recado` that are clients, of a server's API or of a receiver. None of them opens Recado's database.

mod api;
mod check;
mod connection;
mod given;
mod import;
mod listen;
mod manage;
mod output;
mod private_key;
mod receiver;
mod send;
mod verify;

pub use api::Api;
pub use given::{line as read_line, reads_variable};

use std::{io, process::ExitCode};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Publish one event, or each line of a JSON Lines file.
    Send(send::Args),
    /// Forward an application's events to a receiver on this machine.
    Listen(listen::Args),
    /// Test a receiver against its contract. It needs no server.
    Check(check::Args),
    /// Say whether a captured request verifies, and if not, why.
    Verify(verify::Args),
    /// List and create applications.
    #[command(aliases = ["apps", "application", "applications"])]
    App(manage::applications::Args),
    /// List, create, change, pause and resume an application's endpoints.
    #[command(alias = "endpoints")]
    Endpoint(manage::endpoints::Args),
    /// List, create and revoke an application's keys.
    #[command(alias = "keys")]
    Key(manage::keys::Args),
    /// List, follow, explain and replay an application's deliveries.
    #[command(alias = "deliveries")]
    Delivery(manage::deliveries::Args),
    /// Copy applications, event types, endpoints and secrets from another sender.
    #[command(subcommand)]
    Import(import::Source),
    /// Print the completions for a shell.
    #[command(after_help = "Example:\n  source <(recado completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// How a command ended that was able to do its work.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Fine,
    /// A rule failed, a request does not verify, a line is bad, or an import left something to do.
    NeedsAttention,
}

impl Outcome {
    fn fine_if(fine: bool) -> Self {
        if fine { Self::Fine } else { Self::NeedsAttention }
    }
}

impl Command {
    /// `whole` describes the command line that this is part of.
    pub async fn run(self, whole: fn() -> clap::Command) -> anyhow::Result<ExitCode> {
        let fine = |()| Outcome::Fine;
        let result = match self {
            Self::Send(args) => args.run().await,
            Self::Listen(args) => args.run().await.map(fine),
            Self::Check(args) => args.run().await,
            Self::Verify(args) => args.run(),
            Self::App(args) => args.run().await.map(fine),
            Self::Endpoint(args) => args.run().await.map(fine),
            Self::Key(args) => args.run().await.map(fine),
            Self::Delivery(args) => args.run().await,
            Self::Import(source) => source.run().await,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut whole(), "recado", &mut script);
                output::print(String::from_utf8_lossy(&script)).map(fine)
            }
        };
        match result {
            Ok(Outcome::Fine) => Ok(ExitCode::SUCCESS),
            Ok(Outcome::NeedsAttention) => Ok(ExitCode::from(3)),
            // The reader left, as `head` does. This is the status of a program that SIGPIPE ends.
            Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => {
                Ok(ExitCode::from(141))
            }
            Err(error) => Err(error),
        }
    }
}

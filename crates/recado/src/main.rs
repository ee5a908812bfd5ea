use clap::Parser;
use std::{process::ExitCode, thread::available_parallelism};
use tokio::runtime::Builder;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = recado::Cli::parse();
    // One core is left to the database: to SQLite's writer, or to a PostgreSQL on this machine.
    let workers = available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
    let run = || Builder::new_multi_thread().worker_threads(workers).enable_all().build()?.block_on(cli.run());
    run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

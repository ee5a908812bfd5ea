use clap::Parser;
use std::{process::ExitCode, thread::available_parallelism};
use tokio::runtime::Builder;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = recado::Cli::parse();
    // One core is left to the database: to SQLite's writer, or to a PostgreSQL on this machine.
    let workers = available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
    let mut runtime = Builder::new_multi_thread();
    // Tasks that the database's threads wake wait in the global queue, as do those that a full worker sheds. By default
    // it is served so seldom that a commit's answer waited behind a whole backlog of deliveries.
    runtime.worker_threads(workers).global_queue_interval(2).enable_all();
    // Likewise for sockets: a request would wait unseen while sixty other tasks ran.
    runtime.event_interval(15);
    let run = || runtime.build()?.block_on(cli.run());
    run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

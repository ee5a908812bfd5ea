//! The real binary, for what only a process can show: signals, logs and exit codes.

use super::*;
use std::process::Command;

impl Storage {
    /// Runs `recado serve`, with the settings as environment variables.
    pub fn spawn(&self) -> Process {
        self.launch(&[env!("CARGO_BIN_EXE_recado"), "serve"])
    }

    /// Runs another command of `recado` to its end, and returns its exit code and what it said.
    pub async fn recado(&self, arguments: &[&str]) -> (i32, String) {
        let mut process = self.launch(&[&[env!("CARGO_BIN_EXE_recado")], arguments].concat());
        (process.exit().await.code().unwrap(), process.log())
    }

    pub fn launch(&self, words: &[&str]) -> Process {
        let mut command = Command::new(words[0]);
        let variable = |name: &str| format!("RECADO_{}", name.to_uppercase().replace('-', "_"));
        command.args(&words[1..]).current_dir(self.working_folder()).env_clear();
        command.envs(self.settings.iter().map(|(name, value)| (variable(name), value)));
        Process::spawn(command)
    }

    /// Runs `recado serve` and waits until it listens.
    pub async fn serve(&self) -> Process {
        let process = self.spawn();
        process.address().await;
        process
    }

    /// Asserts that `recado serve` refuses to start, and returns what it said.
    pub async fn refusal_to_start(&self) -> String {
        let mut process = self.spawn();
        assert!(!process.exit().await.success());
        let log = process.log();
        assert!(!log.contains("listening on") && !log.contains("panicked"), "{log}");
        log
    }
}

/// Asserts that SIGTERM ends the process cleanly, and returns its whole log.
pub async fn shut_down(mut process: Process) -> String {
    process.terminate();
    assert!(process.exit().await.success());
    process.log()
}

//! Waiting for a condition, in place of sleeping for a guessed time.

use std::time::Duration;

/// Generous, because only a failing test waits this long and CI machines are busy.
const PATIENCE: Duration = Duration::from_secs(40);
const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// Awaits `future`, and panics naming `what` if it takes too long.
pub async fn within_patience<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Calls `probe` until what it sees is `wanted`, and returns that. If it never is, panics showing the last sight.
pub async fn eventually<T: std::fmt::Debug>(mut probe: impl AsyncFnMut() -> T, wanted: impl Fn(&T) -> bool) -> T {
    let deadline = tokio::time::Instant::now() + PATIENCE;
    loop {
        let seen = probe().await;
        if wanted(&seen) {
            return seen;
        }
        assert!(tokio::time::Instant::now() < deadline, "gave up waiting, and last saw {seen:?}");
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}

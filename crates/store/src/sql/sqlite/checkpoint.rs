//! Folds SQLite's log into the database on a thread of its own, so that commits do not wait for the copy and its sync.
//!
//! The log starts over only once it is folded to its very end, which never happens while commits keep coming. So the
//! writer folds in the last few pages itself.

use super::Connection;
use crate::Result;
use std::{fs::File, path::Path, sync::mpsc, thread};

/// The longer the log, the more writes of one page become one, and the longer a commit waits behind their sync.
const PAGES: i64 = 4000;
/// The log also starts over only at a moment with no reader. At this length the writer waits long for one.
const MOST_PAGES: i64 = 15_000;
/// With more than this left to fold, a reader is holding the log for long.
const FEW_PAGES: i64 = 1000;

pub struct Checkpointer {
    asked: bool,
    most_pages: i64,
    ask: mpsc::Sender<()>,
    done: mpsc::Receiver<()>,
    thread: thread::JoinHandle<File>,
}

impl Checkpointer {
    pub fn start(path: &Path) -> Result<Self> {
        let connection = Connection::open(path, "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        let file = File::open(path).map_err(|error| super::unavailable(path, error))?;
        let ((ask, asked), (tell, done)) = (mpsc::channel(), mpsc::channel());
        let serve = move || {
            while asked.recv().is_ok() {
                // The second round takes what came during the first. Whatever fails here is left to the writer.
                for _ in 0..2 {
                    _ = fold(&connection, "PASSIVE");
                    // SQLite would leave the sync of these pages to whoever folds the end of the log.
                    _ = file.sync_data();
                }
                _ = tell.send(());
            }
            file
        };
        let thread = thread::Builder::new().name("sqlite-checkpoint".into()).spawn(serve);
        Ok(Self {
            asked: false,
            most_pages: MOST_PAGES,
            ask,
            done,
            thread: thread.map_err(|error| super::unavailable(path, error))?,
        })
    }

    pub fn after_commit(&mut self, writer: &Connection) {
        let Ok((pages, folded)) = fold(writer, "NOOP") else { return };
        if pages <= MOST_PAGES {
            self.most_pages = MOST_PAGES;
        }
        if pages > self.most_pages {
            if std::mem::take(&mut self.asked) {
                _ = self.done.recv();
            }
            restart(writer, 1000);
            // A backup reads for longer than that. The next wait is at twice the length, so that there are few.
            self.most_pages = 2 * pages;
        } else if !self.asked {
            self.asked = pages - folded > PAGES && self.ask.send(()).is_ok();
        } else if self.done.try_recv().is_ok() {
            restart(writer, if pages - folded < FEW_PAGES { 20 } else { 0 });
            self.asked = false;
        }
    }

    /// Returns its handle on the database. Closing that drops SQLite's locks, so it must outlive every connection.
    pub fn stop(self) -> Option<File> {
        drop(self.ask);
        self.thread.join().ok()
    }
}

/// Folds the log as far as readers allow, after waiting for them for up to `milliseconds`.
fn restart(writer: &Connection, milliseconds: u32) {
    _ = writer.script(&format!("PRAGMA busy_timeout = {milliseconds}; PRAGMA wal_checkpoint(RESTART)"));
    _ = writer.script("PRAGMA busy_timeout = 5000");
}

/// Returns how many pages the log has, and how many of them are folded.
fn fold(connection: &Connection, mode: &str) -> Result<(i64, i64)> {
    let mut rows = connection.query(&format!("PRAGMA wal_checkpoint({mode})"), &[])?;
    let (_busy, pages, folded): (bool, i64, i64) = rows[0].take()?;
    Ok((pages, folded))
}

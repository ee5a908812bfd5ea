//! Reads lines on a thread of its own, a bounded way ahead of the publisher.

use super::{
    line::{self, Defaults, Reading},
    tally::Tally,
};
use crate::given;
use anyhow::{Context, Result};
use std::{
    io::{BufRead, BufReader, Read},
    sync::Arc,
};
use tokio::{
    runtime::Handle,
    sync::{OwnedSemaphorePermit, Semaphore, mpsc},
};

/// Room for the largest payload and the fields around it.
const MOST_LINE_BYTES: usize = 3 << 20;
/// What may be read and not yet published. Being less than the API takes at once, it bounds a batch too.
const MOST_BYTES_AHEAD: usize = 8 << 20;
const MOST_LINES_AHEAD: usize = 2000;

pub struct Line {
    /// From one, counting blank lines as an editor does.
    pub number: u64,
    pub reading: Reading,
    _room: OwnedSemaphorePermit,
}

pub fn start(input: impl Read + Send + 'static, defaults: Defaults) -> mpsc::Receiver<Result<Line>> {
    let ((sender, lines), runtime) = (mpsc::channel(MOST_LINES_AHEAD), Handle::current());
    // Not one of the runtime's threads, which it would wait for while standard input stays open.
    std::thread::spawn(move || {
        if let Err(error) = read_all(input, &defaults, &sender, &runtime) {
            _ = sender.blocking_send(Err(error));
        }
    });
    lines
}

fn read_all(
    input: impl Read,
    defaults: &Defaults,
    sender: &mpsc::Sender<Result<Line>>,
    runtime: &Handle,
) -> Result<()> {
    let mut input = BufReader::with_capacity(64 * 1024, given::decoded(input));
    let (tally, room, mut bytes) = (Tally::new()?, Arc::new(Semaphore::new(MOST_BYTES_AHEAD)), Vec::new());
    for number in 1.. {
        bytes.clear();
        let length = input.by_ref().take(MOST_LINE_BYTES as u64).read_until(b'\n', &mut bytes);
        // Files that were joined have a byte order mark at each seam.
        let text = str::from_utf8(&bytes).map(|text| text.trim_start_matches('\u{feff}').trim());
        let reading = match (length.context("can't read the events")?, text) {
            (0, _) => break,
            (MOST_LINE_BYTES, _) if !bytes.ends_with(b"\n") => {
                input.skip_until(b'\n')?;
                Err("is over 3 MiB, and a payload may have 2 MiB. Each event needs a line of its own".into())
            }
            (_, Ok("")) => continue,
            (_, Ok(text)) => line::read(text, defaults, &tally)?,
            (_, Err(_)) => Err("is not UTF-8. Save the file in that encoding".into()),
        };
        let size = reading.as_ref().map_or(0, Vec::len);
        let _room = runtime.block_on(room.clone().acquire_many_owned(size as u32))?;
        if sender.blocking_send(Ok(Line { number, reading, _room })).is_err() {
            break;
        }
    }
    Ok(())
}

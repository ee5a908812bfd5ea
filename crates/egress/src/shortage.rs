//! Tells this machine's want of descriptors or memory from what is a receiver's doing.

use std::io::{self, ErrorKind};

use recado_core::failure::{Cause, Failure};

// The same on every Unix. The standard library has no kind for them.
const ENFILE: i32 = 23;
const EMFILE: i32 = 24;

pub(crate) fn failure(error: &io::Error) -> Option<Failure> {
    let is_short = error.kind() == ErrorKind::OutOfMemory || matches!(error.raw_os_error(), Some(ENFILE | EMFILE));
    is_short.then(|| Failure::ours(Cause::ConnectionFailed, format!("the sender could not open a connection: {error}")))
}

/// The system's resolver may report its want of a descriptor as a name that does not exist. So this asks for one.
pub(crate) fn behind(error: io::Error) -> io::Error {
    std::fs::File::open("/dev/null").err().filter(|short| failure(short).is_some()).unwrap_or(error)
}

//! Real parts for tests. Nothing here depends on the server's code, so a fault can't hide by being on both sides.
//!
//! Everything panics on failure: its callers are tests.

mod api;
mod bouncer;
mod fault_proxy;
mod port;
mod postgres;
mod process;
mod receiver;
mod reply;
mod request;
mod tls;
mod wait;

pub use api::{Answer, Api};
pub use bouncer::Bouncer;
pub use fault_proxy::{FaultProxy, Link};
pub use port::{ClosedPort, free_port};
pub use postgres::{Database, Postgres};
pub use process::{Process, libfaketime};
pub use receiver::Receiver;
pub use reply::{Gate, Reply};
pub use request::Request;
pub use tls::Authority;
pub use wait::{eventually, within_patience};

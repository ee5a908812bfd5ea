//! The client against scripted receivers on loopback. No test asks real DNS or leaves the machine.

mod addresses;
mod guard;
mod hosting;
mod proxy;
mod replies;
mod requests;
mod reuse;
mod rig;
mod target;
mod tls;

//! The client against scripted receivers on loopback. No test asks real DNS or leaves the machine.

mod addresses;
mod guard;
mod proxy;
mod hosting;
mod replies;
mod requests;
mod reuse;
mod rig;
mod target;
mod tls;

//! What a receiver of the `standard` profile gets, and what is made of its answers.

mod client_certificates;
mod destinations;
mod ed25519;
mod fairness;
mod feeds;
mod filters;
mod oauth;
mod ordering;
mod pausing;
mod replies;
mod requests;
mod retries;
mod routing;
mod scheduling;
mod throttling;

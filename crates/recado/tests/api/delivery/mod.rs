//! What a receiver of the `standard` profile gets, and what is made of its answers.

mod destinations;
mod fairness;
mod ordering;
mod pausing;
mod replies;
mod requests;
mod retries;
mod routing;
mod scheduling;
mod throttling;

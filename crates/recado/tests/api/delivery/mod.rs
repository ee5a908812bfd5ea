//! What a receiver of the `standard` profile gets, and what is made of its answers.

mod destinations;
mod fairness;
mod pausing;
mod replies;
mod requests;
mod retries;
mod routing;

//! What the tests stand on. `use crate::support::*` brings in all of it.

mod application;
mod binary;
mod checks;
mod partner;
mod server;
mod storage;
mod tables;
mod tasks;
mod timers;

pub use application::*;
pub use binary::*;
pub use checks::*;
pub use futures_util::future::join_all;
pub use jiff::{SignedDuration, Timestamp};
pub use macro_rules_attribute::apply;
pub use partner::*;
pub use recado_testkit::*;
pub use serde_json::{Value, json};
pub use server::*;
pub use storage::*;

/// What a test can ask for as its argument.
pub trait Fixture {
    async fn on(storage: Storage) -> Self;
}

/// Lets the compiler infer the fixture from the test's argument.
pub async fn fixture<F: Fixture>(storage: Storage) -> F {
    F::on(storage).await
}

/// Makes two tests of a function that takes a [`Fixture`]: `name::sqlite` and `name::postgres`.
macro_rules! on_both_databases {
    ($(#[$attribute:meta])* async fn $name:ident $arguments:tt $body:block) => {
        $(#[$attribute])*
        async fn $name $arguments $body

        mod $name {
            use $crate::support::{Storage, fixture};

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn sqlite() {
                super::$name(fixture(Storage::sqlite()).await).await;
            }

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn postgres() {
                super::$name(fixture(Storage::postgres()).await).await;
            }
        }
    };
}
pub(crate) use on_both_databases;

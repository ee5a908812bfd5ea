//! Hides a piece of work's types from the code that runs it. Otherwise the pools, threads and tasks of both databases
//! would be compiled anew for each of hundreds of callers, which adds megabytes to the program.

use crate::Db;
use futures_util::{FutureExt, future::BoxFuture};
use std::any::Any;

pub enum Access {
    Read,
    Write,
}

pub type Ended = Result<Box<dyn Any + Send>, Box<dyn Any + Send>>;
pub type Work = Box<dyn FnOnce(Db) -> BoxFuture<'static, Ended> + Send>;

pub fn untyped<T: Send + 'static, E: Send + 'static, F: Future<Output = Result<T, E>> + Send + 'static>(
    work: impl FnOnce(Db) -> F + Send + 'static,
) -> Work {
    let hide = |ended: Result<T, E>| ended.map(|value| Box::new(value) as _).map_err(|error| Box::new(error) as _);
    Box::new(move |db| work(db).map(hide).boxed())
}

pub fn typed<T: 'static, E: 'static>(ended: Ended) -> Result<T, E> {
    const SAME: &str = "these are the types that were hidden";
    ended.map(|value| *value.downcast().expect(SAME)).map_err(|error| *error.downcast().expect(SAME))
}

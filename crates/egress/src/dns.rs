//! Name look-ups, shared by the connections of one burst.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use recado_core::failure::{Cause, Failure, Hint};
use tokio::sync::SetOnce;
use tokio::time::Instant;

use crate::shortage;

/// The system's resolver does not tell a record's own lifetime, so this is shorter than any in common use.
const LIFETIME: Duration = Duration::from_secs(5);

pub type Lookup = Pin<Box<dyn Future<Output = io::Result<Vec<IpAddr>>> + Send>>;

/// Finds a name's addresses, best first.
pub type Resolver = Box<dyn Fn(String) -> Lookup + Send + Sync>;

pub(crate) fn system(name: String) -> Lookup {
    Box::pin(async move {
        let found = tokio::net::lookup_host((name, 0)).await.map_err(shortage::behind)?;
        Ok(found.map(|address| address.ip()).collect())
    })
}

pub(crate) struct Dns {
    resolver: Resolver,
    answers: Mutex<HashMap<String, Arc<SetOnce<Answer>>>>,
}

struct Answer {
    addresses: Result<Vec<IpAddr>, Failure>,
    at: Instant,
}

impl Dns {
    pub fn new(resolver: Resolver) -> Self {
        Self { resolver, answers: Mutex::default() }
    }

    /// At least one address, or a failure.
    pub async fn resolve(&self, name: &str) -> Result<Vec<IpAddr>, Failure> {
        self.answer(name).wait().await.addresses.clone()
    }

    pub fn forget_expired(&self) {
        self.answers.lock().retain(|_, answer| is_current(answer));
    }

    fn answer(&self, name: &str) -> Arc<SetOnce<Answer>> {
        let mut answers = self.answers.lock();
        if let Some(answer) = answers.get(name).filter(|answer| is_current(answer)) {
            return answer.clone();
        }
        let answer = Arc::new(SetOnce::new());
        answers.insert(name.to_owned(), answer.clone());
        // The look-up outlives an attempt that times out, so a name that hangs ties up one thread and no more.
        tokio::spawn(record(name.to_owned(), (self.resolver)(name.to_owned()), answer.clone()));
        answer
    }
}

async fn record(name: String, lookup: Lookup, answer: Arc<SetOnce<Answer>>) {
    let addresses = match lookup.await {
        Ok(addresses) if addresses.is_empty() => Err(io::Error::new(io::ErrorKind::NotFound, "it has no address")),
        found => found,
    };
    let addresses = addresses.map_err(|error| {
        let reason = format!("{name} could not be resolved ({error}); check its spelling and its DNS records");
        // The system's resolver tells its errors apart by their text alone.
        let is_unknown = error.kind() == io::ErrorKind::NotFound || error.to_string().contains("not known");
        let failure = Failure::new(Cause::DnsFailed, reason).hinting(is_unknown.then_some(Hint::UnknownName));
        shortage::failure(&error).unwrap_or(failure)
    });
    answer.set(Answer { addresses, at: Instant::now() }).ok();
}

/// A look-up that is under way, or a recent one that succeeded.
fn is_current(answer: &SetOnce<Answer>) -> bool {
    answer.get().is_none_or(|answer| answer.addresses.is_ok() && answer.at.elapsed() < LIFETIME)
}

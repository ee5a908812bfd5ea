//! One endpoint, with all that can be worked out ahead of its attempts.

use crate::{Result, manage::Streak};
use jiff::Timestamp;
use quick_cache::sync::Cache;
use recado_core::{
    application::Application,
    endpoint::Endpoint,
    explanation::Miss,
    filter::{Filter, Subject},
    health,
    id::AppId,
    input::Invalid,
    message::Message,
    profile::{Brand, Signed, Unsigned},
    scheduler::{self, Mode, Policy},
    secret::Key,
};
use recado_egress::{ClientCertificate, Headers, Target, Tokens};
use std::{
    num::NonZeroU16,
    ops::Deref,
    sync::{Arc, LazyLock},
};

/// By their text. A change to one endpoint makes all of its application's routes anew, inside a transaction.
static FILTERS: LazyLock<Cache<String, Arc<Filter>>> = LazyLock::new(|| Cache::new(2048));

#[derive(Clone)]
pub(crate) struct Route(Arc<Prepared>);

pub(crate) struct Prepared {
    pub endpoint: Endpoint,
    /// `None` for a feed.
    pub target: Option<Target>,
    pub headers: Headers,
    pub tokens: Option<Box<Tokens>>,
    pub streak: Streak,
    /// With the steps that it may take.
    filter: Option<(Arc<Filter>, u32)>,
    /// Each with the time at which it stops signing.
    keys: Vec<(Key, Timestamp)>,
    policy: Policy,
}

/// One of an endpoint's URLs, with what its connections may reach and must present.
pub(crate) fn target(endpoint: &Endpoint, url: &str) -> Result<Target, Invalid> {
    let target = Target::parse(url)?;
    let target = if endpoint.app == AppId::OPERATIONS { target.operational() } else { target };
    match &endpoint.confidential.certificate {
        Some(it) => target.presenting(ClientCertificate::new(&it.chain, &it.private_key)?),
        None => Ok(target),
    }
}

impl Route {
    pub(super) fn new(app: &Application, endpoint: Endpoint, filter_steps: u32) -> Result<Self> {
        let (settings, confidential) = (&endpoint.settings, &endpoint.confidential);
        let mode = match endpoint.refusal() {
            Some(_) => Mode::Drain,
            None if settings.paused => Mode::Hold,
            None => Mode::Send,
        };
        let policy = Policy {
            app: app.id,
            endpoint: endpoint.id,
            version: app.version,
            mode,
            // One at a time, so that what waited enters a feed in order.
            max_in_flight: if settings.feed { Some(NonZeroU16::MIN) } else { settings.max_in_flight },
            rate: settings.throttle_rate,
            app_rate: app.settings.throttle_rate,
            probed_from: health::probed_from(&endpoint),
        };
        let previous = confidential.secrets.previous.iter().map(|previous| (&previous.secret, previous.until));
        let secrets = [(&confidential.secrets.current, Timestamp::MAX)].into_iter().chain(previous);
        let compile = |text: &String| FILTERS.get_or_insert_with(text, || Filter::compile(text).map(Arc::new));
        let tokens =
            confidential.oauth.as_ref().map(|it| target(&endpoint, &it.token_url).map(|url| Tokens::new(url, it)));
        Ok(Self(Arc::new(Prepared {
            target: (!settings.feed).then(|| target(&endpoint, &confidential.url)).transpose()?,
            headers: Headers::new(confidential.headers.iter().map(|(name, value)| (&**name, &**value)))?,
            tokens: tokens.transpose()?.map(Box::new),
            streak: Streak::default(),
            filter: settings
                .filter
                .as_ref()
                .filter(|_| !endpoint.retired)
                .map(compile)
                .transpose()?
                .zip(Some(filter_steps)),
            keys: secrets.map(|(secret, until)| (endpoint.profile.contract().key(secret), until)).collect(),
            policy,
            endpoint,
        })))
    }

    /// The rule that keeps a message from this endpoint, if one does.
    pub fn miss(&self, subject: &Subject) -> Option<Miss> {
        self.endpoint.miss(subject.message).or_else(|| {
            let (filter, steps) = self.filter.as_ref()?;
            let passes = filter.passes(subject, *steps);
            (passes != Ok(true)).then(|| Miss::Filter { error: passes.err() })
        })
    }

    /// Whether the message enters this feed with its own commit. One that must wait is queued like any other.
    pub fn feeds_at_once(&self, message: &Message, now: Timestamp) -> bool {
        self.target.is_none() && self.policy.mode == Mode::Send && message.extras.deliver_at.is_none_or(|at| at <= now)
    }

    /// The request for a message, or `None` if its payload is gone.
    pub fn sign(&self, message: &Message, brand: &Brand, now: Timestamp) -> Option<Signed> {
        // A lane may have held it since before its time ran out.
        if message.extras.payload_expires_at.is_some_and(|expiry| expiry <= now) {
            return None;
        }
        let keys: Vec<_> = self.keys.iter().filter(|(_, until)| *until > now).map(|(key, _)| key).collect();
        let (endpoint, payload) = (self.endpoint.id, message.payload.clone()?);
        Some(self.endpoint.profile.contract().sign(Unsigned { endpoint, message, payload, keys: &keys, now, brand }))
    }
}

impl Deref for Route {
    type Target = Prepared;

    fn deref(&self) -> &Prepared {
        &self.0
    }
}

impl scheduler::Route for Route {
    fn policy(&self) -> &Policy {
        &self.policy
    }
}

//! What an endpoint must satisfy to be stored. Making its route then checks its filter, headers and certificate.

use crate::{Conflict, Engine, Result, intake::operational, routes::target};
use recado_core::{
    endpoint::{Confidential, Endpoint},
    fiscal,
    id::AppId,
    input::{self, Invalid},
    profile::{self, Profile},
};
use recado_store::Tx;

const MOST_ENDPOINTS: usize = 1000;
/// Retired endpoints stay stored, and each change to their application reads them all.
const MOST_ENDPOINTS_EVER: usize = 10_000;

impl Engine {
    /// Checks an endpoint by itself, and brings what was typed into its stored form.
    pub(super) fn tidy(&self, new: &mut Endpoint, old: Option<&Endpoint>) -> Result<()> {
        if old.is_some_and(|old| old.retired) {
            return Err(Conflict::EndpointRetired.into());
        }
        if new.app == AppId::OPERATIONS {
            operational::check(new)?;
        }
        if old.is_some_and(|old| old.settings.feed != new.settings.feed) {
            return Err(Invalid::new("feed", "can't change. Create another endpoint").into());
        } else if new.settings.feed {
            check_feed(new)?;
        } else {
            self.tidy_urls(new, old)?;
        }
        // Its owner has dealt with it, so it starts afresh.
        let fresh =
            |old: &Endpoint| old.confidential.url != new.confidential.url || (!old.is_active() && new.is_active());
        if new.retired || old.is_some_and(fresh) {
            new.failing_since = None;
        }
        let confidential = &new.confidential;
        if let Some(name) = confidential.headers.keys().find(|name| profile::is_signature_header(name, &self.brand)) {
            return Err(Invalid::new(format!("headers.{name}"), "is reserved for Recado's own headers").into());
        }
        let settings = &mut new.settings;
        match new.profile {
            Profile::Standard => {}
            Profile::Partner => _ = settings.event_types.get_or_insert(fiscal::EVENT_TYPES.map(String::from).into()),
            Profile::Document
                if settings.event_types.is_some() || settings.channels.is_some() || settings.filter.is_some() =>
            {
                return Err(Invalid::new("profile", "`document` gets every callback, and takes no filters").into());
            }
            // Callbacks carry no version, so only their order tells the receiver which is the latest.
            Profile::Document => settings.ordered = !settings.feed,
        }
        Ok(settings.check()?)
    }

    /// The guard judges a URL when it is set. One that it would refuse today must not freeze the endpoint.
    fn tidy_urls(&self, new: &mut Endpoint, old: Option<&Endpoint>) -> Result<(), Invalid> {
        let old = old.map(|old| &old.confidential);
        match old {
            // A client that reads an endpoint and writes it back sends the masked URL.
            Some(old) if [&old.url, &old.masked_url].contains(&&new.confidential.url) => {
                new.confidential.url.clone_from(&old.url)
            }
            _ => {
                let target = target(new, &new.confidential.url)?;
                if target.is_masked() {
                    return Err(Invalid::new("url", "has asterisks in place of its password; give the password again"));
                }
                self.guard.check(&target)?;
                (new.confidential.url, new.confidential.masked_url) = (target.full(), target.masked().to_owned());
            }
        }
        let Some(oauth) = &new.confidential.oauth else { return Ok(()) };
        let Confidential { url, masked_url, headers, .. } = &new.confidential;
        if url != masked_url || headers.keys().any(|name| name.eq_ignore_ascii_case("authorization")) {
            let problem = "an endpoint with OAuth can't have an Authorization header, or credentials in its URL";
            return Err(Invalid::new("", problem));
        }
        if old.is_none_or(|old| old.oauth.as_ref() != Some(oauth)) {
            oauth.check()?;
            let named = |Invalid { problem, .. }| Invalid::new("tokenUrl", problem);
            let token_url = target(new, &oauth.token_url).map_err(named)?;
            if token_url.masked() != token_url.full() {
                return Err(Invalid::new(
                    "tokenUrl",
                    "must not hold credentials. They go in clientId and clientSecret",
                ));
            }
            self.guard.check(&token_url).map_err(named)?;
        }
        Ok(())
    }

    /// Only types that are newly named must be in the catalogue, so that archiving one does not freeze its endpoints.
    pub(super) async fn check_event_types(&self, tx: &Tx, new: &Endpoint, old: Option<&Endpoint>) -> Result<()> {
        if new.app == AppId::OPERATIONS {
            return Ok(());
        }
        let partner = new.profile == Profile::Partner;
        if partner && old.is_none() {
            self.add_fiscal_types(tx).await?;
        }
        let before = old.and_then(|old| old.settings.event_types.as_deref()).unwrap_or_default();
        let added = new.settings.event_types.iter().flatten().filter(|name| !before.contains(name));
        let added: Vec<_> =
            added.map(String::as_str).filter(|it| !(partner && fiscal::EVENT_TYPES.contains(it))).collect();
        match &tx.unknown_event_types(&added).await?[..] {
            [] => Ok(()),
            unknown => Err(Invalid::new("eventTypes", format!("names unknown types: {}", unknown.join(", "))).into()),
        }
    }
}

/// Refuses what only applies to an endpoint that is sent to.
fn check_feed(Endpoint { settings, confidential, .. }: &Endpoint) -> Result<(), Invalid> {
    let given = [
        ("url", !confidential.url.is_empty()),
        ("headers", !confidential.headers.is_empty()),
        ("oauth", confidential.oauth.is_some()),
        ("certificate", confidential.certificate.is_some()),
        ("retrySchedule", settings.retry_schedule.is_some()),
        ("timeoutSeconds", settings.timeout_seconds.is_some()),
        ("throttleRate", settings.throttle_rate.is_some()),
        ("maxInFlight", settings.max_in_flight.is_some()),
        ("ordered", settings.ordered),
    ];
    input::none_given(&given, "does not apply to a feed, which is pulled")
}

/// Checks an endpoint against the application's others.
pub(super) fn check_among(new: &Endpoint, all: &[Endpoint]) -> Result<()> {
    if all.len() > MOST_ENDPOINTS_EVER {
        let problem = format!("an application can have at most {MOST_ENDPOINTS_EVER} endpoints, deleted ones included");
        return Err(Invalid::new("", problem).into());
    }
    let others = all.iter().filter(|other| other.id != new.id && !other.retired && !new.retired);
    for (count, other) in others.enumerate() {
        let both = |profile| new.profile == profile && other.profile == profile;
        if both(Profile::Partner) && !new.settings.feed && other.confidential.url == new.confidential.url {
            return Err(Conflict::UrlInUse(other.id).into());
        } else if both(Profile::Document) {
            return Err(Conflict::CallbackExists(other.id).into());
        } else if new.settings.uid.is_some() && other.settings.uid == new.settings.uid {
            return Err(Conflict::UidTaken.into());
        } else if count + 1 == MOST_ENDPOINTS {
            return Err(Invalid::new("", format!("an application can have at most {MOST_ENDPOINTS} endpoints")).into());
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks the last of so many endpoints. Making them through the API would take minutes.
    fn refusal(retired: usize, live: usize) -> Option<String> {
        let endpoint = |index: usize| Endpoint {
            retired: index < retired,
            ..Endpoint::blank((index as i64).into(), 1.into(), Profile::Standard)
        };
        let all: Vec<_> = (0..retired + live).map(endpoint).collect();
        check_among(all.last()?, &all).err().map(|error| error.to_string())
    }

    #[test]
    fn an_application_has_a_thousand_endpoints_at_once_and_ten_thousand_in_all() {
        assert_eq!(refusal(9000, 1000), None);
        assert!(refusal(0, 1001).unwrap().contains("at most 1000 endpoints"));
        assert!(refusal(10_000, 1).unwrap().contains("deleted ones included"));
    }
}

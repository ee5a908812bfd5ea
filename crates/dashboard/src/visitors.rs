//! What a handler can ask for. Each refuses the request unless the visitor is what it says.

use crate::{
    refusals::{Refused, Result},
    view::Sheet,
    visit::Visit,
};
use axum::{extract::FromRequestParts, http::request::Parts};
use recado_core::account::{Permission, Person};
use recado_engine::{Admission, Error, Tenant};
use std::ops::Deref;

/// Anyone with a session.
pub struct SignedIn(pub Visit, pub Person);

pub struct Operator(pub Visit, pub Person);

/// Someone let into the application that the path names, through the dashboard or the portal.
pub struct InApp {
    visit: Visit,
    pub admission: Admission,
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Ok(visit) = Visit::from_request_parts(parts, state).await;
        let person = visit.person().ok_or(Error::Unauthorized)?.clone();
        Ok(Self(visit, person))
    }
}

impl<S: Sync> FromRequestParts<S> for Operator {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let SignedIn(visit, person) = SignedIn::from_request_parts(parts, state).await?;
        person.must_operate()?;
        Ok(Self(visit, person))
    }
}

impl<S: Sync> FromRequestParts<S> for InApp {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Ok(visit) = Visit::from_request_parts(parts, state).await;
        let admission = match (visit.person(), &visit.token) {
            (Some(person), _) => visit.engine().admit_person(person, visit.params.raw("app")).await?,
            (None, Some(token)) if visit.in_portal => visit.engine().admit_to_portal(token).await?,
            _ => return Err(Error::Unauthorized.into()),
        };
        if visit.in_portal && admission.app.id != visit.id("app")? {
            return Err(Error::NotFound("application").into());
        }
        Ok(Self { visit, admission })
    }
}

impl Deref for InApp {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl InApp {
    pub fn tenant(&self, permission: Permission) -> Result<&Tenant> {
        Ok(self.admission.permit(permission)?)
    }

    pub fn may(&self, permission: Permission) -> bool {
        self.admission.permit(permission).is_ok()
    }

    /// Whoever is here with an account.
    pub fn member(&self) -> Result<&Person> {
        Ok(self.person().ok_or(Error::Unauthorized)?)
    }

    /// The path of one of the application's pages.
    pub fn at(&self, path: &str) -> String {
        format!("/{}/apps/{}{path}", if self.in_portal { "portal" } else { "dashboard" }, self.admission.app.id)
    }

    pub fn link(&self, path: &str) -> String {
        self.href(&self.at(path))
    }

    pub fn go(&self, path: &str) -> axum::response::Response {
        self.see(&self.at(path))
    }

    pub fn sheet(&self, title: impl Into<String>) -> Sheet<'_> {
        self.visit.sheet(title).within(self)
    }
}

//! People: how they come to have an account, sign in, and are admitted to an application.

mod invitations;
mod links;
mod mail;
mod members;
mod passwords;
mod people;
mod sessions;
mod tallies;

pub use invitations::Invitation;
pub use links::Newcomer;
pub use mail::{Courier, Unsent};
pub(crate) use passwords::Hasher;

use crate::{Engine, Error, Result, Tenant, read};
use recado_core::{
    account::{Permission, Person, Refusal, Standing},
    application::Application,
    id::AppId,
    portal::Capability,
};
use recado_store::Db;

/// A visitor who has been let into one application. It yields a [`Tenant`] only for what they may do there.
#[derive(Clone)]
pub struct Admission {
    pub app: Application,
    pub standing: Standing,
    tenant: Tenant,
}

impl Admission {
    pub fn permit(&self, permission: Permission) -> Result<&Tenant> {
        self.standing.permit(permission)?;
        let capability = match permission {
            Permission::ChangeWebhooks => Capability::ManageEndpoint,
            Permission::RotateSecrets => Capability::ManageEndpointSecret,
            Permission::Send => Capability::CreateAttempts,
            _ => return Ok(&self.tenant),
        };
        self.tenant.permit(capability).map_err(|_| Refusal::NotInPortal)?;
        Ok(&self.tenant)
    }
}

async fn standing(db: &Db, person: &Person, app: AppId) -> Result<Standing> {
    if person.operator {
        return Ok(Standing::Operator);
    }
    // To a stranger, an application is not there at all.
    let role = db.role(app, person.id).await?.ok_or(Error::NotFound("application"))?;
    Ok(Standing::Member { role, verified: person.verified })
}

impl Engine {
    /// `app` is an id or a uid. The role is read each time, so that a change to it takes effect at once.
    pub async fn admit_person(&self, person: &Person, app: &str) -> Result<Admission> {
        let (app, person) = (self.application(app).await?, person.clone());
        let (id, tenant) = (app.id, Tenant::new(app.id, person.actor()));
        Ok(Admission { app, standing: read!(self, |db| standing(&db, &person, id).await?)?, tenant })
    }

    pub async fn admit_to_portal(&self, token: &str) -> Result<Admission> {
        let tenant = self.portal_tenant(token).await?;
        Ok(Admission { app: self.application(&tenant.app.to_string()).await?, standing: Standing::Portal, tenant })
    }
}

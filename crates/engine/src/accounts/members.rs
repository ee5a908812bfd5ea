//! The people who have a role in an application.

use super::{Admission, standing};
use crate::{Engine, Error, Result, manage::change, read, write_tx};
use recado_core::{
    account::{Permission, Person, Refusal, Role, Seat},
    application::Application,
    audit::Action,
    id::{AppId, PersonId},
};

impl Engine {
    pub async fn members(&self, admission: &Admission) -> Result<Vec<(Person, Role)>> {
        let app = admission.permit(Permission::ViewAccount)?.app;
        read!(self, |db| db.members(app).await?)
    }

    pub async fn memberships(&self, person: &Person) -> Result<Vec<(Application, Role)>> {
        let person = person.id;
        read!(self, |db| db.memberships(person).await?)
    }

    /// `None` removes the member. Only an operator can leave an application without an owner.
    pub async fn set_role(&self, by: &Person, app: AppId, member: PersonId, role: Option<Role>) -> Result<()> {
        let (engine, by) = (self.clone(), by.clone());
        write_tx!(self, |tx| {
            // Under the lock, two owners can't each remove the other.
            change::lock_live(&tx, app).await?;
            standing(&tx, &by, app).await?.permit(Permission::ChangeMembers)?;
            let members = tx.members(app).await?;
            let (person, old) = members.iter().find(|(it, _)| it.id == member).ok_or(Error::NotFound("member"))?;
            let another_owner = members.iter().any(|(other, role)| other.id != member && *role == Role::Owner);
            if role == Some(*old) {
                return Ok(());
            } else if !another_owner && !by.operator {
                return Err(Refusal::LastOwner.into());
            }
            tx.set_role(app, member, role).await?;
            let action = if role.is_some() { Action::RoleChanged } else { Action::MemberRemoved };
            engine.audit_seat(&tx, &by, action, &person.email, Seat::Member(app, role.unwrap_or(*old))).await?
        })
    }
}

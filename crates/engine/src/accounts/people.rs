//! What people change of their own account, and what operators do to those of others.

use super::sessions::shut_out;
use crate::{Engine, Error, Result, read, write_tx};
use recado_core::{
    account::{Language, Person, Purpose, Refusal, Seat},
    audit::{Action, Actor},
    id::PersonId,
    input,
    page::{Page, Window},
};
use recado_store::Tx;
use serde_json::json;

const NO_PERSON: Error = Error::NotFound("person");

impl Engine {
    pub async fn update_profile(&self, person: &Person, name: String, language: Language) -> Result<()> {
        input::label("name", &name)?;
        let email = person.email.clone();
        write_tx!(self, |tx| {
            let stored = tx.lock_person(&email).await?.ok_or(NO_PERSON)?;
            tx.save_person(&Person { name: name.trim().into(), language, ..stored }).await?
        })
    }

    /// Those whose address begins with `prefix`.
    pub async fn people(&self, operator: &Person, prefix: &str, window: Window<String>) -> Result<Page<Person>> {
        operator.must_operate()?;
        let prefix = prefix.trim().to_lowercase();
        [&prefix].into_iter().chain(&window.after).try_for_each(|text| input::text("q", text, 254))?;
        read!(self, |db| db.people(&prefix, &window).await?)
    }

    pub async fn person(&self, operator: &Person, id: PersonId) -> Result<Person> {
        operator.must_operate()?;
        read!(self, |db| db.person(id).await?.ok_or(NO_PERSON)?)
    }

    /// Marks an address as verified on the operator's word.
    pub async fn vouch_for(&self, operator: &Person, id: PersonId) -> Result<()> {
        let (engine, by, email) = (self.clone(), operator.actor(), self.person(operator, id).await?.email);
        write_tx!(self, |tx| engine.mark_verified(&tx, by, &tx.lock_person(&email).await?.ok_or(NO_PERSON)?).await?)
    }

    /// The token of a reset link, for the operator to pass on.
    pub async fn reset_token(&self, operator: &Person, id: PersonId) -> Result<String> {
        let (engine, by, person) = (self.clone(), operator.actor(), self.person(operator, id).await?);
        write_tx!(self, |tx| {
            engine.audit_person(&tx, by, Action::LinkIssued, &person).await?;
            engine.issue_link(&tx, &person.email, Purpose::Reset, false).await?
        })
    }

    /// Deletes someone else's account, with its roles and sessions. The audit log keeps their address.
    pub async fn delete_person(&self, operator: &Person, id: PersonId) -> Result<()> {
        let (engine, by, person) = (self.clone(), operator.clone(), self.person(operator, id).await?);
        if id == operator.id {
            return Err(Refusal::OwnAccount.into());
        }
        write_tx!(self, |tx| {
            for (app, role) in tx.memberships(id).await? {
                engine.audit_seat(&tx, &by, Action::MemberRemoved, &person.email, Seat::Member(app.id, role)).await?;
            }
            shut_out(&tx, &person).await?;
            tx.delete_person(id).await?;
            if person.operator {
                // They may have kept a link that they made for someone else.
                let family = Purpose::Reset.family();
                for link in tx.links(&family, engine.now()).await?.into_iter().filter(|link| !link.mailed) {
                    tx.delete_links(&family, &link.email).await?;
                }
            }
            engine.audit_person(&tx, by.actor(), Action::PersonDeleted, &person).await?
        })
    }

    /// `person` must be locked.
    pub(super) async fn mark_verified(&self, tx: &Tx, by: Actor, person: &Person) -> Result<()> {
        if person.verified {
            return Ok(());
        }
        tx.save_person(&Person { verified: true, ..person.clone() }).await?;
        self.audit_person(tx, by, Action::AddressVerified, person).await
    }

    pub(super) async fn audit_person(&self, tx: &Tx, by: Actor, action: Action, person: &Person) -> Result<()> {
        Ok(tx.audit(&self.installation_entry(by, action, &person.email, json!({}))).await?)
    }
}

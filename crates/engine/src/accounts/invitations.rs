//! The only way to get an account, the first operator's aside.

use super::{Newcomer, links::use_up, standing};
use crate::{Engine, Error, Result, Tenant, accounts::tallies::Limit, manage::change, read, write_tx};
use recado_core::{
    account::{self, Language, Link, Permission, Person, Purpose, Refusal, Seat},
    audit::Action,
    id::AppId,
    input::Invalid,
    mail::Letter,
};
use recado_store::{Db, Tx};
use serde_json::json;

/// Of one application's members and open invitations together.
const MOST_SEATS: usize = 500;

/// An invitation as its holder sees it.
pub struct Invitation {
    pub link: Link,
    pub seat: Seat,
    pub inviter: String,
    /// Its name, or `None` for a new operator.
    pub application: Option<String>,
    /// The address has an account, which must be signed in to accept.
    pub has_account: bool,
}

/// Checks that a person may give out the seats of an application, or those of operators.
async fn may_seat(db: &Db, person: &Person, app: Option<AppId>) -> Result<()> {
    Ok(match app {
        Some(app) => standing(db, person, app).await?.permit(Permission::ChangeMembers),
        None => person.must_operate(),
    }?)
}

/// Whoever holds an invitation to a new address can make an account in that name. So it must have gone to that address,
/// or come from an operator.
async fn may_name(db: &Db, inviter: &Person, email: &str, mailed: bool) -> Result<()> {
    if !mailed && db.person_by_email(email).await?.is_none() {
        inviter.must_operate()?;
    }
    Ok(())
}

async fn is_seated(db: &Db, email: &str, seat: Seat) -> Result<bool> {
    Ok(match (db.person_by_email(email).await?, seat) {
        (None, _) => false,
        (Some(person), Seat::Operator) => person.operator,
        (Some(person), Seat::Member(app, _)) => db.role(app, person.id).await?.is_some(),
    })
}

impl Engine {
    /// Mails the invitation in the language given. With none, returns its token for the inviter to pass on. Either
    /// way, it takes the place of an earlier one to that address.
    pub async fn invite(&self, by: &Person, email: &str, seat: Seat, mail: Option<Language>) -> Result<Option<String>> {
        let (engine, by, email) = (self.clone(), by.clone(), account::email(email)?);
        // A customer passes a link on only where there is no mail.
        if mail.is_none() && self.sends_mail() {
            by.must_operate()?;
        }
        write_tx!(self, |tx| {
            may_seat(&tx, &by, seat.app()).await?;
            may_name(&tx, &by, &email, mail.is_some()).await?;
            let (purpose, mut application) = (Purpose::Invitation { seat, by: by.id }, None);
            tx.delete_links(&purpose.family(), &email).await?;
            if let Some(app) = seat.app() {
                application = Some(change::lock_live(&tx, app).await?.settings.name);
                if tx.members(app).await?.len() + tx.links(&purpose.family(), engine.now()).await?.len() >= MOST_SEATS {
                    return Err(
                        Invalid::new("", format!("an application can have at most {MOST_SEATS} members")).into()
                    );
                }
            }
            if is_seated(&tx, &email, seat).await? {
                return Err(Refusal::AlreadyMember.into());
            }
            if !by.operator {
                engine.count_try(&tx, Limit::Invitation, &purpose.family()).await?;
            }
            let token = engine.issue_link(&tx, &email, purpose, mail.is_some()).await?;
            engine.audit_seat(&tx, &by, Action::InvitationSent, &email, seat).await?;
            let Some(language) = mail else { return Ok(Some(token)) };
            let letter = Letter::Invitation { token, inviter: by.name, application };
            engine.queue_mail(&tx, (&email, language), letter).await?;
            None
        })
    }

    /// The open invitations to an application, or to be an operator.
    pub async fn invitations(&self, viewer: &Person, app: Option<AppId>) -> Result<Vec<Link>> {
        let (viewer, now) = (viewer.clone(), self.now());
        read!(self, |db| {
            match app {
                Some(app) => standing(&db, &viewer, app).await?.permit(Permission::ViewAccount)?,
                None => viewer.must_operate()?,
            }
            db.links(&Purpose::invitations(app), now).await?
        })
    }

    pub async fn revoke_invitation(&self, by: &Person, app: Option<AppId>, email: &str) -> Result<()> {
        let (engine, by, email) = (self.clone(), by.clone(), account::email(email)?);
        write_tx!(self, |tx| {
            may_seat(&tx, &by, app).await?;
            let deleted = tx.delete_links(&Purpose::invitations(app), &email).await?;
            let Some(Purpose::Invitation { seat, .. }) = deleted.first().map(|link| link.purpose) else {
                return Err(Error::NotFound("invitation"));
            };
            engine.audit_seat(&tx, &by, Action::InvitationRevoked, &email, seat).await?
        })
    }

    /// An invitation dies with its inviter's right to give it, so that nobody keeps one to let themselves back in.
    pub async fn invitation(&self, token: &str) -> Result<Invitation> {
        let link = self.any_link(token).await?;
        let Purpose::Invitation { seat, by } = link.purpose else { return Err(Refusal::DeadLink.into()) };
        read!(self, |db| {
            let dead = |error: Error| if matches!(error, Error::Store(_)) { error } else { Refusal::DeadLink.into() };
            let inviter = db.person(by).await?.ok_or(Refusal::DeadLink)?;
            may_seat(&db, &inviter, seat.app()).await.map_err(dead)?;
            may_name(&db, &inviter, &link.email, link.mailed).await.map_err(dead)?;
            let mut application = None;
            if let Some(app) = seat.app() {
                let live = db.application(app).await?.filter(|app| !app.deleted);
                application = Some(live.ok_or(Refusal::DeadLink)?.settings.name);
            }
            let has_account = db.person_by_email(&link.email).await?.is_some();
            Invitation { link, seat, inviter: inviter.name, application, has_account }
        })
    }

    /// Accepts with the account that the invitation is for.
    pub async fn accept_invitation(&self, token: &str, person: &Person) -> Result<()> {
        let (invitation, engine, email) = (self.invitation(token).await?, self.clone(), person.email.clone());
        write_tx!(self, |tx| {
            let invited = tx.lock_person(&email).await?.filter(|person| person.email == invitation.link.email);
            engine.seat(&tx, invited.ok_or(Refusal::OtherAccount)?, &invitation).await.map(drop)?
        })
    }

    /// Accepts with a new account, and returns the token of its session.
    pub async fn accept_as_newcomer(&self, token: &str, newcomer: Newcomer) -> Result<String> {
        let (invitation, engine) = (self.invitation(token).await?, self.clone());
        let (person, password) = self.welcome(invitation.link.email.clone(), &newcomer).await?;
        write_tx!(self, |tx| {
            if tx.person_by_email(&person.email).await?.is_some() {
                return Err(Refusal::OtherAccount.into());
            }
            let person = engine.seat(&tx, person, &invitation).await?;
            tx.set_password_hash(person.id, Some(&password)).await?;
            if !person.verified && engine.sends_mail() {
                engine.mail_verification(&tx, &person).await?;
            }
            engine.open_session(&tx, &person, &newcomer.browser).await?
        })
    }

    async fn seat(&self, tx: &Tx, mut person: Person, Invitation { link, seat, .. }: &Invitation) -> Result<Person> {
        use_up(tx, link).await?;
        person.verified |= link.mailed;
        person.operator |= *seat == Seat::Operator;
        tx.save_person(&person).await?;
        if let Seat::Member(app, role) = *seat {
            tx.set_role(app, person.id, Some(role)).await?;
        }
        self.audit_seat(tx, &person, Action::InvitationAccepted, &link.email, *seat).await?;
        Ok(person)
    }

    pub(super) async fn audit_seat(&self, tx: &Tx, by: &Person, action: Action, email: &str, seat: Seat) -> Result<()> {
        let entry = match seat {
            Seat::Operator => self.installation_entry(by.actor(), action, email, json!({"role": "operator"})),
            Seat::Member(app, role) => {
                self.audit_entry(&Tenant::new(app, by.actor()), action, email, json!({"role": role}))
            }
        };
        Ok(tx.audit(&entry).await?)
    }
}

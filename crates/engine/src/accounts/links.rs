//! Links that stand in for a password: the first run, verification and reset.

use super::sessions::shut_out;
use crate::{
    Engine, Result,
    access::{hash, random_token},
    accounts::tallies::Limit,
    read, write_tx,
};
use recado_core::{
    account::{self, Language, Link, Person, Purpose, Refusal},
    audit::{Action, Actor},
    input,
    mail::Letter,
};
use recado_store::Tx;

/// What someone says of themselves when they get an account.
pub struct Newcomer {
    pub name: String,
    pub password: String,
    pub language: Language,
    pub browser: String,
}

/// Ends a link and the others of its family. Of two uses at once, one succeeds.
pub(super) async fn use_up(tx: &Tx, link: &Link) -> Result<()> {
    let deleted = tx.delete_links(&link.purpose.family(), &link.email).await?;
    if deleted.contains(link) { Ok(()) } else { Err(Refusal::DeadLink.into()) }
}

impl Engine {
    /// Returns the link's token.
    pub(super) async fn issue_link(&self, tx: &Tx, email: &str, purpose: Purpose, mailed: bool) -> Result<String> {
        let token = random_token("recado_link");
        tx.insert_link(&Link { id: self.next_id(), email: email.into(), purpose, mailed }, &hash(&token)).await?;
        Ok(token)
    }

    pub(super) async fn any_link(&self, token: &str) -> Result<Link> {
        let (hash, now) = (hash(token.trim()), self.now());
        read!(self, |db| db.link(&hash, now).await?.ok_or(Refusal::DeadLink)?)
    }

    /// Looking at a link does not use it up: mail filters open links before people do.
    pub async fn link(&self, token: &str, purpose: Purpose) -> Result<Link> {
        let link = self.any_link(token).await?;
        if link.purpose == purpose { Ok(link) } else { Err(Refusal::DeadLink.into()) }
    }

    /// A token with which to create the first operator, unless there is one.
    pub async fn first_run_token(&self) -> Result<Option<String>> {
        let engine = self.clone();
        write_tx!(self, |tx| match tx.has_operator().await? {
            true => None,
            false => Some(engine.issue_link(&tx, "", Purpose::FirstRun, false).await?),
        })
    }

    /// Returns the token of their session.
    pub async fn create_first_operator(&self, token: &str, email: &str, newcomer: Newcomer) -> Result<String> {
        let (link, engine) = (self.link(token, Purpose::FirstRun).await?, self.clone());
        let (person, password) = self.welcome(account::email(email)?, &newcomer).await?;
        write_tx!(self, |tx| {
            use_up(&tx, &link).await?;
            let person = engine.make_operator(&tx, person.actor(), person).await?;
            tx.set_password_hash(person.id, Some(&password)).await?;
            engine.open_session(&tx, &person, &newcomer.browser).await?
        })
    }

    /// A person who is not stored yet, and the hash of their password.
    pub(super) async fn welcome(&self, email: String, newcomer: &Newcomer) -> Result<(Person, String)> {
        let person = self.new_person(email, &newcomer.name, newcomer.language)?;
        Ok((person, self.hasher.join()?.hash(newcomer.password.clone()).await?))
    }

    fn new_person(&self, email: String, name: &str, language: Language) -> Result<Person> {
        input::label("name", name)?;
        Ok(Person { id: self.next_id(), email, name: name.trim().into(), language, verified: false, operator: false })
    }

    /// Makes an operator of whoever has this person's address, or else of this person.
    async fn make_operator(&self, tx: &Tx, by: Actor, new: Person) -> Result<Person> {
        let mut person = tx.lock_person(&new.email).await?.unwrap_or(new);
        if !person.operator {
            // Anyone who can invite could have made an account in this name.
            shut_out(tx, &person).await?;
            person.operator = true;
            tx.save_person(&person).await?;
            tx.delete_links(&Purpose::FirstRun.family(), "").await?;
            self.audit_person(tx, by, Action::OperatorAdded, &person).await?;
        }
        Ok(person)
    }

    /// Makes an operator of this address, with a new account if need be, and returns the token of a link for them.
    /// `by` must hold the admin token, or the server itself.
    pub async fn operator_token(&self, by: Actor, (email, name): (&str, &str), purpose: Purpose) -> Result<String> {
        let (new, engine) = (self.new_person(account::email(email)?, name, Language::default())?, self.clone());
        write_tx!(self, |tx| {
            let person = engine.make_operator(&tx, by.clone(), new).await?;
            engine.audit_person(&tx, by, Action::LinkIssued, &person).await?;
            engine.issue_link(&tx, &person.email, purpose, false).await?
        })
    }

    /// Returns the token of a new session. The link stays good until it expires.
    pub async fn sign_in_by_link(&self, token: &str, browser: String) -> Result<String> {
        let (link, engine) = (self.link(token, Purpose::SignIn).await?, self.clone());
        write_tx!(self, |tx| {
            let person = tx.lock_person(&link.email).await?.ok_or(Refusal::DeadLink)?;
            engine.open_session(&tx, &person, &browser).await?
        })
    }

    pub async fn send_verification(&self, person: &Person) -> Result<()> {
        let (engine, person) = (self.clone(), person.clone());
        write_tx!(self, |tx| engine.mail_verification(&tx, &person).await?)
    }

    pub(super) async fn mail_verification(&self, tx: &Tx, person: &Person) -> Result<()> {
        self.count_try(tx, Limit::Verification, &person.email).await?;
        let token = self.issue_link(tx, &person.email, Purpose::Verification, true).await?;
        self.queue_mail(tx, (&person.email, person.language), Letter::Verification { token }).await
    }

    /// Takes the link and the account both, so that nobody verifies an account that another made in their name.
    pub async fn verify_address(&self, person: &Person, token: &str) -> Result<()> {
        let (link, engine) = (self.link(token, Purpose::Verification).await?, self.clone());
        if link.email != person.email {
            return Err(Refusal::OtherAccount.into());
        }
        write_tx!(self, |tx| {
            let person = tx.lock_person(&link.email).await?.ok_or(Refusal::DeadLink)?;
            use_up(&tx, &link).await?;
            engine.mark_verified(&tx, person.actor(), &person).await?
        })
    }

    /// Answers alike whether or not the address has an account.
    pub async fn send_reset(&self, email: &str) -> Result<()> {
        let (email, engine) = (account::email(email)?, self.clone());
        if !self.sends_mail() {
            return Err(Refusal::NoMailServer.into());
        }
        write_tx!(self, |tx| {
            engine.count_try(&tx, Limit::Reset, &email).await?;
            let Some(person) = tx.person_by_email(&email).await? else { return Ok(()) };
            let token = engine.issue_link(&tx, &email, Purpose::Reset, true).await?;
            engine.queue_mail(&tx, (&email, person.language), Letter::Reset { token }).await?
        })
    }

    /// Ends all of the person's sessions, and returns the token of a new one.
    pub async fn reset_password(&self, token: &str, password: String, browser: String) -> Result<String> {
        let (link, engine) = (self.link(token, Purpose::Reset).await?, self.clone());
        let password = self.hasher.join()?.hash(password).await?;
        write_tx!(self, |tx| {
            let person = tx.lock_person(&link.email).await?.ok_or(Refusal::DeadLink)?;
            use_up(&tx, &link).await?;
            if link.mailed {
                engine.mark_verified(&tx, person.actor(), &person).await?;
            }
            engine.replace_password(&tx, &person, &password).await?;
            engine.open_session(&tx, &person, &browser).await?
        })
    }
}

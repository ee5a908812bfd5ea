//! Signing in and out.

use crate::{
    Engine, Error, Result,
    access::{hash, random_token},
    read,
    tallies::Limit,
    write_tx,
};
use recado_core::{
    account::{self, Person, Purpose, Refusal, Session},
    audit::Action,
    id::SessionId,
};
use recado_store::Tx;

impl Engine {
    /// Returns the new session's token.
    pub async fn sign_in(&self, email: &str, password: String, browser: String) -> Result<String> {
        let email = account::email(email)?;
        let checked = self.check_password(&email, password).await?.ok_or(Refusal::WrongCredentials)?;
        let engine = self.clone();
        write_tx!(self, |tx| {
            let person = tx.lock_person(&email).await?;
            // A reset that came while the old password was being checked must end this session too.
            let unchanged = tx.password_hash(&email).await? == Some(checked);
            engine.open_session(&tx, &person.filter(|_| unchanged).ok_or(Refusal::WrongCredentials)?, &browser).await?
        })
    }

    /// Returns the stored hash, if the password is right.
    async fn check_password(&self, email: &str, password: String) -> Result<Option<String>> {
        let (place, engine, email) = (self.hasher.join()?, self.clone(), email.to_owned());
        // Counted before it is checked, so that parallel guesses can't outrun the count.
        let stored = write_tx!(self, |tx| {
            engine.count_try(&tx, Limit::Password, &email).await?;
            tx.password_hash(&email).await?
        })?;
        let right = place.verify(password, stored.clone()).await?;
        Ok(stored.filter(|_| right))
    }

    pub(super) async fn open_session(&self, tx: &Tx, person: &Person, browser: &str) -> Result<String> {
        let browser = browser.chars().filter(|c| !c.is_control()).take(256).collect();
        let token = random_token("recado_session");
        tx.insert_session(&Session { id: self.next_id(), person: person.id, browser }, &hash(&token)).await?;
        tx.clear_tally(&Limit::Password.of(&person.email)).await?;
        Ok(token)
    }

    /// The session is read each time, so that ending it takes effect at once, on every node.
    pub async fn session(&self, token: &str) -> Result<(Session, Person)> {
        let (hash, now) = (hash(token), self.now());
        read!(self, |db| {
            let session = db.session(&hash, now).await?.ok_or(Error::Unauthorized)?;
            let person = db.person(session.person).await?.ok_or(Error::Unauthorized)?;
            (session, person)
        })
    }

    pub async fn sessions(&self, person: &Person) -> Result<Vec<Session>> {
        let (person, now) = (person.id, self.now());
        read!(self, |db| db.sessions(person, now).await?)
    }

    /// Ends one of a person's own sessions, or all of them.
    pub async fn end_sessions(&self, person: &Person, only: Option<SessionId>) -> Result<()> {
        let person = person.id;
        write_tx!(self, |tx| tx.delete_sessions(person, only).await?)
    }

    /// Ends all of the person's sessions, and returns the token of a new one.
    pub async fn change_password(&self, person: &Person, old: String, new: String, browser: String) -> Result<String> {
        account::check_password(&new)?;
        self.check_password(&person.email, old).await?.ok_or(Refusal::WrongPassword)?;
        let (new, engine, email) = (self.hasher.join()?.hash(new).await?, self.clone(), person.email.clone());
        write_tx!(self, |tx| {
            let person = tx.lock_person(&email).await?.ok_or(Error::Unauthorized)?;
            engine.replace_password(&tx, &person, &new).await?;
            engine.open_session(&tx, &person, &browser).await?
        })
    }

    /// Also shuts out whoever got in, or could, by other means.
    pub(super) async fn replace_password(&self, tx: &Tx, person: &Person, hash: &str) -> Result<()> {
        tx.set_password_hash(person.id, hash).await?;
        tx.delete_sessions(person.id, None).await?;
        tx.delete_links(&Purpose::Reset.family(), &person.email).await?;
        self.audit_person(tx, person.actor(), Action::PasswordChanged, person).await
    }
}

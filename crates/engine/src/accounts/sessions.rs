//! Signing in and out.

use crate::{
    Engine, Error, Result,
    access::{hash, random_token},
    accounts::tallies::Limit,
    read, write_tx,
};
use recado_core::{
    account::{self, Person, Purpose, Refusal, Session},
    audit::Action,
    id::SessionId,
};
use recado_store::Tx;

/// Ends every way into an account: its password, its sessions and its links.
pub(super) async fn shut_out(tx: &Tx, person: &Person) -> Result<()> {
    tx.set_password_hash(person.id, None).await?;
    tx.delete_sessions(person.id, None).await?;
    Ok(tx.delete_links(&Purpose::Reset.family(), &person.email).await.map(drop)?)
}

/// Locks someone whose password was found right. A reset that came while it was being checked must win.
async fn lock_if_unchanged(tx: &Tx, email: &str, checked: String) -> Result<Person> {
    let person = tx.lock_person(email).await?;
    let unchanged = tx.password_hash(email).await? == Some(checked);
    Ok(person.filter(|_| unchanged).ok_or(Refusal::WrongCredentials)?)
}

impl Engine {
    /// Returns the new session's token. `mark` is what the browser got from [`Self::browser_mark`], if anything.
    pub async fn sign_in(&self, email: &str, password: String, browser: String, mark: &str) -> Result<String> {
        let (email, engine) = (account::email(email)?, self.clone());
        let limit = if self.is_browser_mark(&email, mark) { Limit::KnownPassword } else { Limit::Password };
        let checked = self.check_password(limit, &email, password).await?.ok_or(Refusal::WrongCredentials)?;
        write_tx!(self, |tx| engine
            .open_session(&tx, &lock_if_unchanged(&tx, &email, checked).await?, &browser)
            .await?)
    }

    /// Shows that a browser has been signed in to this address. Its tries are counted apart, so that a stranger's
    /// guesses can't lock the owner out.
    pub fn browser_mark(&self, email: &str) -> String {
        hex::encode(self.store.vault().seal(format!("browser {email}").as_bytes(), b""))
    }

    pub fn is_browser_mark(&self, email: &str, mark: &str) -> bool {
        hex::decode(mark)
            .is_ok_and(|mark| self.store.vault().open(format!("browser {email}").as_bytes(), &mark).is_ok())
    }

    /// Returns the stored hash, if the password is right.
    async fn check_password(&self, limit: Limit, email: &str, password: String) -> Result<Option<String>> {
        let (place, engine, email) = (self.hasher.join()?, self.clone(), email.to_owned());
        // Counted before it is checked, so that parallel guesses can't outrun the count.
        let stored = write_tx!(self, |tx| {
            engine.count_try(&tx, limit, &email).await?;
            tx.password_hash(&email).await?
        })?;
        let right = place.verify(password, stored.clone()).await?;
        Ok(stored.filter(|_| right))
    }

    pub(super) async fn open_session(&self, tx: &Tx, person: &Person, browser: &str) -> Result<String> {
        let browser = browser.chars().filter(|c| !c.is_control()).take(256).collect();
        let token = random_token("recado_session");
        tx.insert_session(&Session { id: self.next_id(), person: person.id, browser }, &hash(&token)).await?;
        for limit in [Limit::Password, Limit::KnownPassword] {
            tx.clear_tally(&limit.of(&person.email)).await?;
        }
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
        let checked =
            self.check_password(Limit::KnownPassword, &person.email, old).await?.ok_or(Refusal::WrongPassword)?;
        let (new, engine, email) = (self.hasher.join()?.hash(new).await?, self.clone(), person.email.clone());
        write_tx!(self, |tx| {
            let person = lock_if_unchanged(&tx, &email, checked).await?;
            engine.replace_password(&tx, &person, &new).await?;
            engine.open_session(&tx, &person, &browser).await?
        })
    }

    pub(super) async fn replace_password(&self, tx: &Tx, person: &Person, hash: &str) -> Result<()> {
        shut_out(tx, person).await?;
        tx.set_password_hash(person.id, Some(hash)).await?;
        self.audit_person(tx, person.actor(), Action::PasswordChanged, person).await
    }
}

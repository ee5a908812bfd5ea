//! People, and their roles in applications.

use crate::{
    Db, Error, Result, Tx,
    sql::{FromRow, Query, Row, params},
};
use recado_core::{
    account::{Person, Role},
    application::Application,
    id::{AppId, PersonId},
    page::{Page, Window},
};

const COLUMNS: &str = "id, email, name, language, verified, is_operator";

impl FromRow for Person {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, email, name, language): (_, _, _, String) = row.take()?;
        let language = language.parse().unwrap_or_default();
        Ok(Self { id, email, name, language, verified: row.take()?, operator: row.take()? })
    }
}

impl FromRow for Role {
    fn from_row(row: &mut Row) -> Result<Self> {
        let name: String = row.take()?;
        name.parse().map_err(|_| Error::Unreadable(format!("the role {name}")))
    }
}

impl Db {
    pub async fn person(&self, id: PersonId) -> Result<Option<Person>> {
        self.first(&format!("SELECT {COLUMNS} FROM person WHERE id = $1"), &params![id]).await
    }

    pub async fn person_by_email(&self, email: &str) -> Result<Option<Person>> {
        self.first(&format!("SELECT {COLUMNS} FROM person WHERE email = $1"), &params![email]).await
    }

    pub async fn password_hash(&self, email: &str) -> Result<Option<String>> {
        Ok(self.first("SELECT password_hash FROM person WHERE email = $1", &params![email]).await?.flatten())
    }

    /// Those whose address begins with `prefix`, in order of address.
    pub async fn people(&self, prefix: &str, window: &Window<String>) -> Result<Page<Person>> {
        let sql = format!("SELECT {COLUMNS} FROM person WHERE email >= $1 AND email < $2");
        self.page(Query::new(sql, params![prefix, format!("{prefix}{}", char::MAX)]), "email", window).await
    }

    pub async fn has_operator(&self) -> Result<bool> {
        Ok(self.first::<i64>("SELECT id FROM person WHERE is_operator LIMIT 1", &[]).await?.is_some())
    }

    pub async fn role(&self, app: AppId, person: PersonId) -> Result<Option<Role>> {
        self.first("SELECT role FROM member WHERE app = $1 AND person = $2", &params![app, person]).await
    }

    pub async fn members(&self, app: AppId) -> Result<Vec<(Person, Role)>> {
        let sql =
            format!("SELECT {COLUMNS}, role FROM member JOIN person ON id = person WHERE app = $1 ORDER BY person");
        self.all(&sql, &params![app]).await
    }

    /// The live applications in which someone has a role, oldest first.
    pub async fn memberships(&self, person: PersonId) -> Result<Vec<(Application, Role)>> {
        let sql = "SELECT id, settings, version, deleted, updated_at, role FROM member JOIN application ON id = app
            WHERE person = $1 AND NOT deleted ORDER BY app";
        self.all(sql, &params![person]).await
    }
}

impl Tx {
    /// Holds off every other transaction that changes this person.
    pub async fn lock_person(&self, email: &str) -> Result<Option<Person>> {
        let sql = format!("SELECT {COLUMNS} FROM person WHERE email = $1 {}", self.locking("FOR UPDATE"));
        self.first(&sql, &params![email]).await
    }

    pub async fn save_person(&self, person: &Person) -> Result<()> {
        let Person { id, email, name, language, verified, operator } = person;
        let sql = format!(
            "INSERT INTO person ({COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (id) DO UPDATE SET name = $3, language = $4, verified = $5, is_operator = $6"
        );
        self.run(&sql, &params![*id, &**email, &**name, <&str>::from(language), *verified, *operator]).await.map(drop)
    }

    pub async fn set_password_hash(&self, person: PersonId, hash: Option<&str>) -> Result<()> {
        self.run("UPDATE person SET password_hash = $2 WHERE id = $1", &params![person, hash]).await.map(drop)
    }

    /// Also deletes their roles.
    pub async fn delete_person(&self, id: PersonId) -> Result<()> {
        self.run("DELETE FROM member WHERE person = $1", &params![id]).await?;
        self.run("DELETE FROM person WHERE id = $1", &params![id]).await.map(drop)
    }

    /// `None` takes the person out of the application.
    pub async fn set_role(&self, app: AppId, person: PersonId, role: Option<Role>) -> Result<()> {
        self.run("DELETE FROM member WHERE app = $1 AND person = $2", &params![app, person]).await?;
        let Some(role) = role else { return Ok(()) };
        let sql = "INSERT INTO member (app, person, role) VALUES ($1, $2, $3)";
        self.run(sql, &params![app, person, <&str>::from(role)]).await.map(drop)
    }
}

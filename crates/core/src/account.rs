//! People who sign in to the dashboard, their sessions, and the links that stand in for a password.

mod roles;

pub use roles::{Permission, Role, Standing};

use crate::{
    audit::Actor,
    id::{AppId, LinkId, PersonId, SessionId},
};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    #[default]
    En,
    Es,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// As [`email`] returns it.
    pub email: String,
    pub name: String,
    /// Of the mail that they get.
    pub language: Language,
    /// They have shown that they read mail at `email`, or an operator vouches for it.
    pub verified: bool,
    /// They run the installation, and may do anything in any application.
    pub operator: bool,
}

impl Person {
    pub fn actor(&self) -> Actor {
        Actor::Person { id: self.id, email: self.email.clone() }
    }

    pub fn must_operate(&self) -> Result<(), Refusal> {
        if self.operator { Ok(()) } else { Err(Refusal::NeedsOperator) }
    }
}

/// One browser's sign-in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: SessionId,
    pub person: PersonId,
    /// The start of its `User-Agent`, so that people can tell their sessions apart.
    pub browser: String,
}

impl Session {
    pub const LIFETIME: SignedDuration = SignedDuration::from_hours(14 * 24);

    pub fn expires_at(&self) -> Timestamp {
        self.id.time() + Self::LIFETIME
    }
}

/// What a link's token stands for. Stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub id: LinkId,
    /// Whom it is for. Empty in a first-run link.
    pub email: String,
    pub purpose: Purpose,
    /// It went to `email` and nowhere else, so using it verifies that address.
    pub mailed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    FirstRun,
    SignIn,
    Verification,
    Reset,
    Invitation { seat: Seat, by: PersonId },
}

/// What an invitation offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Operator,
    Member(AppId, Role),
}

impl Link {
    pub fn expires_at(&self) -> Timestamp {
        let lifetime = match self.purpose {
            Purpose::Reset if self.mailed => SignedDuration::from_hours(1),
            Purpose::Invitation { .. } => 7 * DAY,
            _ => DAY,
        };
        self.id.time() + lifetime
    }
}

impl Purpose {
    /// Using a link ends the others of its address and family.
    pub fn family(self) -> String {
        match self {
            Self::FirstRun => "first run".into(),
            Self::SignIn | Self::Reset => "entry".into(),
            Self::Verification => "verification".into(),
            Self::Invitation { seat, .. } => Self::invitations(seat.app()),
        }
    }

    /// The family of the invitations to one application, or to be an operator.
    pub fn invitations(app: Option<AppId>) -> String {
        app.map_or("operators".into(), |app| app.to_string())
    }
}

impl Seat {
    pub fn app(self) -> Option<AppId> {
        if let Self::Member(app, _) = self { Some(app) } else { None }
    }
}

/// The closed catalogue of what is refused to a person. Pages say each in the reader's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, thiserror::Error)]
#[error("{}", <&str>::from(self))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    BadEmail,
    BadPassword,
    WrongCredentials,
    WrongPassword,
    TooManyTries,
    DeadLink,
    /// The link is for an account that is not the one signed in.
    OtherAccount,
    AlreadyMember,
    LastOwner,
    OwnAccount,
    NoMailServer,
    NeedsVerifiedAddress,
    NeedsDeveloper,
    NeedsOwner,
    NeedsOperator,
    NotInPortal,
}

/// An address as it was typed or pasted, in the one form in which it is stored and compared.
pub fn email(text: &str) -> Result<String, Refusal> {
    let text = text.trim();
    // Mail programs copy an address as `Name <address>`. Another address before it makes a list, which is refused.
    let named = text.strip_suffix('>').and_then(|text| text.rsplit_once('<'));
    let text = named.filter(|(name, address)| !name.replace(address, "").contains('@')).map_or(text, |it| it.1);
    let address = text.trim_start_matches("mailto:").to_lowercase();
    let dotted = |part: &str, punctuation: &str| {
        let allowed = |c: char| c.is_alphanumeric() || punctuation.contains(c);
        part.split('.').all(|word| !word.is_empty() && word.chars().all(allowed))
    };
    match address.split_once('@') {
        Some((user, host)) if address.len() <= 254 && dotted(user, "!#$%&'*+-/=?^_`{|}~") && dotted(host, "-") => {
            Ok(address)
        }
        _ => Err(Refusal::BadEmail),
    }
}

/// Length is the only rule: those on kinds of characters make passwords harder to remember, and no harder to guess.
pub fn check_password(password: &str) -> Result<(), Refusal> {
    if (10..=256).contains(&password.chars().count()) { Ok(()) } else { Err(Refusal::BadPassword) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_the_same_however_it_was_pasted() {
        for text in [" Dev@Example.COM\n", "Equipo, ERP <dev@example.com>", "mailto:dev@example.com"] {
            assert_eq!(email(text).as_deref(), Ok("dev@example.com"));
        }
    }

    #[test]
    fn what_is_not_one_address_is_refused() {
        let lists = ["a@b.c, d@e.f", "A <a@b.c>, D <d@e.f>"];
        for text in
            lists.into_iter().chain(["", "dev", "dev@", "a@b@c", "a b@c.d", "a..b@c.d", "a@b.c\r\nBcc: d", "a\0@b.c"])
        {
            assert_eq!(email(text), Err(Refusal::BadEmail), "{text}");
        }
    }
}

//! Who may do what in an application.

use super::Refusal;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Owner,
    Developer,
    Viewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Permission {
    /// Endpoints, messages, deliveries and the catalogue.
    ViewWebhooks,
    ChangeWebhooks,
    RotateSecrets,
    /// Tests and replays.
    Send,
    /// Documents, keys, members and the audit log.
    ViewAccount,
    ChangeKeys,
    ChangeMembers,
    /// The application's own settings, and its deletion.
    ChangeApplication,
}

/// What a visitor is to one application.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Operator,
    Member {
        role: Role,
        verified: bool,
    },
    /// The holder of a portal token, which may narrow this further.
    Portal,
}

impl Standing {
    pub fn permit(self, permission: Permission) -> Result<(), Refusal> {
        use Permission::*;

        match (self, permission) {
            (Self::Operator, _) | (_, ViewWebhooks) => Ok(()),
            (Self::Portal, ChangeWebhooks | RotateSecrets | Send) => Ok(()),
            // A key or a membership would outlast the token.
            (Self::Portal, _) => Err(Refusal::NotInPortal),
            (_, ChangeApplication) => Err(Refusal::NeedsOperator),
            (_, ViewAccount) | (Self::Member { role: Role::Owner, .. }, ChangeMembers) => Ok(()),
            (_, ChangeMembers) => Err(Refusal::NeedsOwner),
            (Self::Member { role: Role::Viewer, .. }, _) => Err(Refusal::NeedsDeveloper),
            (Self::Member { verified: false, .. }, _) => Err(Refusal::NeedsVerifiedAddress),
            (Self::Member { verified: true, .. }, ChangeWebhooks | RotateSecrets | Send | ChangeKeys) => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Permission::*, *};

    #[test]
    fn each_standing_has_exactly_its_permissions() {
        let member = |role, verified| Standing::Member { role, verified };
        let table: [(_, &[_]); 7] = [
            (Standing::Operator, Permission::VARIANTS),
            (
                member(Role::Owner, true),
                &[ViewWebhooks, ChangeWebhooks, RotateSecrets, Send, ViewAccount, ChangeKeys, ChangeMembers],
            ),
            (member(Role::Owner, false), &[ViewWebhooks, ViewAccount, ChangeMembers]),
            (
                member(Role::Developer, true),
                &[ViewWebhooks, ChangeWebhooks, RotateSecrets, Send, ViewAccount, ChangeKeys],
            ),
            (member(Role::Developer, false), &[ViewWebhooks, ViewAccount]),
            (member(Role::Viewer, true), &[ViewWebhooks, ViewAccount]),
            (Standing::Portal, &[ViewWebhooks, ChangeWebhooks, RotateSecrets, Send]),
        ];
        for (standing, expected) in table {
            let granted: Vec<_> =
                Permission::VARIANTS.iter().copied().filter(|&it| standing.permit(it).is_ok()).collect();
            assert_eq!(granted, expected, "{standing:?}");
        }
    }
}

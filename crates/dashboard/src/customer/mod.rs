//! The pages of one application. Those about webhooks serve the portal too.

mod actions;
mod audit;
mod catalogue;
mod deliveries;
mod documents;
mod editor;
mod endpoint;
mod endpoints;
mod events;
mod history;
mod keys;
mod members;
mod portal;
mod replay;
mod secret;
mod settings;
mod trial;
mod verdict;

pub use catalogue::description;
pub use endpoints::{address, state};
pub use settings::{application_fields, read_application};

use crate::{
    routes::{Routes, form},
    visitors::InApp,
};
use axum::routing::{get, post};

pub fn webhook_routes() -> Routes {
    vec![
        ("", get(async |app: InApp| app.go("/webhooks"))),
        ("/webhooks", get(endpoints::list)),
        ("/webhooks/new", form(editor::add)),
        ("/webhooks/{endpoint}", get(endpoint::show)),
        ("/webhooks/{endpoint}/edit", form(editor::edit)),
        ("/webhooks/{endpoint}/test", form(trial::send)),
        ("/webhooks/{endpoint}/rotate", form(secret::rotate)),
        ("/webhooks/{endpoint}/pause", post(actions::pause)),
        ("/webhooks/{endpoint}/resume", post(actions::resume)),
        ("/webhooks/{endpoint}/replay", post(replay::one)),
        ("/webhooks/{endpoint}/replay-failed", form(replay::failed)),
        ("/webhooks/{endpoint}/replay-missing", form(replay::missing)),
        ("/webhooks/{endpoint}/delete", post(actions::delete)),
        ("/events", get(events::list)),
        ("/events/{message}", get(events::show)),
        ("/events/{message}/payload", get(events::payload)),
        ("/catalogue", get(catalogue::show)),
        ("/documents", get(documents::list)),
        ("/documents/callback", form(documents::callback)),
    ]
}

pub fn account_routes() -> Routes {
    vec![
        ("/documents/{document}/result", get(documents::result)),
        ("/keys", get(keys::list)),
        ("/keys/new", form(keys::create)),
        ("/keys/revoke", post(keys::revoke)),
        ("/members", get(members::list)),
        ("/members/invite", form(members::invite)),
        ("/members/uninvite", post(members::uninvite)),
        ("/members/{person}", form(members::edit)),
        ("/members/{person}/remove", post(members::remove)),
        ("/audit", get(audit::list)),
        ("/settings", form(settings::edit)),
        ("/settings/delete", post(settings::delete)),
    ]
}

pub fn portal_routes() -> Routes {
    vec![("/enter", get(portal::enter)), ("/apps/{app}/leave", post(portal::leave))]
}

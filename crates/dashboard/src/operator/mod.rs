//! The pages of the installation as a whole.

mod applications;
mod audit;
mod event_types;
mod keys;
mod overview;
mod people;
mod reference;
mod search;

use crate::routes::{Routes, form};
use axum::routing::{get, post};

pub fn routes() -> Routes {
    vec![
        ("/overview", get(overview::show)),
        ("/apps", get(applications::list)),
        ("/apps/new", form(applications::create)),
        ("/search", get(search::show)),
        ("/event-types", get(event_types::list)),
        ("/event-types/new", form(event_types::create)),
        ("/event-types/edit", form(event_types::edit)),
        ("/keys", get(keys::list)),
        ("/keys/new", form(keys::create)),
        ("/keys/revoke", post(keys::revoke)),
        ("/people", get(people::list)),
        ("/people/invite", form(people::invite)),
        ("/people/uninvite", post(people::uninvite)),
        ("/people/{person}", get(people::show)),
        ("/people/{person}/verify", post(people::verify)),
        ("/people/{person}/reset", post(people::reset)),
        ("/people/{person}/delete", post(people::delete)),
        ("/audit", get(audit::list)),
        ("/reference", get(reference::show)),
    ]
}

//! Getting an account, signing in, and looking after it.

mod joining;
mod profile;
mod recovery;
mod sign_in;

use crate::routes::{Routes, form};
use axum::routing::{get, post};

pub fn routes() -> Routes {
    vec![
        ("", get(sign_in::home)),
        ("/sign-in", form(sign_in::sign_in)),
        ("/enter", get(sign_in::by_link)),
        ("/sign-out", post(sign_in::sign_out)),
        ("/first-run", form(joining::first_run)),
        ("/invitation", form(joining::invitation)),
        ("/verify", form(joining::verify)),
        ("/forgot", form(recovery::forgot)),
        ("/reset", form(recovery::reset)),
        ("/recover", form(recovery::with_admin_token)),
        ("/account", form(profile::show)),
        ("/account/password", form(profile::password)),
        ("/account/verification", post(profile::send_verification)),
        ("/account/sessions/end", post(profile::end_sessions)),
    ]
}

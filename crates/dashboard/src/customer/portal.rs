//! Entering and leaving the portal, where a token stands in for an account.

use crate::{
    refusals::Result,
    visit::{PORTAL_COOKIE, Visit},
    visitors::InApp,
};
use axum::response::Response;
use maud::html;

/// Moves the token from the URL to a cookie. Each application has its own, so two portals can be open at once.
pub async fn enter(v: Visit) -> Result<Response> {
    let token = v.query.text("token");
    let path = format!("/portal/apps/{}", v.engine().admit_to_portal(token).await?.app.id);
    let mut response = v.see(&format!("{path}/webhooks"));
    v.set_cookie(&mut response, (PORTAL_COOKIE, token), &path, None);
    Ok(response)
}

pub async fn leave(app: InApp) -> Result<Response> {
    app.engine().logout_portal(app.token.as_deref().unwrap_or_default()).await?;
    let mut response = app.card(t!(app, "left-portal"), html! { p { (t!(app, "left-portal-next")) } });
    app.set_cookie(&mut response, (PORTAL_COOKIE, ""), &app.at(""), Some(0));
    Ok(response)
}

//! The table of all pages.

use crate::{Site, account, assets, customer, gate, operator, refusals::Refused, visit::Visit};
use axum::{
    Router,
    handler::Handler,
    middleware::from_fn_with_state,
    routing::{MethodRouter, any, get},
};
use recado_engine::Error;
use std::sync::Arc;

pub type Routes = Vec<(&'static str, MethodRouter)>;

/// A page that shows a form, and takes it back.
pub fn form<T: 'static>(handler: impl Handler<T, ()>) -> MethodRouter {
    get(handler.clone()).post(handler)
}

fn table() -> impl Iterator<Item = (String, MethodRouter)> {
    let under = |prefix: &'static str, routes: Routes| {
        routes.into_iter().map(move |(path, handlers)| (format!("{prefix}{path}"), handlers))
    };
    let groups = [
        under("/", vec![("", get(async |visit: Visit| visit.see("/dashboard")))]),
        under("/dashboard", account::routes()),
        under("/dashboard", operator::routes()),
        under("/dashboard/apps/{app}", customer::webhook_routes()),
        under("/dashboard/apps/{app}", customer::account_routes()),
        under("/portal/apps/{app}", customer::webhook_routes()),
        under("/portal", customer::portal_routes()),
    ];
    groups.into_iter().flatten()
}

/// Every path that has a page or takes a form.
pub fn paths() -> Vec<String> {
    table().map(|(path, _)| path).collect()
}

pub(crate) fn router(site: &Arc<Site>) -> Router {
    let missing = || any(async || Refused::from(Error::NotFound("page")));
    let pages = table().fold(Router::new(), |router, (path, handlers)| router.route(&path, handlers));
    let pages = pages.route("/dashboard/{*rest}", missing()).route("/portal/{*rest}", missing());
    pages.route_layer(from_fn_with_state(site.clone(), gate::pass)).merge(assets::routes(site))
}

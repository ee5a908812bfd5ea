//! A signing secret: its one showing, its rotation, and code that verifies with it.

use crate::{
    refusals::Result,
    view::{Choice, code},
    visit::Visit,
    visitors::InApp,
};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::{account::Permission, endpoint::Endpoint, profile::Profile, secret::PRIVATE_PREFIX};

const STANDARD: [(&str, &str); 2] =
    [("Node.js", include_str!("../../verifiers/standard.js")), ("Python", include_str!("../../verifiers/standard.py"))];
const PARTNER: [(&str, &str); 2] =
    [("Node.js", include_str!("../../verifiers/partner.js")), ("Python", include_str!("../../verifiers/partner.py"))];

pub fn show(app: &InApp, title: String, endpoint: &Endpoint, secret: &str) -> Response {
    let done = app.endpoint_link(endpoint.id, "");
    app.endpoint_sheet(endpoint, title).show(html! {
        .narrow data-address=(done) {
            (code::shown_once(app, t!(app, "signing-secret"), secret, t!(app, "secret-shown-once")))
            a.button.primary href=(done) { (t!(app, "saved-it")) }
            (verifiers(app, endpoint, true))
        }
    })
}

pub fn verifiers(v: &Visit, endpoint: &Endpoint, first_open: bool) -> Markup {
    let sources = match endpoint.profile {
        // A feed gets no requests, and these check only a shared secret.
        _ if endpoint.settings.feed || endpoint.confidential.secrets.current.starts_with(PRIVATE_PREFIX) => {
            return html! {};
        }
        Profile::Standard => STANDARD,
        Profile::Partner => PARTNER,
        Profile::Document => return html! {},
    };
    html! {
        h2 { (t!(v, "verify-requests")) }
        p.lead { (t!(v, "verify-requests-lead")) }
        @for (index, (language, source)) in sources.into_iter().enumerate() {
            details.fold name="verifier" open[first_open && index == 0] {
                summary { (language) }
                (code::block(v, source.replace("zarela-signature", v.site.header_brand.signature_header()).as_bytes()))
            }
        }
    }
}

pub async fn rotate(app: InApp) -> Result<Response> {
    let (tenant, endpoint) = (app.tenant(Permission::RotateSecrets)?, app.endpoint().await?);
    let submit = async {
        let overlap = ("overlap", Some(app.form.required("overlap")?));
        let (secret, _) = app.engine().rotate_secret(tenant, &endpoint.id.to_string(), None, overlap).await?;
        Ok(show(&app, t!(app, "secret-rotated"), &endpoint, &secret))
    };
    let page = app.form(submit, |form| {
        let overlaps = [
            Choice::new("0", t!(app, "overlap-none")).hint(t!(app, "overlap-none-hint")),
            Choice::new("3600", t!(app, "overlap-hour")),
            Choice::new("86400", t!(app, "overlap-day")),
            Choice::new("604800", t!(app, "overlap-week")),
        ];
        let fields = form.choices(("radio", "overlap"), t!(app, "overlap"), &overlaps, &["86400"]);
        let form = form.around(fields, t!(app, "rotate-secret"), Some(app.endpoint_link(endpoint.id, "")));
        app.endpoint_sheet(&endpoint, t!(app, "rotate-secret")).lead(t!(app, "rotate-lead")).show(form)
    });
    page.await
}

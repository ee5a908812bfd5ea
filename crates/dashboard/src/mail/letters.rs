//! What each letter says, in its reader's language.

use crate::{Site, view::failure, words::Words};
use recado_core::mail::{Alert, Letter};

/// A name may hold line breaks, with which it could pass for our own paragraphs.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The subject and the text.
pub fn word(site: &Site, w: Words, letter: Letter) -> (String, String) {
    let brand = &*site.branding.name;
    let link = |page, token| site.url(&format!("/dashboard/{page}?token={token}&lang={}", w.tag()));
    match letter {
        Letter::Invitation { token, inviter, application } => {
            let (place, link) = (one_line(application.as_deref().unwrap_or(brand)), link("invitation", token));
            let text =
                t!(w, "mail-invitation", inviter = one_line(&inviter), place = &place, brand = brand, link = link);
            (t!(w, "mail-invitation-subject", place = place), text)
        }
        Letter::Verification { token } => {
            let text = t!(w, "mail-verification", brand = brand, link = link("verify", token));
            (t!(w, "mail-verification-subject"), text)
        }
        Letter::Reset { token } => {
            (t!(w, "mail-reset-subject"), t!(w, "mail-reset", brand = brand, link = link("reset", token)))
        }
        Letter::Alert { app, application, endpoint, url, alert, failure } => {
            let link = site.url(&format!("/dashboard/apps/{app}/webhooks/{endpoint}"));
            match alert {
                Alert::Failing => {
                    let reason = failure.map(|it| format!("{}. {}", failure::summary(w, &it), failure::advice(w, &it)));
                    let reason = reason.unwrap_or_default();
                    let text = t!(w, "mail-failing", url = url, reason = reason, link = link);
                    (t!(w, "mail-failing-subject", application = application), text)
                }
                Alert::Disabled => {
                    let text = t!(w, "mail-disabled", url = url, link = link);
                    (t!(w, "mail-disabled-subject", application = application), text)
                }
            }
        }
    }
}

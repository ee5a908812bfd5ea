//! Inviting someone, to an application or to be an operator.

use super::{
    Choice, Form, Icon, Sheet, code,
    parts::{Action, table, time},
};
use crate::{refusals::Result, visit::Visit};
use axum::response::Response;
use maud::{Markup, html};
use recado_core::account::{Language, Link, Person, Purpose, Seat};
use strum::VariantArray;

pub fn languages(v: &Visit) -> Vec<Choice> {
    Language::VARIANTS.iter().map(|&it| Choice::new(<&str>::from(it), v.words.of("language", it))).collect()
}

pub fn seat_name(v: &Visit, seat: Seat) -> String {
    match seat {
        Seat::Operator => t!(v, "role-operator"),
        Seat::Member(_, role) => v.words.of("role", role),
    }
}

/// `seat` holds the fields that say what is offered.
pub fn form(v: &Visit, form: &Form, seat: Markup, cancel: String) -> Markup {
    let ways = [
        Choice::new("mail", t!(v, "by-mail")).hint(t!(v, "by-mail-hint")),
        Choice::new("link", t!(v, "by-link")).hint(t!(v, "by-link-hint")),
    ];
    let fields = html! {
        (form.email().autocomplete("off"))
        (seat)
        (form.select("language", t!(v, "invitation-language"), &languages(v), v.words.tag()))
        @if !v.engine().sends_mail() {
            p.hint { (t!(v, "invitation-no-mail")) }
        } @else if v.person().is_some_and(|person| person.operator) {
            (form.choices(("radio", "way"), t!(v, "invitation-way"), &ways, &["mail"]))
        } @else {
            input type="hidden" name="way" value="mail";
        }
    };
    form.around(fields, t!(v, "invite"), Some(cancel))
}

/// Goes back to the list at `path`, or shows the link to pass on.
pub async fn submit(v: &Visit, by: &Person, seat: Seat, sheet: Sheet<'_>, path: &str) -> Result<Response> {
    let language = v.form.optional("language")?.unwrap_or(v.words.0);
    let mail = (v.form.text("way") == "mail").then_some(language);
    let Some(token) = v.engine().invite(by, v.form.text("email"), seat, mail).await? else {
        return Ok(v.see(&format!("{path}?done=invited")));
    };
    let link = v.site.url(&format!("/dashboard/invitation?token={token}&lang={}", <&str>::from(language)));
    Ok(sheet.show(html! {
        .narrow data-address=(v.href(path)) {
            (code::shown_once(v, t!(v, "invitation-link"), &link,
                t!(v, "invitation-link-advice", email = v.form.text("email"))))
            (reach(v))
            a.button.primary href=(v.href(path)) { (t!(v, "finish")) }
        }
    }))
}

/// Goes beside a link that is to be passed on.
pub fn reach(v: &Visit) -> Markup {
    html! { @if !v.engine().has_public_url() { .notice.warn { (Icon::ALERT) p { (t!(v, "link-is-local")) } } } }
}

/// `revoke` is where to post an invitation's address, for those who may.
pub fn list(v: &Visit, links: &[Link], revoke: Option<String>) -> Markup {
    let row = |link: &Link| {
        let seat = html! { @if let Purpose::Invitation { seat, .. } = link.purpose { (seat_name(v, seat)) } };
        let action = |href| Action::new(v, href, t!(v, "revoke")).with("email", &link.email).class("small");
        let action = html! { @if let Some(href) = revoke.clone() { (action(href)) } };
        [html! { b { (link.email) } }, seat, time(link.expires_at()), action]
    };
    html! {
        @if !links.is_empty() {
            h2 { (t!(v, "open-invitations")) }
            (table([t!(v, "email"), t!(v, "role"), t!(v, "expires"), String::new()], links.iter().map(row)))
        }
    }
}

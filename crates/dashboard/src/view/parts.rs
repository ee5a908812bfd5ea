//! Small parts: badges, times, tables and buttons that post.

use super::Icon;
use crate::visit::Visit;
use jiff::Timestamp;
use maud::{Markup, Render, html};
use recado_core::{account::Person, page::Page};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Good,
    Bad,
    Warn,
    Busy,
    Plain,
}

pub fn badge(tone: Tone, text: impl Render) -> Markup {
    html! { span class={"badge " (<&str>::from(tone))} { (text) } }
}

/// In UTC, until the script puts it in the reader's zone.
pub fn time(at: Timestamp) -> Markup {
    time_as("full", at)
}

/// `style` is one of those in the script.
pub fn time_as(style: &str, at: Timestamp) -> Markup {
    html! { time datetime=(format!("{at:.3}")) data-style=(style) { (at.strftime("%Y-%m-%d %H:%M:%S UTC")) } }
}

pub fn duration(milliseconds: u64) -> String {
    if milliseconds < 1000 { format!("{milliseconds} ms") } else { format!("{:.1} s", milliseconds as f64 / 1e3) }
}

/// What a list shows while it has nothing: what it is for, and what to do next.
pub fn empty(icon: Icon, title: String, next: impl Render) -> Markup {
    html! { .empty { span.halo { (icon) } p.empty-title { (title) } div { (next) } } }
}

/// A part of the page that the script keeps up to date.
pub fn live(name: &str, content: Markup) -> Markup {
    html! { div data-live=(name) { (content) } }
}

/// On a narrow screen each row becomes a card, whose cells are named by their headings. A cell under an empty heading
/// holds buttons.
pub fn table<const N: usize>(headings: [String; N], rows: impl IntoIterator<Item = [Markup; N]>) -> Markup {
    html! {
        table.list {
            thead { tr { @for it in &headings { @if it.is_empty() { td {} } @else { th scope="col" { (it) } } } } }
            tbody {
                @for row in rows {
                    tr {
                        @for (cell, heading) in row.iter().zip(&headings) { td data-label=(heading) { div { (cell) } } }
                    }
                }
            }
        }
    }
}

/// Names and their values.
pub fn facts(all: impl IntoIterator<Item = (String, Markup)>) -> Markup {
    html! { dl.facts { @for (name, value) in all { div { dt { (name) } dd { (value) } } } } }
}

pub fn chips(names: impl IntoIterator<Item = impl Render>) -> Markup {
    html! { span.chips { @for name in names { code.chip { (name) } " " } } }
}

/// The row that the next page begins after, if there is a next page.
pub fn last_if_more<T>(page: &Page<T>) -> Option<&T> {
    page.items.last().filter(|_| page.more)
}

/// Links to the first page of a list, and to the one after `next`.
pub fn pager(v: &Visit, next: Option<impl ToString>) -> Markup {
    let (is_first, to) = (v.query.text("after").is_empty(), |after| v.href_here(&[("after", after), ("delivery", "")]));
    let next = next.map(|next| next.to_string());
    html! {
        @if !is_first || next.is_some() {
            nav.pager aria-label=(t!(v, "pages")) {
                @if !is_first { a.button href=(to("")) { (t!(v, "first-page")) } }
                @if let Some(next) = &next { a.button rel="next" href=(to(next)) { (t!(v, "next-page")) } }
            }
        }
    }
}

/// Links that set one parameter of the URL. The first is for none.
pub fn tabs(v: &Visit, name: &str, label: String, all: impl IntoIterator<Item = (&'static str, String)>) -> Markup {
    html! {
        nav.tabs aria-label=(label) {
            @for (value, label) in all {
                a href=(v.href_here(&[(name, value), ("after", ""), ("delivery", "")]))
                    aria-current=[(v.query.text(name) == value).then_some("true")] { (label) }
            }
        }
    }
}

/// A box that searches with one parameter of the URL, and keeps `others`.
pub fn search_box(v: &Visit, name: &str, label: String, others: &[&str]) -> Markup {
    html! {
        form.search role="search" aria-label=(label) {
            @for other in others.iter().filter(|other| !v.query.text(other).is_empty()) {
                input type="hidden" name=(other) value=(v.query.text(other));
            }
            (Icon::SEARCH)
            input type="search" name=(name) value=(v.query.text(name)) placeholder=(label) aria-label=(label)
                autocomplete="off" spellcheck="false";
            button.button { (t!(v, "search")) }
        }
    }
}

pub fn add_button(href: String, label: String) -> Markup {
    html! { a.button.primary href=(href) { (Icon::PLUS) (label) } }
}

/// A button that posts a form with nothing to fill in.
pub struct Action<'a> {
    visit: &'a Visit,
    href: String,
    label: String,
    class: &'static str,
    icon: Option<Icon>,
    field: Option<(&'static str, String)>,
    question: Option<(String, String)>,
}

impl<'a> Action<'a> {
    pub fn new(visit: &'a Visit, href: String, label: String) -> Self {
        Self { visit, href, label, class: "", icon: None, field: None, question: None }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn with(self, name: &'static str, value: impl ToString) -> Self {
        Self { field: Some((name, value.to_string())), ..self }
    }

    /// Asks first, and says what follows.
    pub fn asking(self, question: String, consequence: String) -> Self {
        Self { question: Some((question, consequence)), ..self }
    }
}

impl Render for Action<'_> {
    fn render(&self) -> Markup {
        let Self { visit: v, href, label, class, icon, field, question } = self;
        let face = html! { @if let Some(icon) = icon { (icon) } (label) };
        let id = format!("question-{}", hex::encode(&Sha256::digest(format!("{href}{field:?}"))[..6]));
        html! {
            form.action method="post" action=(href) {
                input type="hidden" name="proof" value=(v.proof());
                @if let Some((name, value)) = field { input type="hidden" name=(name) value=(value); }
                @if let Some((question, consequence)) = question {
                    button class={"button risky " (class)} data-asks { (face) }
                    dialog aria-labelledby=(id) {
                        h2 id=(id) { (question) }
                        p { (consequence) }
                        .actions {
                            button.button formmethod="dialog" { (t!(v, "cancel")) }
                            button.button.danger { (label) }
                        }
                    }
                } @else {
                    button class={"button " (class)} { (face) }
                }
            }
        }
    }
}

pub fn verification(v: &Visit, person: &Person) -> Markup {
    if person.verified { badge(Tone::Good, t!(v, "verified")) } else { badge(Tone::Warn, t!(v, "unverified")) }
}

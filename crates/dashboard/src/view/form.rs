//! Forms. One that is refused comes back with what was typed, and with the reason beside the field at fault.

use super::Icon;
use crate::{
    refusals::{Refused, Result},
    visit::Visit,
};
use axum::response::{IntoResponse, Response};
use maud::{Markup, Render, html};
use std::cell::Cell;

pub struct Form<'a> {
    visit: &'a Visit,
    /// Taken by the field that it is about.
    refused: Cell<Option<Refused>>,
}

/// One option of a list.
pub struct Choice {
    pub value: String,
    pub label: String,
    pub hint: String,
}

impl Choice {
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        Self { value: value.into(), label: label.into(), hint: String::new() }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

impl Visit {
    /// Runs `submit` if the form was posted. If it was not, or was refused, answers with the page that `draw` makes.
    pub async fn form(
        &self,
        submit: impl Future<Output = Result<Response>>,
        draw: impl FnOnce(&Form) -> Response,
    ) -> Result<Response> {
        let form = |refused| Form { visit: self, refused: Cell::new(refused) };
        if !self.posted {
            return Ok(draw(&form(None)));
        }
        match submit.await {
            Err(refused) if refused.is_mendable() => Ok((refused.status(), draw(&form(Some(refused)))).into_response()),
            answer => answer,
        }
    }
}

pub struct Input<'a> {
    form: &'a Form<'a>,
    name: &'static str,
    label: String,
    kind: &'static str,
    value: String,
    hint: Option<String>,
    example: Option<&'static str>,
    autocomplete: &'static str,
    optional: bool,
}

impl Form<'_> {
    /// The form itself, around `fields`. It posts to the page that shows it.
    pub fn around(&self, fields: Markup, submit: String, cancel: Option<String>) -> Markup {
        let v = self.visit;
        html! {
            // The server's refusals are in the page's language, and the browser's are not.
            form.form method="post" novalidate {
                @if let Some(refused) = self.refused.take() {
                    .notice.bad role="alert" { (Icon::ALERT) p { (refused.explain(v)) } }
                }
                input type="hidden" name="proof" value=(v.proof());
                (fields)
                .actions {
                    button.button.primary { (submit) }
                    @if let Some(href) = cancel { a.button href=(href) { (t!(v, "cancel")) } }
                }
            }
        }
    }

    pub fn input(&self, name: &'static str, label: String) -> Input<'_> {
        let (value, hint, example, optional) = Default::default();
        Input { form: self, name, label, kind: "text", value, hint, example, autocomplete: "off", optional }
    }

    pub fn email(&self) -> Input<'_> {
        self.input("email", t!(self.visit, "email")).kind("email").autocomplete("username")
    }

    pub fn new_password(&self) -> Input<'_> {
        let input = self.input("password", t!(self.visit, "new-password")).kind("password");
        input.autocomplete("new-password").hint(t!(self.visit, "new-password-hint"))
    }

    pub fn select(&self, name: &str, label: String, choices: &[Choice], chosen: &str) -> Markup {
        let (chosen, problem) = (self.chosen(name, &[chosen]), self.problem(name));
        html! {
            .field {
                label for=(name) { (label) }
                select id=(name) name=(name) {
                    @for it in choices { option value=(it.value) selected[chosen.contains(&it.value)] { (it.label) } }
                }
                @if let Some(problem) = problem { (problem) }
            }
        }
    }

    /// `kind` is `radio` or `checkbox`.
    pub fn choices(&self, (kind, name): (&str, &str), legend: String, choices: &[Choice], chosen: &[&str]) -> Markup {
        let (chosen, problem) = (self.chosen(name, chosen), self.problem(name));
        html! {
            fieldset.field id=(name) {
                legend { (legend) }
                @if let Some(problem) = problem { (problem) }
                .choices {
                    @for Choice { value, label, hint } in choices {
                        label {
                            input type=(kind) name=(name) value=(value) checked[chosen.contains(value)];
                            span { b { (label) } @if !hint.is_empty() { " " small { (hint) } } }
                        }
                    }
                }
            }
        }
    }

    fn chosen(&self, name: &str, at_first: &[&str]) -> Vec<String> {
        let chosen = if self.visit.posted { &self.visit.form.all(name) } else { at_first };
        chosen.iter().map(|&value| value.into()).collect()
    }

    fn problem(&self, name: &str) -> Option<Markup> {
        let mut refused = self.refused.take();
        let ours = refused.take_if(|refused| refused.field() == name);
        self.refused.set(refused);
        ours.map(|refused| html! { p.problem id={(name) "-problem"} role="alert" { (refused.explain(self.visit)) } })
    }
}

impl Input<'_> {
    /// An input's type, or `area` for several lines.
    pub fn kind(self, kind: &'static str) -> Self {
        Self { kind, ..self }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn example(self, example: &'static str) -> Self {
        Self { example: Some(example), ..self }
    }

    pub fn autocomplete(self, autocomplete: &'static str) -> Self {
        Self { autocomplete, ..self }
    }

    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }
}

impl Render for Input<'_> {
    fn render(&self) -> Markup {
        let Self { form, name, kind, hint, example, autocomplete, optional, .. } = self;
        let (v, problem) = (form.visit, form.problem(name));
        let value = if v.posted && *kind != "password" { v.form.raw(name) } else { &self.value };
        let (invalid, required) = (problem.is_some().then_some("true"), !optional);
        let note =
            problem.as_ref().map(|_| format!("{name}-problem")).or(hint.as_ref().map(|_| format!("{name}-hint")));
        html! {
            .field {
                label for=(name) { (self.label) @if *optional { " " small { (t!(v, "optional")) } } }
                // Browsers take the line breaks out of an input's value.
                @if *kind == "area" || value.contains('\n') {
                    textarea id=(name) name=(name) rows="12" spellcheck="false" placeholder=[example] required[required]
                        autofocus[problem.is_some()] aria-invalid=[invalid] aria-describedby=[&note] { (value) }
                } @else {
                    input id=(name) name=(name) type=(kind) value=(value) autocomplete=(autocomplete) spellcheck="false"
                        placeholder=[example] required[required]
                        autofocus[problem.is_some()] aria-invalid=[invalid] aria-describedby=[&note];
                }
                @if let Some(problem) = problem { (problem) }
                @if let Some(hint) = hint { p.hint id={(name) "-hint"} { (hint) } }
            }
        }
    }
}

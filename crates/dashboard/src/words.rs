//! All text that people read, from the Fluent files in `locales`.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use recado_core::account::Language;
use std::sync::LazyLock;

/// A message in the reader's language: `t!(visit, "greeting", name = "…")`.
macro_rules! t {
    ($reader:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $reader.words().say($id, &[$((stringify!($name), $value.into())),*])
    };
}

macro_rules! messages {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../locales/", $language, "/account.ftl")),
            include_str!(concat!("../locales/", $language, "/customer.ftl")),
            include_str!(concat!("../locales/", $language, "/operator.ftl")),
            include_str!(concat!("../locales/", $language, "/refusals.ftl")),
            include_str!(concat!("../locales/", $language, "/webhooks.ftl")),
        )
    };
}

const ENGLISH: &str = messages!("en");
const SPANISH: &str = messages!("es");

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language, messages: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![<&str>::from(language).parse().expect("it is a language tag")]);
    // Isolation marks would end up in links and in mail.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(messages.into()).map_err(|(_, errors)| errors);
    bundle.add_resource(resource.expect("the messages parse")).expect("no message is defined twice");
    bundle
}

#[derive(Clone, Copy)]
pub struct Words(pub Language);

impl Words {
    /// The first language of an `Accept-Language` header that there are words for.
    pub fn accepted(header: &str) -> Option<Language> {
        header.split(',').find_map(|range| range.trim().split(['-', ';']).next()?.parse().ok())
    }

    pub fn words(self) -> Self {
        self
    }

    pub fn tag(self) -> &'static str {
        self.0.into()
    }

    pub fn say(self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        let found = self.find(id, arguments);
        debug_assert!(found.is_some(), "there is no message {id}");
        found.unwrap_or_else(|| id.into())
    }

    /// The message for one of a family, such as `role-owner`, if it has one.
    pub fn try_of(self, family: &str, name: &str) -> Option<String> {
        self.find(&format!("{family}-{}", name.to_lowercase().replace(['_', '.', ':', ' '], "-")), &[])
    }

    /// The message for one of a family, or else its own name.
    pub fn of<'a>(self, family: &str, name: impl Into<&'a str>) -> String {
        let name = name.into();
        self.try_of(family, name).unwrap_or_else(|| name.into())
    }

    /// With its thousands apart.
    pub fn number(self, number: u64) -> String {
        let gap = if self.0 == Language::En { ',' } else { '\u{202f}' };
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{}{gap}{:03}", self.number(thousands), number % 1000),
        }
    }

    fn find(self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        static EN: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::En, ENGLISH));
        static ES: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::Es, SPANISH));
        let bundle = if self.0 == Language::En { &EN } else { &ES };
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into())
    }
}

#[cfg(test)]
mod tests;

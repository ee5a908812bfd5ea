use super::*;
use recado_core::{
    account::{Refusal, Role},
    audit::Action,
    failure::{Cause, Hint},
    fiscal,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use strum::VariantArray;

/// The families whose members are named at run time.
const FAMILIES: &str =
    "action advice cause document-status done environment fiscal language may profile refused role scope theme";

/// Each message's variables, by its id.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines() {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
            messages.insert(id, BTreeSet::new());
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(id).and_modify(|known| known.extend(variables));
    }
    messages
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") || path.ends_with("words.rs") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, spanish) = (messages(ENGLISH), messages(SPANISH));
    let differing = |id: &&&str| english.get(**id) != spanish.get(**id);
    assert_eq!(english.keys().chain(spanish.keys()).filter(differing).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn the_code_asks_for_every_message_and_for_no_other() {
    let (code, messages) = (source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), messages(ENGLISH));
    let calls = code.match_indices("t!(").filter(|(at, _)| !code[..*at].ends_with(char::is_alphanumeric));
    let asked =
        calls.filter_map(|(at, _)| code[at..].split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next());
    let notices = code.split("done=").skip(1).filter_map(|rest| rest.split(['"', '&', '{', '`']).next());
    let notices = notices.filter(|name| !name.is_empty()).map(|name| format!("done-{name}"));
    let missing: Vec<_> = asked.map(String::from).chain(notices).filter(|id| !messages.contains_key(&**id)).collect();
    assert_eq!(missing, [""; 0]);

    let in_a_family = |id: &str| FAMILIES.split(' ').any(|family| id.starts_with(&format!("{family}-")));
    let unused = messages.into_keys().filter(|id| !in_a_family(id) && !code.contains(&format!("\"{id}\"")));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_member_of_a_closed_catalogue_has_words() {
    fn names<T: Copy + Into<&'static str>>(all: &[T]) -> Vec<String> {
        all.iter().map(|&it| it.into().to_owned()).collect()
    }
    let actions = Action::VARIANTS.iter().map(|action| serde_json::json!(action).as_str().unwrap().to_owned());
    let families = [
        ("refused", names(Refusal::VARIANTS)),
        ("cause", names(Cause::VARIANTS)),
        ("advice", names(Cause::VARIANTS)),
        ("advice", names(Hint::VARIANTS)),
        ("role", names(Role::VARIANTS)),
        ("may", names(Role::VARIANTS)),
        ("fiscal", names(&fiscal::EVENT_TYPES)),
        ("action", actions.collect()),
    ];
    for (family, names) in families {
        for (name, &language) in names.iter().flat_map(|name| Language::VARIANTS.iter().map(move |it| (name, it))) {
            assert!(Words(language).try_of(family, name).is_some(), "crates/dashboard/locales lacks {family} {name}");
        }
    }
}

#[test]
fn a_browser_gets_the_first_of_its_languages_that_there_is() {
    assert_eq!(Words::accepted("ca-ES, ES-do;q=0.9, en;q=0.8"), Some(Language::Es));
    assert_eq!(Words::accepted("fr, de"), None);
}

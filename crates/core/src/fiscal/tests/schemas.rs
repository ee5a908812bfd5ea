use super::*;
use std::{env, fs, path::Path};

fn all_schemas() -> Vec<(&'static str, Value)> {
    let fiscal = catalogue().into_iter().map(|entry| (entry.name, entry.schema));
    fiscal.chain([("document-callback", crate::document::callback_schema())]).collect()
}

#[test]
fn the_catalogue_has_the_thirteen_types() {
    assert!(catalogue().iter().map(|entry| entry.name).eq(EVENT_TYPES));
    assert_eq!(SCHEMAS.len(), 13);
}

#[test]
fn each_schema_takes_its_own_example_and_no_other() {
    let schemas = all_schemas();
    for (name, schema) in &schemas {
        let validator = jsonschema::draft7::new(schema).unwrap();
        for (other, other_schema) in &schemas {
            assert_eq!(validator.is_valid(&other_schema["examples"][0]), name == other, "{name} and {other}");
        }
    }
}

#[test]
fn the_schemas_in_the_docs_are_those_of_the_catalogue() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/schemas");
    let schemas = all_schemas();
    for (name, schema) in &schemas {
        let path = folder.join(format!("{name}.json"));
        if env::var_os("UPDATE_SCHEMAS").is_some() {
            fs::write(&path, format!("{schema:#}\n")).unwrap();
        }
        let published: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(&published, schema, "run this test with UPDATE_SCHEMAS=1 to rewrite {name}.json");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), schemas.len());
}

//! No text panics. A URL that is accepted reads back as itself from the database, and never shows its password.

#![no_main]

use recado_egress::{Guard, Target};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for text in [text.to_owned(), format!("https://{text}"), format!("https://user:{text}@example.com/")] {
        let Ok(target) = Target::parse(&text) else { continue };
        let stored = Target::parse(&target.full()).expect("what is stored can be loaded");
        assert_eq!((stored.full(), stored.masked()), (target.full(), target.masked()));
        let guard = Guard::new(Vec::new());
        assert_eq!(guard.check(&stored).is_ok(), guard.check(&target).is_ok());

        let authority = target.masked().split('/').nth(2).expect("a URL has an authority");
        assert!(authority.rsplit_once('@').is_none_or(|(credentials, _)| credentials.ends_with("****")));
    }
});

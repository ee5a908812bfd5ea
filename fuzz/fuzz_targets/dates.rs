//! No text panics, and a date reads the same in DGII's order as in ISO's.

#![no_main]

use recado_fuzz::{quoted, read_field};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, &str)| {
    let (year, month, day, text) = input;
    let read = |text: &str| read_field("issueDate", &quoted(text));
    read(text);

    let (year, month, day) = (1880 + u16::from(year), month % 14, day % 33);
    let iso = format!("{year}-{month:02}-{day:02}");
    let date = read(&iso);
    assert_eq!(date, read(&format!("{day}-{month}-{year}")));
    match date {
        Some(date) => assert!(date.contains(&iso)),
        None => assert!(!((1900..2100).contains(&year) && (1..=12).contains(&month) && (1..=28).contains(&day))),
    }
});

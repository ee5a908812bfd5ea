//! No text panics, and an amount reads the same however its marks are written.

#![no_main]

use recado_fuzz::{quoted, read_field};

libfuzzer_sys::fuzz_target!(|input: (u64, &str)| {
    let (number, text) = input;
    let read = |json: &str| read_field("totalAmount", json);
    read(text);
    read(&quoted(text));

    let cents = number % 10_u64.pow(18);
    let plain = read(&format!("{}.{:02}", cents / 100, cents % 100)).expect("it is within DGII's range");
    assert!(plain.contains(&format!("Amount({cents})")));
    assert_eq!(read(&format!("{cents}e-2")).as_ref(), Some(&plain));
    let whole = (cents / 100).to_string();
    let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    for (thousands, point) in [(",", '.'), (".", ',')] {
        let typed = format!("RD$ {}{point}{:02}", groups.join(thousands), cents % 100);
        assert_eq!(read(&quoted(&typed)).as_ref(), Some(&plain), "{typed}");
    }
});

use crate::support::*;
use std::{path::Path, process::Command};

#[tokio::test]
async fn the_example_processor_completes_a_pdf_and_fails_a_file_that_it_cannot_read() {
    // `scripts/test` installs the example's requirements there.
    let mut demo = Command::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("../venv/bin/python"));
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/processor/demo.py");
    demo.arg(script).arg(env!("CARGO_BIN_EXE_recado")).env("PYTHONDONTWRITEBYTECODE", "1");
    let mut demo = Process::spawn(demo);
    assert!(demo.exit().await.success());
    for step in [r#""Status": "Completed""#, "download: Invoice 1042", r#""Status": "Error""#] {
        assert_mentions(&demo.log(), step);
    }
}

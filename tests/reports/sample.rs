//! The folder that `hunt --seed 1` writes, of which `docs/sample/` is a copy.

use std::fs;
use std::path::Path;

use crate::common::files;
use crate::run::written;

#[test]
#[ignore = "slow"]
fn the_sample_in_the_docs_is_current() {
    let fresh = written("hunt --seed 1", "").files;
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/sample");
    if std::env::var_os("UPDATE_SAMPLE").is_some() {
        fs::remove_dir_all(sample).unwrap();
        fs::create_dir(sample).unwrap();
        for (name, text) in &fresh {
            fs::write(Path::new(sample).join(name), text).unwrap();
        }
    }
    let kept = files(Path::new(sample));
    let mut all = fresh.keys().chain(kept.keys());
    let stale = all.find(|&name| fresh.get(name) != kept.get(name));
    assert_eq!(
        stale, None,
        "run UPDATE_SAMPLE=1 cargo test --test reports sample -- --ignored"
    );
}

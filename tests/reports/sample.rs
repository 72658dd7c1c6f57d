//! The folder that `hunt --seed 1` writes, of which `docs/sample/` is a copy.

use std::fs;
use std::path::Path;

use crate::run::{contents, written};

#[test]
#[ignore = "slow"]
fn the_sample_in_the_docs_is_current() {
    let fresh = written("hunt --seed 1", "").files;
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/sample");
    if std::env::var_os("UPDATE_SAMPLE").is_some() {
        fs::create_dir_all(&sample).unwrap();
        for name in contents(&sample).keys() {
            fs::remove_file(sample.join(name)).unwrap();
        }
        for (name, text) in &fresh {
            fs::write(sample.join(name), text).unwrap();
        }
    }
    let kept = contents(&sample);
    let mut all = fresh.keys().chain(kept.keys());
    let stale = all.find(|&name| fresh.get(name) != kept.get(name));
    assert_eq!(
        stale, None,
        "run UPDATE_SAMPLE=1 cargo test --test reports sample -- --ignored"
    );
}

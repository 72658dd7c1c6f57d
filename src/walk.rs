//! Lists someone's folder, of test cases or of submissions, at any depth.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub(crate) enum PathKind {
    /// A plain file, or a link to nothing, which is for its reader to complain of.
    File,
    /// What it holds comes next.
    Folder,
    /// Not wanted, hidden, a pipe or a device, or a link that leads back up. It is not entered.
    Skipped,
    Unreadable(io::Error),
}

/// All that is below the folder, in order of name. Links are followed. `is_wanted` is asked about
/// each path, and told whether that is a folder.
pub(crate) fn walk(
    folder: &Path,
    is_wanted: impl Fn(&Path, bool) -> bool,
) -> io::Result<Vec<(PathBuf, PathKind)>> {
    folder.read_dir()?;
    let top = folder.canonicalize()?;
    let leads_up = |link: &Path| link.canonicalize().is_ok_and(|to| top.starts_with(to));
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    let (mut walk, mut found) = (walk.sort_by_file_name().into_iter(), Vec::new());
    while let Some(entry) = walk.next() {
        let (path, kind) = match entry {
            Ok(entry) if entry.file_type().is_dir() => (entry.into_path(), PathKind::Folder),
            Ok(entry) if entry.file_type().is_file() => (entry.into_path(), PathKind::File),
            Ok(entry) => (entry.into_path(), PathKind::Skipped),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let kind = match error.into_io_error() {
                    None => PathKind::Skipped,
                    Some(_) if path.is_symlink() && !path.exists() => PathKind::File,
                    Some(cause) => PathKind::Unreadable(cause),
                };
                (path, kind)
            }
        };
        let is_folder = matches!(kind, PathKind::Folder);
        if !is_hidden(&path) && is_wanted(&path, is_folder) && !(is_folder && leads_up(&path)) {
            found.push((path, kind));
            continue;
        }
        if is_folder {
            walk.skip_current_dir();
        }
        found.push((path, PathKind::Skipped));
    }
    Ok(found)
}

/// A Mac puts `__MACOSX` into its zip files.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

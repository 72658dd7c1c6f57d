//! The files that a page consists of. Each has the page's name, and an ending of its own.

use super::html::Html;
use super::markdown;
use super::page::{Page, picture_endings};
use crate::ours::NewFile;
use crate::report::draw::poster;

impl Page {
    /// Every ending that a page with this many chapters may need.
    pub(in crate::report) fn endings(&self) -> Vec<String> {
        let pictures = (0..self.chapters.len()).flat_map(picture_endings);
        pictures.chain([".html", ".md"].map(String::from)).collect()
    }

    /// The Markdown page is the last, after all that it links to, and its mark carries the `record`.
    /// `name` and `index` are the names of this page and of the index, without endings.
    pub(in crate::report) fn files(&self, name: &str, index: &str, record: &str) -> Vec<NewFile> {
        let file = |ending: &str, note, text: String| {
            NewFile::marked(format!("{name}{ending}"), note, &text)
        };
        let mut files = Vec::new();
        for (place, chapter) in self.chapters.iter().enumerate() {
            let [board, plot] = picture_endings(place);
            let poster = poster(&chapter.picture, &self.solver, &chapter.headline);
            files.push(file(&board, "", poster));
            files.extend(chapter.plot().map(|drawn| file(&plot, "", drawn.file())));
        }
        files.push(file(".html", "", Html { page: self, index }.to_string()));
        files.push(file(".md", record, markdown::page(self, name, index)));
        files
    }
}

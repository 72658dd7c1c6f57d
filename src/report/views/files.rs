//! The files that a page consists of. Each has the page's name, and an ending of its own.

use super::page::{Page, picture_endings};
use super::{html, markdown};
use crate::report::draw::poster;

impl Page {
    /// Every ending that a page with this many chapters may need.
    pub(in crate::report) fn endings(&self) -> Vec<String> {
        let pictures = (0..self.chapters.len()).flat_map(picture_endings);
        pictures.chain([".html", ".md"].map(String::from)).collect()
    }

    /// Each file's ending and text. The Markdown page is the last, after all that it links to.
    /// `name` and `index` are the names of this page and of the index, without endings.
    pub(in crate::report) fn files(&self, name: &str, index: &str) -> Vec<(String, String)> {
        let mut files = Vec::new();
        for (place, chapter) in self.chapters.iter().enumerate() {
            let [board, plot] = picture_endings(place);
            files.push((
                board,
                poster(&chapter.picture, &self.solver, &chapter.headline),
            ));
            files.extend(chapter.plot().map(|drawn| (plot, drawn.file())));
        }
        files.push((".html".to_owned(), html::page(self, index)));
        files.push((".md".to_owned(), markdown::page(self, name, index)));
        files
    }
}

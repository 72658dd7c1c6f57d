//! A whole report, as the Markdown and HTML pages show it.

use crate::report::assemble::Report;
use crate::report::block::{Block, Section};
use crate::report::draw::{Picture, Plot};
use crate::report::sections::{self, Title};

pub(in crate::report) struct Page<'a> {
    pub(in crate::report) title: Title,
    /// The blocks that go right under the title.
    pub(super) lead: Vec<Block>,
    pub(in crate::report) picture: Picture,
    pub(super) sections: Vec<(String, Vec<Block>)>,
    /// The names of its own files and of the index's, without their extensions.
    pub(super) name: &'a str,
    pub(super) index: &'a str,
}

impl<'a> Page<'a> {
    pub(in crate::report) fn new(report: &Report, name: &'a str, index: &'a str) -> Page<'a> {
        let title = Title::new(&report.counterexample);
        let mut page = Page {
            picture: Picture::new(&report.explanation, &title.setting),
            title,
            lead: Vec::new(),
            sections: Vec::new(),
            name,
            index,
        };
        let first = sections::of_counterexample(&report.counterexample);
        for Section { title, blocks } in first.chain(sections::of_explanation(report)) {
            let blocks = blocks.into_iter().map(|(_, block)| block);
            match title {
                Some(title) => page.sections.push((title, blocks.collect())),
                None => page.lead.extend(blocks),
            }
        }
        page
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.sections.iter().flat_map(|(_, blocks)| blocks)
    }

    pub(in crate::report) fn plot(&self) -> Option<&Plot> {
        self.blocks().find_map(|block| match block {
            Block::Plot(plot) => Some(plot),
            _ => None,
        })
    }
}

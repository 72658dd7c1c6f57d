//! A whole report, as the Markdown and HTML pages show it: one chapter for each picture.

use crate::report::assemble::{FailureReport, SoundAttempt};
use crate::report::block::{Block, Section};
use crate::report::draw::{Picture, Plot};
use crate::report::story::Story;
use crate::report::{sections, words};
use crate::text::one_line;

pub(in crate::report) struct Page {
    pub(super) solver: String,
    /// What follows the solver's name in the title.
    pub(super) headline: String,
    /// How an attempt is meant to work, without which its flaws make no sense.
    pub(super) idea: Option<&'static str>,
    pub(super) chapters: Vec<Chapter>,
    /// The sections that follow the last chapter.
    pub(super) closing: Vec<Section>,
}

pub(super) struct Chapter {
    /// Its title, which is shown if the page has other chapters.
    pub(super) heading: String,
    /// Its share of uniform boards, in words.
    pub(super) share: Option<String>,
    /// What happens on its board, in words that follow the solver's name.
    pub(super) headline: String,
    /// The judge and the board.
    pub(super) setting: String,
    /// The sections that have no title, and go ahead of the picture.
    pub(super) lead: Vec<Section>,
    pub(super) picture: Picture,
    pub(super) sections: Vec<Section>,
}

impl Page {
    pub(in crate::report) fn of_report(report: &FailureReport) -> Page {
        let chapters = Vec::from_iter(report.stories().iter().map(Chapter::of_story));
        Page {
            solver: report.main().found.name(),
            headline: match &chapters[..] {
                [only] => only.headline.clone(),
                all => format!("goes wrong in {} ways", all.len()),
            },
            idea: report.attempt().map(|attempt| attempt.about.idea),
            chapters,
            closing: sections::of_closing(report.attempt(), Some(report)),
        }
    }

    pub(in crate::report) fn of_sound(sound: &SoundAttempt) -> Page {
        let board = &sound.search.board;
        let setting = words::setting(board);
        let (lead, sections) = split(sections::of_search(sound.attempt, &sound.search));
        let judge = board.rules().judge().title;
        let mut chapters = vec![Chapter {
            heading: "How it searches".to_owned(),
            share: None,
            headline: "counts the rolls for each square".to_owned(),
            picture: Picture::of_search(&sound.search, &setting),
            setting,
            lead,
            sections,
        }];
        for story in sound.elsewhere.iter().flat_map(FailureReport::stories) {
            let judge = story.explanation.board().rules().judge().title;
            chapters.push(Chapter {
                heading: format!("Under {judge}'s rules, it {}", story.summary()),
                ..Chapter::of_story(&story)
            });
        }
        Page {
            solver: sound.attempt.name.to_owned(),
            headline: format!("is right under {judge}'s rules"),
            idea: Some(sound.attempt.about.idea),
            chapters,
            closing: sections::of_closing(Some(sound.attempt), sound.elsewhere.as_ref()),
        }
    }

    pub(super) fn has_contents(&self) -> bool {
        self.chapters.len() > 1
    }

    pub(super) fn has_shares(&self) -> bool {
        self.chapters.iter().any(|chapter| chapter.share.is_some())
    }
}

impl Chapter {
    fn of_story(story: &Story) -> Chapter {
        let (lead, sections) = split(sections::of_story(story));
        Chapter {
            heading: format!("It {}", one_line(story.summary())),
            share: story.share().map(words::percentage),
            headline: story.found.headline(),
            setting: story.found.setting(),
            picture: Picture::of_failure(story),
            lead,
            sections,
        }
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = &Block> {
        let blocks = self.sections.iter().flat_map(|section| &section.blocks);
        blocks.map(|(_, block)| block)
    }

    pub(super) fn plot(&self) -> Option<&Plot> {
        self.blocks().find_map(|block| match block {
            Block::Plot(plot) => Some(plot),
            _ => None,
        })
    }
}

/// The endings of the board and of the plot of the chapter at this index.
pub(in crate::report) fn picture_endings(chapter: usize) -> [String; 2] {
    let number = match chapter {
        0 => String::new(),
        _ => format!(".{}", chapter + 1),
    };
    [format!("{number}.svg"), format!("{number}.queue.svg")]
}

fn split(all: impl IntoIterator<Item = Section>) -> (Vec<Section>, Vec<Section>) {
    (all.into_iter()).partition(|section| section.title.is_empty())
}

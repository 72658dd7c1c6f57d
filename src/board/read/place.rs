//! Where a row stands, which decides whether words with numbers in them can be passed over.

use super::pairs::FEWEST_NUMBERS;
use super::prose;
use super::tokens::Token;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Place {
    /// Before a board, where titles are.
    #[default]
    Top,
    AfterBoard,
    /// Under a heading such as "Output", where so many answers may still come.
    Notes(usize),
}

impl Place {
    /// Whether the data is an answer, which is then counted, or part of an explanation or a title.
    pub fn passes_over(&mut self, tokens: &[Token], data: &[i32]) -> bool {
        match (self, data) {
            (Place::Notes(_), _) if prose::is_sentence(tokens) => true,
            (Place::Notes(answers), _) if data.len() <= *answers => {
                *answers -= data.len();
                true
            }
            // As in "Saved on May 4, 2024".
            (Place::Top, &[_, year]) => year >= 1000 && prose::is_sentence(tokens),
            _ => false,
        }
    }

    /// Whether the prose cannot hide a part of a board.
    pub fn allows(self, tokens: &[Token]) -> bool {
        let (figures, run) = (prose::figures(tokens), prose::longest_run(tokens));
        match self {
            _ if figures == 0 => true,
            _ if !prose::is_wordy(tokens) => false,
            Place::Notes(_) => run < FEWEST_NUMBERS,
            Place::Top => run < 3,
            // Two figures may be a jump that the counts left out.
            Place::AfterBoard => figures == 1 || prose::is_input(tokens) && run < 2,
        }
    }
}

//! The user's own inputs. They are gone over several times and may be millions, so they lie on disk.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use crate::check::program::cannot_prepare;
use crate::{Board, Jump, Rules};

/// A board's place in [`Rules::ALL`], its side and its jumps.
type Stored = (usize, usize, Vec<(usize, usize)>);

#[derive(Clone)]
pub(crate) struct Given(Arc<File>);

impl Given {
    /// Keeps the inputs, each a list of cases, unless one is an error or the disk gives cause to `refuse`.
    pub(crate) fn new<E>(
        inputs: impl IntoIterator<Item = Result<Vec<Board>, E>>,
        refuse: fn(String) -> E,
    ) -> Result<Given, E> {
        let refuse = |error| refuse(cannot_prepare(error).to_string());
        let file = Arc::new(tempfile::tempfile().map_err(refuse)?);
        let mut writer = BufWriter::new(&*file);
        for cases in inputs {
            let stored = Vec::from_iter(cases?.iter().map(stored));
            serde_json::to_writer(&mut writer, &stored).map_err(|error| refuse(error.into()))?;
        }
        writer.flush().map_err(refuse)?;
        Ok(Given(file.clone()))
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = Vec<Board>> + Send + use<> {
        let reader = BufReader::new(Reader(self.0.clone(), 0));
        let inputs = serde_json::Deserializer::from_reader(reader).into_iter::<Vec<Stored>>();
        inputs.map(|cases| Vec::from_iter(cases.expect("we wrote it").into_iter().map(board)))
    }
}

fn stored(board: &Board) -> Stored {
    let rules = Rules::ALL.iter().position(|&rules| rules == board.rules());
    let jumps = board.jumps().iter().map(|jump| (jump.start, jump.end));
    (rules.unwrap_or_default(), board.side(), jumps.collect())
}

fn board((rules, side, jumps): Stored) -> Board {
    let jumps = jumps.into_iter().map(Jump::from).collect();
    Board::unchecked(Rules::ALL[rules], side, jumps)
}

/// Reads from a position of its own, so that several threads can share the file.
struct Reader(Arc<File>, u64);

impl Read for Reader {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read_at(bytes, self.1)?;
        self.1 += length as u64;
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Generator;
    use crate::generate::Sequence;

    #[test]
    fn inputs_come_back_as_they_were_to_each_of_two_readers() {
        let inputs = Rules::ALL.iter().flat_map(|&rules| {
            let mut boards = Sequence::new(Generator::Uniform, rules, 1);
            (0..100).map(move |at| vec![boards.nth(at).clone(); 1 + at as usize % 3])
        });
        let inputs = Vec::from_iter(inputs);
        let given = Given::new(inputs.iter().cloned().map(Ok), |why| why).unwrap();
        let (first, second): (Vec<_>, Vec<_>) = given.inputs().zip(given.inputs()).unzip();
        assert_eq!((&first, &second), (&inputs, &inputs));
    }
}

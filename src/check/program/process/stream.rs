//! One of a process's outputs, kept in bounded memory however much it prints.

use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

/// The bytes taken in one read.
pub(super) const CHUNK: usize = 1 << 16;

pub(super) struct Stream {
    /// `None` once the other end is closed.
    pipe: Option<OwnedFd>,
    /// Past `room` bytes the middle is dropped: a compiler's point comes first, a traceback's last.
    kept: Vec<u8>,
    room: usize,
    /// The bytes read since they were last taken.
    total: usize,
}

impl Stream {
    pub(super) fn new(pipe: Option<impl Into<OwnedFd>>, room: usize) -> Stream {
        Stream {
            pipe: pipe.map(Into::into),
            kept: Vec::new(),
            room,
            total: 0,
        }
    }

    pub(super) fn fd(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    /// Reads once, from a pipe that is known to be ready. Tells whether there may be more.
    pub(super) fn read(&mut self) -> bool {
        let Some(pipe) = &self.pipe else { return false };
        let mut chunk = [MaybeUninit::uninit(); CHUNK];
        match rustix::io::read(pipe, &mut chunk) {
            Err(rustix::io::Errno::INTR) => {}
            Ok(([], _)) | Err(_) => self.pipe = None,
            Ok((bytes, _)) => {
                self.total += bytes.len();
                self.kept.extend_from_slice(bytes);
            }
        }
        if self.kept.len() > self.room {
            let half = self.room / 2;
            self.kept.drain(half..self.kept.len() - half);
        }
        self.pipe.is_some()
    }

    pub(super) fn total(&self) -> usize {
        self.total
    }

    /// What was printed since the last call.
    pub(super) fn take(&mut self) -> String {
        let mut bytes = std::mem::take(&mut self.kept);
        if std::mem::take(&mut self.total) > self.room {
            bytes.splice(self.room / 2..self.room / 2, "\n…\n".bytes());
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

//! One running server, and the pipes that it is driven through.
//!
//! A server has the standard streams that the program would have, and two named pipes in its
//! folder. Each byte on `requests` asks for one run. On `replies` it writes `ready` once, and then a
//! line for each run: `done BYTES` with the peak of memory (0 where the runtime holds the limit
//! itself), `failed`, `exhausted` for a full heap, or `unsupported REASON`. If the line ends in `unwinding`, the program has
//! exited and the server has yet to get out of it. That takes one more request, whose output is not
//! the program's.

use std::ffi::CString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use crate::check::program::limits::Limits;
use crate::check::program::process::{End, Process};
use crate::check::program::workspace::{Launch, Workspace, cannot_prepare};
use crate::solver::NotRun;

/// How a warm run went.
pub(super) enum ServerReply {
    /// The program ended well, and gave this output.
    Done(String),
    /// It crashed, or exited with an error.
    Failed,
    /// It passed this limit.
    Stopped(End),
    /// It does something that the server cannot imitate, for this reason.
    Unsupported(String),
}

pub(super) struct Server {
    process: Process,
    requests: File,
    replies: File,
    workspace: Workspace,
}

impl Server {
    /// Gives `None` if the server did not come up.
    pub(super) fn start(launch: &Launch, workspace: Workspace) -> Result<Option<Server>, NotRun> {
        let pipe = |name| named_pipe(&workspace.folder.join(name)).map_err(cannot_prepare);
        let mut server = Server {
            requests: pipe("requests")?,
            replies: pipe("replies")?,
            process: workspace.start(&mut launch.command(&workspace.folder))?,
            workspace,
        };
        let limits = Limits::TOOL.within(Duration::from_secs(10));
        let ready = (server.process).await_reply(server.replies.as_fd(), limits, None)?;
        Ok((ready.is_ok() && server.line() == "ready").then_some(server))
    }

    /// Runs the program once. After `Stopped` or `Unsupported` the server is of no more use.
    pub(super) fn run(&mut self, input: &str, limits: Limits) -> Result<ServerReply, NotRun> {
        let workspace = &self.workspace;
        workspace.prepare(input)?;
        self.requests.write_all(b"\n").map_err(cannot_prepare)?;
        let file = workspace.answer_file.as_deref();
        let printed = match (self.process).await_reply(self.replies.as_fd(), limits, file)? {
            Ok(printed) => workspace.answers(printed),
            Err(end) => return Ok(ServerReply::Stopped(end)),
        };
        let mut line = self.line();
        if let Some(reply) = line.strip_suffix(" unwinding") {
            line = reply.to_owned();
            match self.run("", limits)? {
                ServerReply::Done(_) | ServerReply::Failed => {}
                stuck => return Ok(stuck),
            }
        }
        Ok(match line.split_once(' ').unwrap_or((&line, "")) {
            ("done", peak) if peak.parse().is_ok_and(|peak: u64| peak <= limits.memory) => {
                ServerReply::Done(printed)
            }
            ("done" | "exhausted", _) => ServerReply::Stopped(End::MemoryLimit),
            ("failed", _) => ServerReply::Failed,
            ("unsupported", reason) => ServerReply::Unsupported(reason.to_owned()),
            _ => ServerReply::Unsupported("it ended the process that was kept for it".to_owned()),
        })
    }

    /// A reply is one short write, so it comes whole or not at all.
    fn line(&mut self) -> String {
        let mut bytes = [0; 512];
        let length = self.replies.read(&mut bytes).unwrap_or(0);
        let line = String::from_utf8_lossy(&bytes[..length]);
        line.trim_end().to_owned()
    }
}

/// A named pipe, because Java cannot use a descriptor that it inherits. It is open at both ends,
/// so that neither opening it nor writing to it depends on the server.
fn named_pipe(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    let name = CString::new(path.as_os_str().as_bytes())?;
    // SAFETY: `name` is a C string that outlives the call. rustix has no `mkfifo` on macOS.
    if unsafe { libc::mkfifo(name.as_ptr(), 0o600) } != 0 {
        return Err(io::Error::last_os_error());
    }
    let mut options = File::options();
    let options = options.read(true).write(true);
    options.custom_flags(libc::O_NONBLOCK).open(path)
}

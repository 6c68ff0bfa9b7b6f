//! Where results go: into a stream as they come, or into a draft that replaces a file at the end.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use crate::draft::Draft;
use crate::job::Job;
use crate::source;

pub struct Output<'a> {
    job: &'a Job,
    name: String,
    target: Target,
    is_source: bool,
}

enum Target {
    Stdout,
    Stderr,
    /// A device, a pipe or a file that the caller holds open, none of which can be replaced.
    Stream(File),
    Draft(Draft),
}

impl<'a> Output<'a> {
    /// Opens `path`, or else standard output, for what is made of the files `sources`.
    pub fn open(job: &'a Job, path: Option<&Path>, sources: &[PathBuf]) -> anyhow::Result<Self> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let (target, file) = match path {
            Some(path) => Target::open(path).with_context(|| format!("cannot write {name}"))?,
            None => (Target::Stdout, Handle::stdout().ok()),
        };
        let is_source = file.is_some_and(|file| {
            sources
                .iter()
                .filter_map(|source| source::identity(source))
                .any(|source| source == file)
        });
        let output = Self { job, name, target, is_source };
        ensure!(
            !is_source || output.is_draft(),
            "cannot write {}: it is also an input; to replace a file, name it with --output",
            output.name
        );
        Ok(output)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_terminal(&self) -> bool {
        match &self.target {
            Target::Stdout => io::stdout().is_terminal(),
            Target::Stderr => io::stderr().is_terminal(),
            Target::Stream(file) => file.is_terminal(),
            Target::Draft(_) => false,
        }
    }

    /// Whether nothing is changed before [`finish`](Self::finish).
    pub fn is_draft(&self) -> bool {
        matches!(self.target, Target::Draft(_))
    }

    /// Whether [`finish`](Self::finish) would put the results in the place of an existing file.
    pub fn replaces_a_file(&self) -> bool {
        matches!(&self.target, Target::Draft(draft) if draft.path.exists())
    }

    /// Whether the file to be replaced is also read, under whatever name.
    pub fn is_source(&self) -> bool {
        self.is_source
    }

    pub fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        let is_terminal = self.is_terminal();
        let mut write = || match &mut self.target {
            Target::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Target::Stderr => io::stderr().write_all(bytes),
            Target::Stream(file) | Target::Draft(Draft { file, .. }) => file.write_all(bytes),
        };
        let written = if is_terminal { self.job.bar.suspend(write) } else { write() };
        written.with_context(|| format!("cannot write {}", self.name))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let Target::Draft(draft) = self.target else { return Ok(()) };
        draft.put_in_place().with_context(|| format!("cannot write {}", self.name))
    }
}

impl Target {
    /// Also gives the identity of the regular file at `path`, if there is one.
    fn open(path: &Path) -> io::Result<(Self, Option<Handle>)> {
        let mut options = File::options();
        let old = match fs::metadata(path) {
            Ok(old) if old.is_file() => Handle::from_path(path).ok(),
            Ok(_) => return Ok((Self::Stream(options.write(true).open(path)?), None)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let is = |stream: io::Result<Handle>| old.is_some() && stream.ok() == old;
        let target = if is(Handle::stdout()) {
            Self::Stdout
        } else if is(Handle::stderr()) {
            Self::Stderr
        } else if let Some(path) = behind_links(path)? {
            Self::Draft(Draft::new(path)?)
        } else {
            Self::Stream(options.append(true).open(path)?)
        };
        Ok((target, old))
    }
}

/// The name that `path` leads to, which need not exist, or `None` if it leads to a descriptor, as
/// `/dev/fd/3` does. The links must not form a loop.
fn behind_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path::absolute(path)?;
    loop {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
        {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
}

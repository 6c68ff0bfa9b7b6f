//! Where results go. A file is written under another name, and takes its own only when complete.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::job::Job;

pub struct Output<'a> {
    job: &'a Job,
    name: String,
    target: Target,
}

enum Target {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    /// Dropping the draft removes it.
    File {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl<'a> Output<'a> {
    pub fn open(job: &'a Job, path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            return Ok(Self { job, name: "standard output".to_owned(), target: Target::Stdout });
        };
        let name = path.display().to_string();
        let target = Target::open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { job, name, target })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.target, Target::Stdout) && io::stdout().is_terminal()
    }

    /// The file that [`finish`](Self::finish) will put in place, without links in its path.
    pub fn file(&self) -> Option<&Path> {
        if let Target::File { path, .. } = &self.target { Some(path) } else { None }
    }

    pub fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        let to_stdout = || io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        let is_terminal = self.is_terminal();
        match &mut self.target {
            Target::Stdout if is_terminal => self.job.bar.suspend(to_stdout),
            Target::Stdout => to_stdout(),
            Target::Stream(file) => file.write_all(bytes),
            Target::File { draft, .. } => draft.as_file_mut().write_all(bytes),
        }
        .with_context(|| format!("cannot write {}", self.name))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        if let Target::File { draft, path } = self.target {
            let persisted = draft.persist(path).map_err(|error| error.error);
            persisted.with_context(|| format!("cannot write {}", self.name))?;
        }
        Ok(())
    }
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::create(path).map(Self::Stream);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        // Made like any new file, as a temporary one would be readable by its owner alone.
        let draft = tempfile::Builder::new()
            .prefix(".sudokit-")
            .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::File { draft, path })
    }
}

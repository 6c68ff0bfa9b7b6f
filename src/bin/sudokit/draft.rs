//! A file that takes its place only when it is complete.
//!
//! The work goes into a file without a name, which the system removes however the program ends.
//! Only the last step gives it one, and no signal that can be caught cuts that step short.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use signal_hook::consts;

pub struct Draft {
    pub file: File,
    folder: PathBuf,
    pub path: PathBuf,
}

impl Draft {
    /// `path` is absolute, and no link.
    pub fn new(path: PathBuf) -> io::Result<Self> {
        writable(&path)?;
        let folder = path.parent().unwrap_or(&path).to_owned();
        Ok(Self { file: tempfile::tempfile_in(&folder)?, folder, path })
    }

    /// This must be the last thing that the program does, as it is deaf to signals from here on.
    pub fn put_in_place(mut self) -> anyhow::Result<()> {
        ignore_signals()?;
        let old = writable(&self.path)?;
        // Made like any new file, as a temporary one would be readable by its owner alone.
        let mut new = tempfile::Builder::new()
            .prefix(".sudokit-")
            .make_in(&self.folder, |name| File::create_new(name))?;
        let foreign = match old {
            Some(old) if !inherit(new.as_file(), &old)? => Some(old),
            _ => None,
        };
        self.copy_to(new.as_file_mut())?;
        if let Some(mut old) = foreign {
            // Only writing into it keeps its owner. That can fail half way, so the copy stands by.
            return self.copy_to(&mut old).or_else(|error| {
                let (_, kept) = new.keep()?;
                Err(error).context(format!("the result is kept in {}", kept.display()))
            });
        }
        new.persist(&self.path).map_err(|error| error.error)?;
        // Not every system can sync a folder. A crash then leaves the old file, which is whole.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn copy_to(&mut self, file: &mut File) -> io::Result<()> {
        self.file.rewind()?;
        let len = io::copy(&mut self.file, file)?;
        file.set_len(len)?;
        file.sync_all()
    }
}

/// The file at `path`, if there is one. A rename would not ask whether it may be changed.
fn writable(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        // The system lets root open even such a file.
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        _ => File::options().write(true).open(path).map(Some),
    }
}

/// Gives `new` the owner, attributes and permissions of `old`. False if the owner is not ours to give.
fn inherit(new: &File, old: &File) -> io::Result<bool> {
    let metadata = old.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
        use xattr::FileExt;

        new.set_permissions(fs::Permissions::from_mode(0o600))?;
        if fchown(new, Some(metadata.uid()), Some(metadata.gid())).is_err() {
            return Ok(false);
        }
        // Access lists are among these. Others are the system's own, and cannot be set.
        for name in old.list_xattr().into_iter().flatten() {
            if let Ok(Some(value)) = old.get_xattr(&name) {
                let _ = new.set_xattr(&name, &value);
            }
        }
    }
    new.set_permissions(metadata.permissions())?;
    Ok(true)
}

fn ignore_signals() -> io::Result<()> {
    let ignore = |&signal| signal_hook::flag::register(signal, Arc::default()).map(drop);
    #[cfg(unix)]
    ignore(&consts::SIGHUP)?;
    consts::TERM_SIGNALS.iter().try_for_each(ignore)
}

//! Writes several files so that none is ever left half written.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Creates or replaces files, given by their path from `root`. Every new one
/// is on disk before the first file is touched, so a full disk or a protected
/// file leaves them all as they were.
pub fn write_all(
    root: &Path,
    files: &[(String, impl AsRef<[u8]>)],
) -> Result<()> {
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        drafts.push(
            Draft::write(&root.join(path), bytes.as_ref()).with_context(
                || format!("cannot write `{path}`, so nothing was written"),
            )?,
        );
    }
    for (draft, (path, _)) in drafts.into_iter().zip(files) {
        draft.commit().with_context(|| format!("cannot write `{path}`"))?;
    }
    Ok(())
}

/// A finished file beside the place that it will take in a single step.
struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    fn write(path: &Path, bytes: &[u8]) -> Result<Self> {
        // Renaming over a symbolic link would replace the link itself.
        let (destination, permissions) = match path.try_exists()? {
            true => {
                (path.canonicalize()?, Some(fs::metadata(path)?.permissions()))
            }
            false => (path.to_owned(), None),
        };
        let folder = destination.parent().context("it is in no folder")?;
        fs::create_dir_all(folder)?;
        // A temporary file's own permissions would hide it from other users.
        let mut file = tempfile::Builder::new()
            .make_in(folder, |path| File::create_new(path))?;
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            ensure!(!permissions.readonly(), "the file is read-only");
            file.as_file().set_permissions(permissions)?;
        }
        file.as_file().sync_all()?;
        Ok(Self { file, destination })
    }

    fn commit(self) -> Result<()> {
        self.file.persist(self.destination)?;
        Ok(())
    }
}

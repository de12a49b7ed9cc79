//! Zip files.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// One that holds some files, each under its path.
pub fn zipped(files: &BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let is_a_script = bytes.starts_with(b"#!/");
        let mode = if is_a_script { 0o755 } else { 0o644 };
        zip.start_file(
            path,
            SimpleFileOptions::default().unix_permissions(mode),
        )?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

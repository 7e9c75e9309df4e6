//! Temporary files, in which a save is made whole before it is given its name.

use std::fs::{self, DirEntry, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

/// A temporary file's name is this, and so many random letters and digits.
const PREFIX: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;
/// How saves and settings begin.
const OPENINGS: [&[u8]; 2] = [b"flagstone save ", b"{\n  \"version\":"];

/// A locked file that is whole on the disk, and goes away unless it is given a name.
pub(super) fn stage(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    loop {
        let mut file = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .tempfile_in(folder)?;
        // On a file system with no locks, nothing is swept either.
        file.as_file().lock().ok();
        // Another copy's sweep may have come before the lock did.
        if file.path().try_exists()? {
            file.as_file_mut().write_all(text.as_bytes())?;
            return file.as_file().sync_all().map(|()| file);
        }
    }
}

/// Deletes the staged files that are at least this old, and that nobody has locked.
pub(super) fn sweep(folder: &Path, age: Duration) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        // One that cannot be deleted does no harm.
        delete_if_abandoned(&file, age).ok();
    }
}

fn delete_if_abandoned(entry: &DirEntry, age: Duration) -> io::Result<()> {
    let name = entry.file_name();
    let random = name.as_encoded_bytes().strip_prefix(PREFIX.as_bytes());
    if !random
        .is_some_and(|it| it.len() == RANDOM_LETTERS && it.iter().all(u8::is_ascii_alphanumeric))
    {
        return Ok(());
    }
    let metadata = entry.metadata()?;
    if !metadata.is_file() || metadata.modified()?.elapsed().unwrap_or_default() < age {
        return Ok(());
    }
    let (file, mut start) = (File::open(entry.path())?, Vec::new());
    file.try_lock()?;
    (&file).take(32).read_to_end(&mut start)?;
    // A user's own file can have such a name too, as `.tmpbackup` has.
    let opens_so = |opening: &&[u8]| start.starts_with(opening) || opening.starts_with(&start);
    if OPENINGS.iter().any(opens_so) {
        fs::remove_file(entry.path())?;
    }
    Ok(())
}

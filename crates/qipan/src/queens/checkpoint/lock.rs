//! Lets one process write a checkpoint, and any number read it. The system holds the claim, so no crash leaves it behind.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

use super::error::Fault;
use crate::phrase;

pub(super) use system::{claim, is_claimed};

pub(super) fn open(path: &Path, options: &mut OpenOptions) -> Result<File, Fault> {
    // Opening a named pipe would wait for ever.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Fault::Foreign);
    }
    options.read(true).open(path).map_err(failure(phrase("open", "打开")))
}

pub(super) fn failure(verb: &'static str) -> impl Fn(io::Error) -> Fault {
    /// `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
    const IN_USE_ON_WINDOWS: [Option<i32>; 2] = [Some(32), Some(33)];
    move |error| {
        if cfg!(windows) && IN_USE_ON_WINDOWS.contains(&error.raw_os_error()) {
            Fault::InUse
        } else {
            Fault::Io(verb, error)
        }
    }
}

/// The claim is an `flock`, which binds only those who ask for one.
#[cfg(not(windows))]
mod system {
    use std::fs::TryLockError;

    use super::*;

    pub(crate) fn claim(path: &Path, options: &mut OpenOptions) -> Result<File, Fault> {
        let file = open(path, options)?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(Fault::InUse),
            Err(TryLockError::Error(error)) => Err(Fault::Io(phrase("lock", "锁定"), error)),
        }
    }

    pub(crate) fn is_claimed(path: &Path) -> bool {
        open(path, &mut File::options())
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

/// A lock on Windows would stop readers too. So the claim is to open the file, and share it only for reading. That fails if
/// anyone has it open for writing, and so does any later attempt to open it so. Both hold against every version of qipan.
#[cfg(windows)]
mod system {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    const FILE_SHARE_READ: u32 = 1;

    pub(crate) fn claim(path: &Path, options: &mut OpenOptions) -> Result<File, Fault> {
        open(path, options.share_mode(FILE_SHARE_READ))
    }

    pub(crate) fn is_claimed(path: &Path) -> bool {
        matches!(claim(path, &mut File::options()), Err(Fault::InUse))
    }
}

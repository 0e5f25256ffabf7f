//! The folder that a program is built and run in.

use std::fs;
use std::path::{Path, PathBuf};

use qipan::{Result, phrase};
use tempfile::TempDir;

use super::failed_to;

/// Marks a program's environment, so that its children can be found wherever they go.
pub(super) const MARK: &str = "QIPAN_STRESS";

/// A folder to work in. When it is dropped, nothing that was started from it is left.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Result<Self> {
        // Programs start in other folders, where a relative path would mean nothing.
        let make = |within: PathBuf| TempDir::with_prefix_in("qipan-", std::path::absolute(within)?);
        // Many of MinGW's linkers cannot open a path that has Chinese in it, and the usual one has the user's name.
        let usual = std::env::temp_dir();
        let plain = std::env::var_os("ProgramData").filter(|_| cfg!(windows) && !usual.as_os_str().is_ascii());
        let made = plain.and_then(|plain| make(plain.into()).ok()).map_or_else(|| make(usual), Ok);
        made.map(Self).map_err(failed_to(phrase("make a folder to work in", "创建工作目录")))
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let file = self.path().join(name);
        let written = file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&file, text));
        written.map(|()| file).map_err(failed_to(phrase("copy the source", "复制源代码")))
    }

    /// Takes this folder off the names in a message.
    pub(crate) fn hide_in(&self, message: &str) -> String {
        message.replace(&format!("{}{}", self.path().display(), std::path::MAIN_SEPARATOR), "")
    }

    /// A stand-in for the current folder and those above it, made of links. A command finds there whatever it names
    /// by a relative path, and the files that it makes there go when this folder does.
    #[cfg(unix)]
    pub(crate) fn mirror_current_folder(&self) -> std::io::Result<PathBuf> {
        let (mut real, mut mirror) = (PathBuf::from("/"), self.path().join("mirror"));
        let current = std::env::current_dir()?;
        for next in current.iter().skip(1).map(Some).chain([None]) {
            fs::create_dir(&mirror)?;
            for entry in fs::read_dir(&real).into_iter().flatten().flatten() {
                if Some(&*entry.file_name()) != next {
                    std::os::unix::fs::symlink(entry.path(), mirror.join(entry.file_name()))?;
                }
            }
            real.extend(next);
            mirror.extend(next);
        }
        Ok(mirror)
    }

    /// Windows lets few users make links, so there it is the current folder itself.
    #[cfg(not(unix))]
    pub(crate) fn mirror_current_folder(&self) -> std::io::Result<PathBuf> {
        std::env::current_dir()
    }
}

#[cfg(target_os = "linux")]
impl Drop for Scratch {
    /// Ends the children that left their process group, which still carry this folder's mark.
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process};
        let mark = [MARK.as_bytes(), b"=", self.path().as_os_str().as_encoded_bytes()].concat();
        let marked = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            fs::read(entry.path().join("environ"))
                .ok()?
                .split(|&byte| byte == 0)
                .any(|variable| variable == mark)
                .then_some(pid)
        };
        // One may fork as it is being ended, so look again until none is left.
        for _ in 0..100 {
            let strays = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(marked);
            if strays.filter(|&pid| kill_process(pid, Signal::KILL).is_ok()).count() == 0 {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
    }
}

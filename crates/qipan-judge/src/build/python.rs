//! Python 3, or Python 2 for a source that was written for it.

use std::ffi::OsString;
use std::path::Path;

use qipan::input::{InputError, Quoted};
use qipan::{Error, Result, message, phrase};

use super::{Build, Built, Compiled, Source, Workshop, chosen_tool, pattern, with};
use crate::judges::Pace;
use crate::leetcode::drivers;
use crate::process::failed_to;

const PYTHON_3: &[&str] = if cfg!(windows) { &["python"] } else { &["python3"] };
/// Python's installer for Windows puts only this on the `PATH`, unless it is asked for more.
const LAUNCHER: &[&str] = &["py", "-3"];
const PYTHON_2: &[&str] = if cfg!(windows) { &["py", "-2"] } else { &["python2"] };

/// What one interpreter makes of a source.
struct Reading {
    interpreter: Vec<OsString>,
    parsed: Compiled,
    /// Whether it parses, but has what only Python 2 can run.
    looks_old: bool,
}

pub(super) fn build(workshop: &Workshop, source: &Source) -> Result<Build> {
    // The copy is in UTF-8 whatever the source said, and its byte-order mark tells Python 2 so.
    let text = pattern(r"(?m)^([ \t]*#.*coding[:=][ \t]*)[-\w.]+").replace_all(&source.text, "${1}utf-8");
    let mark = if text.is_ascii() { "" } else { "\u{feff}" };
    let copy = workshop.scratch.write("solution.py", &format!("{mark}{text}"))?;
    let new = read(workshop, &copy, "PYTHON", PYTHON_3).or_else(|error| match error {
        Error::Input(_) if cfg!(windows) => read(workshop, &copy, "PYTHON", LAUNCHER).map_err(|_| error),
        error => Err(error),
    })?;
    if new.parsed.has_succeeded && !new.looks_old {
        return ready(workshop, source, &copy, new, "Python 3").map(Build::Ready);
    }
    let old = match read(workshop, &copy, "PYTHON2", PYTHON_2) {
        Ok(old) => Some(old),
        Err(Error::Input(_)) => None,
        Err(limit) => return Err(limit),
    };
    let absence = phrase(
        "it is written in Python 2, which is not installed; PYTHON2 may name it",
        "它是用 Python 2 写的，而本机没有安装 Python 2；可以用 PYTHON2 指定",
    );
    match old {
        Some(old) if old.parsed.has_succeeded => ready(workshop, source, &copy, old, "Python 2").map(Build::Ready),
        _ if new.parsed.has_succeeded => {
            let mut built = ready(workshop, source, &copy, new, "Python 3")?;
            built.remarks.push(message!("It seems that {absence}."; "看起来{absence}。"));
            Ok(Build::Ready(built))
        }
        _ => {
            let old_syntax = pattern(r#"(?m)(^|:)\s*print[ \t]+[^\s(=]|\bexcept\s+\w+\s*,|\braw_input\(|\bxrange\("#);
            let cause = if old.is_none() && old_syntax.is_match(&text) { absence } else { "" };
            Ok(Build::Refused { cause: cause.into(), messages: new.parsed.errors })
        }
    }
}

fn read(workshop: &Workshop, copy: &Path, variable: &str, usual: &[&str]) -> Result<Reading> {
    let chosen = chosen_tool(variable);
    let tool = chosen.clone().unwrap_or_else(|| usual.iter().map(OsString::from).collect());
    // As a file, it cannot import anything from the user's folder by mistake.
    let check = workshop.scratch.write("check.py", include_str!("check_python.py"))?;
    let parsed = workshop.compile(with(tool.clone(), &[&check, &copy]))?;
    // A version manager or Microsoft's store leaves a stub, which starts, but prints no path.
    if parsed.output.is_empty() && !parsed.has_hit_limit {
        let name = Quoted(&tool[0].to_string_lossy()).to_string();
        return Err(InputError::new(message!("{name} does not start Python"; "{name} 无法启动 Python")).into());
    }
    let mut lines = parsed.output.lines();
    // A version manager's stub would pick another version in another folder, and costs more than a small case does.
    let itself = lines.next().filter(|path| Path::new(path).is_file()).map(|path| vec![path.into()]);
    let looks_old = lines.any(|signs| !signs.is_empty());
    Ok(Reading { interpreter: chosen.or(itself).unwrap_or(tool), parsed, looks_old })
}

fn ready(workshop: &Workshop, source: &Source, copy: &Path, reading: Reading, dialect: &str) -> Result<Built> {
    let mut words = with(reading.interpreter, &[&"-B"]);
    if let Some(signature) = workshop.signature() {
        let (driver, arguments) = drivers::python(signature);
        words.push(workshop.scratch.write("driver.py", driver)?.into());
        words.extend(arguments.map(OsString::from));
    }
    let mut built = Built::new(with(words, &[&copy]), Pace::Script, dialect);
    built.launch.variables.push(("PYTHONIOENCODING", "utf-8".into()));
    if workshop.trusts_neighbours {
        let beside =
            std::path::absolute(source.folder()).map_err(failed_to(phrase("find the source", "找到源文件")))?;
        let inherited = std::env::var_os("PYTHONPATH");
        let folders = [beside].into_iter().chain(inherited.iter().flat_map(std::env::split_paths));
        built.launch.variables.extend(std::env::join_paths(folders).map(|folders| ("PYTHONPATH", folders)));
    }
    Ok(built)
}

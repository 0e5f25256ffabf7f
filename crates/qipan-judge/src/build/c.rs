//! C and C++. The judge's own dialect is tried first, and then the others that people write in.

use std::ffi::OsString;

use qipan::{Result, message};

use super::{Build, Built, Compiled, Source, Workshop, pattern, tool, with};
use crate::judges::Pace;
use crate::leetcode::drivers;
use crate::text::said;

/// Stand-ins for headers that only some compilers have. They are found only where the real ones are not.
const HEADERS: [(&str, &str); 7] = [
    ("bits/stdc++.h", include_str!("headers/standard.h")),
    ("iostream.h", PRE_STANDARD_STREAMS),
    ("iomanip.h", PRE_STANDARD_STREAMS),
    ("fstream.h", PRE_STANDARD_STREAMS),
    ("conio.h", "#include <stdio.h>\n#define getch getchar\n#define _getch getchar\n"),
    ("stdafx.h", VISUAL_STUDIO),
    ("pch.h", VISUAL_STUDIO),
];
const PRE_STANDARD_STREAMS: &str =
    "#include <fstream>\n#include <iomanip>\n#include <iostream>\nusing namespace std;\n";
const VISUAL_STUDIO: &str = "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n";

/// Not every MinGW has the neutral names.
const USUAL_C: &str = if cfg!(windows) { "gcc" } else { "cc" };
const USUAL_CPP: &str = if cfg!(windows) { "g++" } else { "c++" };
/// MinGW's own libraries are found only if its folder is on the `PATH`, so they are linked in. The stack is as on Linux.
const LINKING: &[&str] = if cfg!(windows) { &["-static", "-Wl,--stack=8388608"] } else { &["-lm"] };
/// The standards that stand in for each other where a compiler is too old, the newest first.
const YEARS: [u8; 5] = [23, 20, 17, 14, 11];

const VOID_MAIN: &str = r"\bvoid\s+main\s*\(";

/// Newer compilers of C refuse what these once only warned of.
const LENIENT_C: [&str; 5] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Dialect {
    /// Of the standard, in two digits. It is none where the user's own flags choose one.
    year: Option<u8>,
    extra: Extra,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extra {
    Plain,
    /// What Visual C++ and old versions of GCC allow.
    OldHabits,
    /// AddressSanitizer, with which LeetCode turns a stray index into a crash.
    Sanitizer,
}

use Extra::{OldHabits, Plain, Sanitizer};

struct Compiler<'a> {
    workshop: &'a Workshop<'a>,
    source: &'a Source<'a>,
    tool: Vec<OsString>,
    is_cpp: bool,
}

pub(super) fn build_c(workshop: &Workshop, source: &Source) -> Result<Build> {
    let compiler = Compiler { workshop, source, tool: tool("CC", USUAL_C), is_cpp: false };
    match workshop.signature() {
        Some(_) => compiler.build(&[(11, Sanitizer), (11, Plain)]),
        None => compiler.build(&[(11, Plain), (11, OldHabits), (23, Plain)]),
    }
}

pub(super) fn build_cpp(workshop: &Workshop, source: &Source) -> Result<Build> {
    let (compiler, own) =
        (Compiler { workshop, source, tool: tool("CXX", USUAL_CPP), is_cpp: true }, workshop.judge().cpp);
    let others = [(17, Plain), (17, OldHabits), (20, Plain), (11, OldHabits), (98, OldHabits)];
    match workshop.signature() {
        Some(_) => compiler.build(&[(own, Sanitizer), (own, Plain), (20, Plain), (17, Plain)]),
        None => compiler.build(&[&[(own, Plain), (own, OldHabits)][..], &others].concat()),
    }
}

impl Compiler<'_> {
    /// The first of the choices is the judge's.
    fn build(&self, choices: &[(u8, Extra)]) -> Result<Build> {
        for (name, text) in HEADERS {
            self.workshop.scratch.write(&format!("include/{name}"), text)?;
        }
        let mut refusals = Vec::new();
        for wanted in self.dialects(choices) {
            let (dialect, compiled) = self.compile_as_nearly(wanted)?;
            if compiled.has_succeeded {
                // A compiler that lacks the judge's standard says nothing against the source.
                let (own_year, own_extra) = choices[0];
                let own_year = dialect.year.filter(|_| wanted.year == Some(own_year)).unwrap_or(own_year);
                return self.finish(dialect, (own_year, own_extra), &compiled).map(Build::Ready);
            }
            let is_hopeless = compiled.has_hit_limit;
            refusals.push(compiled);
            if is_hopeless {
                break;
            }
        }
        // The dialect that finds least to complain of is the one that the source was written in.
        let nearest = refusals.into_iter().min_by_key(|refusal| refusal.errors.matches("error").count());
        Ok(nearest.expect("some dialect was tried").into())
    }

    fn dialects(&self, choices: &[(u8, Extra)]) -> Vec<Dialect> {
        let has_own_standard = self.tool.iter().any(|word| word.to_string_lossy().starts_with("-std="));
        let mut dialects = Vec::new();
        for &(year, extra) in choices {
            let dialect = Dialect { year: (!has_own_standard).then_some(year), extra };
            if !dialects.contains(&dialect) {
                dialects.push(dialect);
            }
        }
        // As plain C, it would build and then exit with whatever number was lying about.
        if pattern(VOID_MAIN).is_match(&self.source.text) {
            dialects.sort_by_key(|dialect| dialect.extra != OldHabits);
        }
        dialects
    }

    /// In the newest standard up to the dialect's that the compiler knows. Dev-C++'s stops at 14.
    fn compile_as_nearly(&self, dialect: Dialect) -> Result<(Dialect, Compiled)> {
        let compiled = self.compile(dialect, "-O2")?;
        let is_unknown =
            !compiled.has_succeeded && self.standard(dialect).is_some_and(|flag| compiled.errors.contains(&flag));
        match YEARS.into_iter().skip_while(|&year| Some(year) != dialect.year).nth(1) {
            Some(older) if is_unknown => self.compile_as_nearly(Dialect { year: Some(older), ..dialect }),
            _ => Ok((dialect, compiled)),
        }
    }

    fn standard(&self, dialect: Dialect) -> Option<String> {
        let language = if self.is_cpp { "gnu++" } else { "gnu" };
        dialect.year.map(|year| match year {
            // More compilers know these by the names of their drafts.
            23 if self.is_cpp => format!("-std={language}2b"),
            23 => format!("-std={language}2x"),
            _ => format!("-std={language}{year}"),
        })
    }

    fn compile(&self, dialect: Dialect, optimisation: &str) -> Result<Compiled> {
        let scratch = self.workshop.scratch;
        let copy = scratch.write(if self.is_cpp { "source.cpp" } else { "source.c" }, &self.text(dialect))?;
        let standard = self.standard(dialect);
        let extra: &[&str] = match dialect.extra {
            Plain => &[],
            OldHabits if self.is_cpp => &["-fpermissive", "-Wno-narrowing"],
            OldHabits => &["-fgnu89-inline"],
            // Newer kernels may load a movable program on top of the sanitizer's own memory.
            Sanitizer if cfg!(target_os = "linux") => &["-fsanitize=address", "-g1", "-no-pie"],
            Sanitizer => &["-fsanitize=address", "-g1"],
        };
        let lenient = LENIENT_C.iter().filter(|_| !self.is_cpp);
        let mut words = self.tool.clone();
        words.extend(standard.as_deref().iter().chain(extra).chain(lenient).map(OsString::from));
        let (beside, stand_ins) = (self.source.folder(), scratch.path().join("include"));
        // Judges define ONLINE_JUDGE, and programs rely on it to leave out their own test files.
        let words = with(words, &[&optimisation, &"-DONLINE_JUDGE", &"-iquote", &beside, &"-idirafter", &stand_ins]);
        let mut words = with(words, &[&"-o", &self.workshop.binary(), &copy]);
        words.extend(LINKING.iter().map(OsString::from));
        if self.source.is_gbk {
            // The copy is in UTF-8, but `char queen[3] = "●"` needs its two bytes. Not every compiler has the flag.
            let compiled = self.workshop.compile(with(words.clone(), &[&"-fexec-charset=GB18030"]))?;
            if compiled.has_succeeded || !compiled.errors.contains("GB18030") {
                return Ok(compiled);
            }
        }
        self.workshop.compile(words)
    }

    /// The source, under its own name and line numbers, with whatever must come before and after it.
    fn text(&self, dialect: Dialect) -> String {
        let mut text = self.source.text.clone();
        // The judges that run on Windows have this spelling, which elsewhere asks for 64 columns.
        if !cfg!(windows) {
            text = text.replace("%I64", "%ll");
        }
        let (before, after) = match self.workshop.signature() {
            Some(signature) if self.is_cpp => drivers::cpp(signature),
            Some(signature) => drivers::c(signature),
            None if dialect.extra == OldHabits => {
                text = pattern(VOID_MAIN).replace_all(&text, "VOID_MAIN(").into_owned();
                (include_str!("headers/old_habits.h"), String::new())
            }
            None => ("", String::new()),
        };
        let name =
            self.source.path.to_string_lossy().replace(char::is_control, "?").replace('\\', "/").replace('"', "\\\"");
        format!("{before}#line 1 \"{name}\"\n{text}\n\n#line 1 \"driver\"\n{after}")
    }

    fn finish(&self, dialect: Dialect, (own_year, own_extra): (u8, Extra), compiled: &Compiled) -> Result<Built> {
        let language = if self.is_cpp { "C++" } else { "C" };
        let name = dialect.year.map_or(language.into(), |year| format!("{language}{year}"));
        let mut built = Built::new(vec![self.workshop.binary().into()], Pace::Native, &name);
        // LeetCode looks for no leaks, and a short quarantine keeps freed memory out of the account.
        built.launch.variables.push(("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:print_legend=0".into()));

        let judge = self.workshop.judge();
        if dialect.year.is_some_and(|year| year != own_year) {
            let judge = said(judge.name);
            built.remarks.push(message!(
                "It does not build as {language}{own_year}, the dialect used for {judge}, which may refuse it.";
                "它不能按 {language}{own_year}（{judge} 所用的标准）编译，提交时可能出现编译错误。"
            ));
        }
        built.remarks.extend(match dialect.extra {
            OldHabits => Some(message!(
                "It needs what only old compilers allow, such as `void main`, `gets` or a header left out.";
                "它依赖只有旧编译器才允许的写法，例如 `void main`、`gets` 或漏写头文件。"
            )),
            Sanitizer => Some(message!("AddressSanitizer was on."; "已启用 AddressSanitizer。")),
            Plain if own_extra == Sanitizer => Some(message!(
                "AddressSanitizer, which LeetCode uses, was off."; "未启用 LeetCode 所用的 AddressSanitizer。"
            )),
            Plain => None,
        });
        if self.is_cpp && compiled.errors.contains("[-Wreturn-type]") && self.workshop.signature().is_none() {
            built.remarks.push(if judge.is_old && self.compile(dialect, "-O0")?.has_succeeded {
                message!(
                    "A function can end without returning its value. Old compilers forgave that, so it was not optimised.";
                    "有函数可能没有返回值就结束。旧编译器容许这种写法，因此没有开启优化。"
                )
            } else {
                message!(
                    "A function can end without returning its value, which may crash once it is optimised.";
                    "有函数可能没有返回值就结束，开启优化后这可能导致崩溃。"
                )
            });
        }
        Ok(built)
    }
}

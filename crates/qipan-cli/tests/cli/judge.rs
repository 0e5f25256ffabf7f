//! `qipan judge`.

use std::fs;

use crate::qipan;

#[test]
fn check_exits_as_a_testlib_checker() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        format!("'{}'", folder.path().join(name).display())
    };
    let (input, right, wrong, run_on) =
        (file("in", "8\n5\n0\n"), file("right", "92\r\n10\r\n"), file("wrong", "92\n11\n"), file("run on", "92 10"));
    let status = |files: &[&str]| qipan(&format!("judge check hdu2553 {}", files.join(" ")), "").status;
    assert_eq!([status(&[&input, &right]), status(&[&input, &wrong, &right]), status(&[&input, &run_on])], [0, 1, 2]);
    assert_eq!([status(&[&wrong, &right]), status(&[&input, &right, &wrong])], [3, 3]);

    assert_eq!([status(&[&input, "missing"]), status(&["missing", "missing"])], [2, 3]);
    for failing in
        [&[&*input][..], &[&input, &right, "missing"], &[&input, &right, "--fast"], &[&input, &right, "--svg ."]]
    {
        assert_eq!(status(failing), 3, "{failing:?}");
    }
    assert_eq!(qipan(&format!("--json judge check hdu9999 {input} {right}"), "").status, 3);
    assert_eq!([qipan("judge check --help", "").status, qipan("judge show hdu9999", "").status], [0, 2]);

    let (report, odd) = (file("report", ""), file("odd", "92\n<十>\n"));
    let reported = |files: &[&str]| (status(files), fs::read_to_string(folder.path().join("report")).unwrap());
    let xml = |rest| format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = {rest}</result>\n");
    assert_eq!(reported(&["--testset tests --group 1", &input, &right, &right, &report]), (0, "Accepted".into()));
    assert_eq!(
        reported(&[&input, &odd, &right, &report, "-appes"]),
        (1, xml("\"wrong-answer\">Wrong answer: line 2 should be `10`, and is `&#60;&#21313;&#62;`"))
    );
    assert!(matches!(reported(&[&input, &right, &wrong, &report, "-APPES"]), (3, text) if text.contains("\"fail\">")));
    assert_eq!([status(&[&input, &right, &right, &right]), status(&[&input, &right, &right, "no/folder"])], [3, 3]);
}

#[test]
fn every_listed_problem_can_be_shown_and_generated() {
    let folder = tempfile::tempdir().unwrap();
    let problems = qipan("judge list --json", "").json();
    assert_eq!(problems.len(), qipan("judge list", "").stdout.lines().count());
    for id in problems.iter().map(|problem| problem["id"].as_str().unwrap()) {
        assert!(qipan(&format!("judge show {id}"), "").stdout.contains("Usual traps"));
        qipan(&format!("judge generate {id} --count 1 --out '{}'", folder.path().display()), "").prints(0, "");
        let [input, output] = ["in", "out"]
            .map(|extension| fs::read_to_string(folder.path().join(format!("{id}-01.{extension}"))).unwrap());
        qipan(&format!("judge run {id}"), &input).prints(0, &output);
    }
}

#[cfg(unix)]
#[test]
fn stress_reports_and_saves_the_failing_input() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("failing");
    let ours = format!("'{}' judge run hdu2553", env!("CARGO_BIN_EXE_qipan"));
    qipan(&format!("judge stress hdu2553 --run-limit 60 --memory-limit 256M -- {ours}"), "")
        .prints(0, "Accepted\nIt passes all 10 possible cases.\n");
    let run = qipan(
        &format!(
            "judge stress hdu2553 --run-limit 60 --json --save '{}' -- sh -c \"{ours} | sed s/92/96/\"",
            saved.display()
        ),
        "",
    );
    assert_eq!(
        ["verdict", "input", "expected", "actual"].map(|key| run.json()[0][key].clone()),
        ["wrong_answer", "8\n0\n", "92\n", "96\n"]
    );
    assert_eq!((run.status, fs::read_to_string(saved).unwrap()), (1, "8\n0\n".into()));
    qipan("judge stress hdu2553 -- no-such-program", "").fails(2, "cannot run `no-such-program`");
}

#[cfg(unix)]
#[test]
fn a_stub_for_python_and_an_old_compiler_are_not_the_programs_fault() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        format!("'{}'", folder.path().join(name).display())
    };
    let stress = |source: String, variable: &str, tool: &str| {
        let mut command = crate::command(&format!("judge stress cses1624 --json {source}"));
        command.env(variable, tool);
        crate::finish(command, "")
    };
    stress(write("a.py", "print(1)"), "PYTHON", "false").fails(2, "does not start Python");

    // This compiler lacks the newest standard.
    let old = write("old.sh", r#"case $1 in *2x) echo "error: unrecognized $1" >&2; exit 1;; esac; exec cc "$@""#);
    let run = stress(write("a.c", "int a[-1], b[-1];"), "CC", &format!("sh {old}"));
    let messages = run.json()[0]["messages"].to_string();
    assert!(messages.contains("a.c:1") && !messages.contains("unrecognized"), "{messages}");

    let right = write("b.c", "int main() {}");
    stress(right.clone(), "CC", "cc -lno-such-library").fails(2, "cannot build even the simplest program");
    // Whatever this one builds crashes as it starts.
    let crash = write("crash.h", "__attribute__((constructor)) static void crash(void) { __builtin_trap(); }");
    stress(right, "CC", &format!("cc -include {crash}")).fails(2, "cannot run even the simplest program");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python 3"]
fn python_2_is_run_or_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    // A mock Python 2. It passes the syntax check by printing its path, and when run with -B it prints the answers.
    let mock = format!("[ $1 = -B ] && exec '{}' judge run hdu2553; echo $0", env!("CARGO_BIN_EXE_qipan"));
    fs::write(folder.path().join("python2.sh"), mock).unwrap();
    let stress = |python_2: &str| {
        let mut command = crate::command("judge stress hdu2553 --run-limit 60 old.py");
        command.current_dir(folder.path()).env("PYTHON2", python_2);
        crate::finish(command, "")
    };
    for line in ["print [1][0]", "print '%d' % 1", "for _ in xrange(1): print(1)"] {
        fs::write(folder.path().join("old.py"), line).unwrap();
        stress(&format!("sh '{}'", folder.path().join("python2.sh").display()))
            .prints(0, "Accepted\nIt passes all 10 possible cases.\nIt was built as Python 2.\n");
        stress("no-such-python").fails(2, "Python 2, which is not installed");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Landlock and Python 3"]
fn a_submission_gets_no_help_from_qipan_or_from_the_folder_that_it_is_graded_in() {
    let folder = tempfile::tempdir().unwrap();
    let ours = std::path::Path::new(env!("CARGO_BIN_EXE_qipan"));
    let asking = format!(r#"int main() {{ return system("{} judge run hdu2553"); }}"#, ours.display());
    fs::write(folder.path().join("amy.c"), asking).unwrap();
    fs::write(folder.path().join("bob.py"), "import os\nos.system('qipan judge run hdu2553')").unwrap();
    // With `.` on its path, Python runs this wherever it is started in this folder.
    fs::write(folder.path().join("sitecustomize.py"), "open('ran', 'w')").unwrap();
    let path = format!("{}:{}", ours.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let scores = |flags: &str| {
        let mut grade =
            crate::command(&format!("judge grade hdu2553 amy.c bob.py --out marks --run-limit 60 --json {flags}"));
        grade.current_dir(folder.path()).env("PATH", &path).env("PYTHONPATH", ".");
        let scores: Vec<_> = crate::finish(grade, "").json().iter().map(|grade| grade["score"].as_f64()).collect();
        (scores, folder.path().join("ran").exists())
    };
    assert_eq!(scores(""), (vec![Some(0.0); 2], false));
    assert_eq!(scores("--trust"), (vec![Some(100.0); 2], true));
}

#[cfg(unix)]
#[test]
fn a_compiler_that_the_system_stops_gives_no_mark() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("amy.c"), "int main() { return 0; } /* large */").unwrap();
    let mock = r#"for word; do grep -qs large -- "$word" && kill -KILL $$; done; exec cc "$@""#;
    fs::write(folder.path().join("cc.sh"), mock).unwrap();
    let mut grade = crate::command("judge grade hdu2553 amy.c --out marks --trust --json");
    grade.current_dir(folder.path()).env("CC", "sh cc.sh");
    let run = crate::finish(grade, "");
    assert_eq!((run.status, run.json()[0]["verdict"].as_str()), (3, Some("unknown")));
}

#[cfg(unix)]
#[test]
fn stress_at_its_time_limit_is_unknown() {
    let run = qipan("judge stress cf3c --time-limit 0.1 --run-limit 60 --json -- sleep 100", "");
    assert_eq!((run.status, run.json()[0]["verdict"].as_str()), (3, Some("unknown")));
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_the_compiler_and_leaves_nothing_behind() {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(folder.path().join("mine.c"), "").unwrap();
    for (signal, status) in [("INT", 130), ("QUIT", 130), ("TERM", 143)] {
        let compiler = format!("mktemp; sleep 100 & echo $$ $! >pids; kill -{signal} $PPID; wait");
        fs::write(folder.path().join("cc.sh"), compiler).unwrap();
        let mut stress = crate::command("judge stress cf3c mine.c");
        stress.current_dir(folder.path()).env("CC", "sh cc.sh").env("TMPDIR", temporary.path());
        crate::finish(stress, "").fails(status, "stopped");
        for pid in fs::read_to_string(folder.path().join("pids")).unwrap().split_whitespace() {
            // A process that is being killed has lost its command line.
            assert_eq!(fs::read_to_string(format!("/proc/{pid}/cmdline")).unwrap_or_default(), "");
        }
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}

#[cfg(unix)]
#[test]
fn grade_prints_a_line_for_each_student_and_says_what_it_could_not_judge() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for name in ["20260001-\x1b[2J王五.rar", "notes.pdf"] {
        fs::write(folder.path().join("class").join(name), "").unwrap();
    }
    let grade = |flags: &str| {
        let mut grade = crate::command(&format!("judge grade cf3c class --out out --trust {flags}"));
        grade.current_dir(folder.path()).env("CC", "no-such-compiler");
        crate::finish(grade, "")
    };
    let run = grade("--lang zh");
    assert!(run.status == 3 && run.stdout.starts_with("     ?  \u{fffd}[2J王五 20260001：无成绩："), "{}", run.stdout);
    assert!(run.stderr.contains("这不是沙箱") && run.stderr.contains("已略过 class/notes.pdf"), "{}", run.stderr);
    assert!(folder.path().join("out/grades.csv").is_file());

    fs::write(folder.path().join("class/amy.c"), "").unwrap();
    let run = grade("--json");
    let last = &run.json()[1];
    assert_eq!((run.status, &last["student"], &last["file"]), (3, &"amy".into(), &"class/amy.c".into()));
    assert!(last["verdict"] == "unknown" && last["score"].is_null() && last["passed"].is_null());
    assert!(last["detail"].as_str().unwrap().contains("no-such-compiler"));
    qipan("judge grade cf3c absent --out absent", "").fails(2, "cannot read absent");
}

#[cfg(unix)]
#[test]
fn descriptions_and_reports_are_chinese_and_codes_are_not() {
    for problem in qipan("judge list --json --lang zh", "").json() {
        let traps = problem["traps"].as_array().unwrap();
        let mut texts = ["title", "input", "output"].map(|key| &problem[key]).into_iter().chain(traps);
        assert!(texts.all(|text| !text.as_str().unwrap().is_ascii()), "{problem}");
    }
    let stress = |flags: &str| qipan(&format!("judge stress hdu2553 --lang zh {flags} -- echo 2"), "");
    let report = stress("").stdout;
    assert!(report.starts_with("答案错误（Wrong answer）：第 1 行应为 `1`，实际为 `2`\n\n输入：\n1\n0\n"), "{report}");
    assert_eq!(stress("--json").json()[0]["verdict"], "wrong_answer");
}

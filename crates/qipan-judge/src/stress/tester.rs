//! Runs a built program on some cases, and gives the verdict on that run.

use std::process::ExitStatus;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use qipan::run::Bytes;
use qipan::{Error, Result, message, phrase};

use super::StressOptions;
use crate::batches::Batches;
use crate::build::Built;
use crate::case::AnyCase;
use crate::judges::{Limits, Pace};
use crate::process::{Allowance, Ending, Run, Scratch, Usage};
use crate::{Check, Problem, Verdict, parallel};

/// The characters that are kept of standard error.
const ERRORS_KEPT: usize = 2000;
/// How the reports start that say most at their top. Of any other, the end is kept.
const CRASH_REPORTS: [&str; 2] = ["ERROR: AddressSanitizer", "Exception in thread"];
/// What each language says when it is refused memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["std::bad_alloc", "java.lang.OutOfMemoryError", "\nMemoryError", "memory allocation of ", "out-of-memory"];
/// What Java takes beside its heap, which it limits itself.
const JAVA_OVERHEAD: u64 = 192 << 20;

/// One run of the program.
pub(super) struct Trial {
    pub(super) cases: Vec<AnyCase>,
    /// For each case.
    pub(super) expected: Vec<String>,
    pub(super) actual: String,
    pub(super) errors: String,
    pub(super) check: Check,
    /// Whether each case that the output reaches is right, and whether it has lines left over. A run that passes has none.
    pub(super) marks: (Vec<bool>, bool),
    /// Its processor time, or the time until it was given up for stalled.
    pub(super) cost: Duration,
}

pub(super) struct Tester<'a> {
    problem: Problem,
    scratch: &'a Scratch,
    built: &'a Built,
    pub(super) limits: Limits,
    pub(super) options: &'a StressOptions,
    /// The most that any run has taken.
    peak: Mutex<Usage>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(
        problem: Problem,
        scratch: &'a Scratch,
        built: &'a Built,
        limits: Limits,
        options: &'a StressOptions,
    ) -> Self {
        Self { problem, scratch, built, limits, options, peak: Mutex::new(Usage::NONE) }
    }

    /// Java's memory is left out, since it keeps its garbage for as long as there is room.
    pub(super) fn peak(&self) -> Usage {
        let peak = *self.peak.lock().expect("no holder panics");
        if self.built.pace == Pace::Java { Usage { memory: Bytes(0), ..peak } } else { peak }
    }

    pub(super) fn trial(&self, cases: &[AnyCase]) -> Result<Trial> {
        let expected = self.problem.outputs(cases)?;
        let overhead = if self.built.pace == Pace::Java { JAVA_OVERHEAD } else { 0 };
        let allowance = Allowance {
            limits: Limits { memory: Bytes(self.limits.memory.0.saturating_add(overhead)), ..self.limits },
            output: 8 * expected.iter().map(String::len).sum::<usize>() as u64 + (4 << 20),
        };
        let run = self.built.launch.run(&self.problem.input(cases), self.scratch, allowance, &self.options.budget)?;
        self.peak.lock().map(|mut peak| *peak = peak.max(run.usage)).expect("no holder panics");
        let check = self
            .mishap(&run, Bytes(allowance.output))
            .unwrap_or_else(|| self.problem.compare(cases, &expected, &run.output, self.options.strict));
        let has_failed = check.verdict != Verdict::Accepted;
        Ok(Trial {
            marks: if has_failed { self.problem.mark(cases, &expected, &run.output) } else { Default::default() },
            cases: cases.to_vec(),
            expected,
            errors: self.gist(&run.errors),
            actual: run.output,
            check,
            cost: if let Ending::Stalled(time) = run.ending { time } else { run.usage.time },
        })
    }

    /// The verdict on a run that did not end well.
    fn mishap(&self, run: &Run, output: Bytes) -> Option<Check> {
        let (seconds, memory) = (self.limits.time.as_secs_f64(), self.limits.memory);
        let out_of_memory =
            || (Verdict::MemoryLimit, message!("it needed more than {memory}"; "它需要的内存超过了 {memory}"));
        let (verdict, detail) = match run.ending {
            Ending::Exited(status) if status.success() => return None,
            Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|sign| run.errors.contains(sign)) => out_of_memory(),
            Ending::Exited(status) => (Verdict::RuntimeError, describe(status)),
            Ending::OutOfMemory => out_of_memory(),
            Ending::OutOfTime => (
                Verdict::TimeLimit,
                message!("it was still running after {seconds} s of processor time"; "用完 {seconds} 秒 CPU 时间后仍未结束"),
            ),
            Ending::Stalled(time) => (
                Verdict::TimeLimit,
                message!("it was still waiting after {} s", time.as_secs_f64(); "等待 {} 秒后仍未结束", time.as_secs_f64()),
            ),
            Ending::Flooded => {
                (Verdict::OutputLimit, message!("it printed more than {output}"; "它的输出超过了 {output}"))
            }
        };
        Some(Check::new(verdict, detail))
    }

    fn gist(&self, errors: &str) -> String {
        let report = CRASH_REPORTS.iter().find_map(|start| errors.find(start));
        let start = report.or(errors.char_indices().nth_back(ERRORS_KEPT).map(|(at, _)| at)).unwrap_or(0);
        self.scratch.hide_in(&errors[start..].chars().take(ERRORS_KEPT + 1).collect::<String>())
    }

    /// How many inputs pass from the first on, and the first that does not, if there was time to find one.
    pub(super) fn first_failure(&self, batches: &Batches) -> Result<(usize, Option<Trial>)> {
        let (inputs, budget) = (&batches.inputs, &self.options.budget);
        let outcomes: Vec<OnceLock<Option<Box<Trial>>>> = inputs.iter().map(|_| OnceLock::new()).collect();
        let search = parallel::for_each(budget.threads(), inputs.len(), |index| {
            budget.report(index as f64 / inputs.len() as f64);
            let trial = self.trial(&batches.cases_at(&inputs[index]))?;
            Ok(outcomes[index]
                .get_or_init(|| (trial.check.verdict != Verdict::Accepted).then(|| trial.into()))
                .is_none())
        });
        let passed = outcomes.iter().take_while(|outcome| matches!(outcome.get(), Some(None))).count();
        let failure = outcomes.into_iter().find_map(|outcome| outcome.into_inner()?).map(|trial| *trial);
        match search {
            Ok(()) | Err(Error::TimeLimit(_)) => Ok((passed, failure)),
            Err(error) => Err(error),
        }
    }
}

fn describe(status: ExitStatus) -> String {
    // Windows tells of a crash by an exit status, from its table of NTSTATUS values.
    let crash = |code: i32| match code as u32 {
        0xc000_0005 => phrase("an access violation", "非法内存访问"),
        0xc000_0094 => phrase("a division by zero", "除以零"),
        0xc000_00fd => phrase("a stack overflow", "栈溢出"),
        0xc000_0135 => phrase("a missing DLL", "缺少 DLL"),
        _ => phrase("a fault", "异常"),
    };
    match status.code() {
        Some(code @ ..-0xffff) => {
            message!("it was ended by {} ({code:#X})", crash(code); "它因{}（{code:#X}）而终止", crash(code))
        }
        Some(code) => message!("it ended with exit status {code}"; "它以退出码 {code} 结束"),
        None => {
            let signal = status.to_string().replace("signal: ", "");
            message!("it was ended by {status}"; "它被信号 {signal} 终止")
        }
    }
}

impl Trial {
    /// The first case that is wrong, and the place in its output of the first wrong word. Failing that, the last case.
    pub(super) fn first_wrong_word(&self) -> (usize, usize) {
        let wrong = self.marks.0.iter().position(|is_right| !is_right).filter(|_| self.check.verdict.is_on_output());
        let case = wrong.unwrap_or(self.cases.len() - 1);
        let before = self.expected[..case].iter().flat_map(|output| output.split_ascii_whitespace()).count();
        let mut actual = self.actual.split_ascii_whitespace().skip(before);
        let word = self.expected[case].split_ascii_whitespace().position(|word| actual.next() != Some(word));
        (case, word.filter(|_| self.check.verdict.is_on_output()).unwrap_or(0))
    }
}

//! Offers the library's table of operations: makes a subcommand of each line, runs its request, and prints the answers.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use qipan::Standing;
use qipan::operations::{AnyAnswer, AnyRequest, Operation, Puzzle, Reasons};
use qipan::request::FileName;
use qipan::run::Budget;
use qipan::words::phrase;
use qipan_web::Handout;

use crate::console;
use crate::failure::{Failure, Outcome, Status};
use crate::limits::Limits;
use crate::output::{Output, no_pictures};
use crate::signals;
use crate::terminal::Terminal;

/// A puzzle's command, with a subcommand for each operation.
pub(crate) fn command(puzzle: &Puzzle) -> Command {
    let named = puzzle.operations.iter().filter(|operation| operation.typed_as.is_none());
    Command::new(puzzle.name)
        .about(puzzle.about)
        .visible_aliases(puzzle.alias)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(named.map(|operation| subcommand(puzzle, operation)))
}

fn subcommand(puzzle: &Puzzle, operation: &Operation) -> Command {
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let mut command = Command::new(operation.name);
    if operation.reasons == Reasons::OnRequest {
        command = command.arg(switch("explain").help("Show the mix of moves, or the rule that applied"));
    }
    if operation.gives_addresses {
        command = command.arg(switch("address").help("Print each puzzle as its puzz.link address"));
    }
    let has_handout = Handout::is_offered(&puzzle.full_name(operation));
    let mut rivals = Vec::from_iter(has_handout.then_some("html"));
    let common = (operation.add_arguments)(Command::new(operation.name));
    for (flag, variant) in variants(puzzle, operation.name) {
        let own = (variant.add_arguments)(Command::new(flag));
        command =
            command.arg(switch(flag).help(own.get_about().cloned().unwrap_or_default()).conflicts_with_all(&rivals));
        let extra = own.get_arguments().filter(|argument| common.get_arguments().all(|other| other != *argument));
        command = command.args(extra.map(|argument| argument.clone().display_order(None).requires(flag)));
        rivals.push(flag);
    }
    if has_handout {
        let html = Arg::new("html").long("html").value_name("FILE").value_parser(value_parser!(FileName));
        let help = "Write a page that plays it instead, in one file that needs nothing else";
        command = command.arg(html.help(help).help_heading("Output"));
    }
    let command = Limits::add_arguments(operation.limits, (operation.add_arguments)(command));
    if operation.draws { command } else { command.args(no_pictures()) }
}

/// The operations that are typed as a flag of this subcommand.
fn variants<'a>(puzzle: &'a Puzzle, subcommand: &'a str) -> impl Iterator<Item = (&'static str, &'a Operation)> {
    puzzle.operations.iter().filter_map(move |operation| {
        operation.typed_as.filter(|&(parent, _)| parent == subcommand).map(|(_, flag)| (flag, operation))
    })
}

/// Runs one of a puzzle's subcommands.
pub(crate) fn run(puzzle: &Puzzle, subcommand: &str, matches: &ArgMatches, output: &mut Output) -> Outcome {
    let flagged = variants(puzzle, subcommand).find(|(flag, _)| matches.get_flag(flag)).map(|(_, variant)| variant);
    let named = || puzzle.operations.iter().find(|operation| operation.name == subcommand);
    let operation = flagged.or_else(named).expect("the parser was made from the table");
    let request = (operation.from_arguments)(matches).expect("the parser has checked the arguments");

    let name = puzzle.full_name(operation);
    let html = Handout::is_offered(&name).then(|| matches.get_one::<FileName>("html")).flatten();
    if !operation.draws || html.is_some() {
        output.expect_no_board()?;
    }
    let page = html.map(|file| output.destination(file)).transpose()?;
    match operation.reasons {
        Reasons::ToATerminal => {}
        Reasons::OnRequest => output.give_reasons(matches.get_flag("explain")),
        Reasons::Always => output.give_reasons(true),
    }
    let budget = Limits::read(operation.limits, matches).budget(output.lang());
    let budget = if operation.saves_its_work { signals::catch_signals(budget) } else { budget };

    let as_addresses = operation.gives_addresses && matches.get_flag("address");
    let mut printer =
        Printer { operation, budget: budget.clone(), as_addresses, answers: 0, worst: Standing::Answered };
    let terminal = Terminal::new(budget, output);
    let mut show = |answer: &dyn AnyAnswer| terminal.print(|output| printer.print(answer, output));
    let ran = match page {
        Some(_) => Handout::record(&name, &*request, &terminal, &mut show),
        None => request.run(&terminal, &mut show).map(|()| None),
    };
    let status = if terminal.has_refused() { Status::BadInput } else { printer.status(&*request) };
    if let Some(failure) = terminal.into_failure() {
        return Err(failure.keeping(status));
    }
    let handout = ran.map_err(|error| {
        let advice = request.advice(&error);
        Failure::from(error).advising(advice)
    })?;
    if let Some((page, handout)) = page.zip(handout) {
        page.write(|file| handout.write(output.lang(), file))?;
        handout.note().iter().for_each(|note| console::note(output.lang(), note));
    }
    Ok(status)
}

/// Prints an operation's answers, and keeps what they come to.
struct Printer<'a> {
    operation: &'a Operation,
    budget: Budget,
    as_addresses: bool,
    answers: u64,
    /// The latest standing that was not `Answered`.
    worst: Standing,
}

impl Printer<'_> {
    fn print(&mut self, answer: &dyn AnyAnswer, output: &mut Output) -> Outcome<()> {
        self.answers += 1;
        if answer.standing() != Standing::Answered {
            self.worst = answer.standing();
        }
        console::clear_progress();
        if !output.is_json() {
            if self.as_addresses {
                output.draw(answer);
                return output.line(answer.address().ok_or_else(|| Failure::usage(phrase!("command-no-address")))?);
            }
            match (self.answers, self.operation.heading) {
                (1, Some(heading)) => output.line(heading)?,
                (2.., _) if self.operation.gives_grids => output.line("")?,
                _ => {}
            }
        }
        if self.operation.may_be_vast { output.answer_within(answer, &self.budget) } else { output.answer(answer) }?;
        if answer.needs_its_reason() { output.note_reason(answer) } else { Ok(()) }
    }

    fn status(&self, request: &dyn AnyRequest) -> Status {
        match self.worst {
            Standing::Unknown => Status::Unknown,
            Standing::Fault => Status::Negative,
            // In a stream, a no is one more answer.
            Standing::No if self.answers == 1 && !request.is_stream() => Status::Negative,
            _ => Status::Answered,
        }
    }
}

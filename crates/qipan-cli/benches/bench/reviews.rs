//! Reviews of tournament games that were won on the board.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use qipan::input::Reader;
use qipan::run::Budget;
use qipan::tictactoe::{self, Record, Setting, SolveOptions, Turn, TurnKind, Verdict, judge};

use crate::race::Result;

/// How long a fresh search tries to refute each defence.
const SECOND_OPINION: Duration = Duration::from_secs(2);

#[derive(Parser)]
pub(crate) struct Suite {
    /// Records of games, such as Gomocup's .psq
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many of the won games to review, evenly spread
    #[arg(long, default_value = "30")]
    games: usize,
    /// The time for each game
    #[arg(long, default_value = "30", value_parser = qipan::input::seconds)]
    seconds: Duration,
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

impl Suite {
    pub(crate) fn run(self) -> Result<()> {
        let mut won = Vec::new();
        for file in &self.files {
            let records = Record::read(&mut Reader::new(File::open(file)?), Setting::default())?.into_iter();
            let is_won = |record: &Record| matches!(judge(record.end()).verdict(), Verdict::XWin | Verdict::OWin);
            won.extend(records.filter(is_won).map(|record| (file.display(), record)));
        }
        let (budget, mut leads, mut refuted) = (Budget::default().with_threads(self.threads), Vec::new(), 0);
        let chosen = won.iter().step_by((won.len() / self.games).max(1)).take(self.games);
        for (file, record) in chosen.clone() {
            let review = tictactoe::review(record, &budget.clone().with_time_limit(self.seconds))?;
            let decided = review.decided().map(|played| played.number);
            let lost = |turn: &&Turn| turn.kind == TurnKind::AllowedWin && Some(turn.number) == decided;
            let Some(&Turn { number, player, square, better, .. }) = review.turns().iter().find(lost) else {
                println!("  {file}: no losing move");
                continue;
            };
            let defended = record.positions().nth(number - 1).ok_or("no such move")?.after(better)?;
            let options = SolveOptions::default().with_budget(budget.clone().with_time_limit(SECOND_OPINION));
            refuted += usize::from(tictactoe::solve(&defended, &options)?.value().winner() == Some(player.other()));
            leads.push(record.moves().len() - number);
            println!("  {file}: move {number} of {}, {square}, better {better}", record.moves().len());
        }
        leads.sort_unstable();
        let (named, median) = (leads.len(), leads.get(leads.len() / 2).ok_or("no losing move was named")?);
        println!(
            "In {named} of {} games the losing move is named, a median of {median} moves from the end.",
            chosen.count()
        );
        println!("A fresh search of {SECOND_OPINION:?} refutes {refuted} of the defences.");
        Ok(())
    }
}

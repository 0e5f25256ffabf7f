//! Counts knight's tours, against the published values.

use std::fs;

use clap::Parser;

use crate::race::{Entrant, Result, race};
use crate::{DATA, has_data};

#[derive(Parser)]
pub(crate) struct Suite {
    /// Published counts, such as 8x8-closed or 7x7-open [default: all but those of 8 by 8 and larger]
    boards: Vec<String>,
    /// A peer's command line, with {width}, {height} and {kind}, which is open or closed. The width is the shorter side
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// The numbers of threads to time
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "1,2")]
    threads: Vec<usize>,
    /// For qipan
    #[arg(long, value_name = "SIZE", default_value = "10G")]
    memory: String,
}

impl Suite {
    pub(crate) fn run(self, runs: u32) -> Result<()> {
        if !has_data() {
            return Ok(());
        }
        let (published, mut timed) = (fs::read_to_string(format!("{DATA}/tour-counts.tsv"))?, 0);
        for line in published.lines().skip(1) {
            let [width, height, kind, count, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
                return Err(format!("`{line}` is not a published count").into());
            };
            let (kind, flag) = if kind.starts_with("closed") { ("closed", "--closed") } else { ("open", "") };
            let name = format!("{width}x{height}-{kind}");
            if !(self.boards.contains(&name) || self.boards.is_empty() && width.parse::<u32>()? < 8) {
                continue;
            }
            let peers = self.peer.iter().map(|line| {
                let filled = line.replace("{width}", width).replace("{height}", height).replace("{kind}", kind);
                Entrant::peer(line.chars().take(34).collect::<String>(), &filled)
            });
            let ours = self.threads.iter().map(|threads| {
                let limits = format!("--threads {threads} --memory {}", self.memory);
                let line = format!("knight tour --count --board {width}x{height} {flag} {limits}");
                Entrant::qipan(format!("qipan --threads {threads}"), &line)
            });
            let entrants = peers.chain(ours).collect::<Result<Vec<_>>>()?;
            race(&name, &entrants, runs, |output| output.split_whitespace().any(|word| word == count))?;
            timed += 1;
        }
        if timed < self.boards.len() { Err("not all of those boards have a published count".into()) } else { Ok(()) }
    }
}

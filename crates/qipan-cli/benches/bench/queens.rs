//! Counting queens.

use clap::Parser;

use crate::race::{Entrant, Result, race};

/// OEIS A000170, from n = 1.
const COUNTS: [u64; 24] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
    314666222712,
    2691008701644,
    24233937684440,
    227514171973736,
];

#[derive(Parser)]
pub(crate) struct Suite {
    /// The boards to count
    #[arg(long, value_delimiter = ',', default_value = "14,16,17,18", value_parser = clap::value_parser!(u32).range(1..=COUNTS.len() as i64))]
    sizes: Vec<u32>,
    /// The thread counts to try
    #[arg(long, value_delimiter = ',', default_value = "1,2")]
    threads: Vec<u32>,
    /// A peer's command line, in which {n} is the size. It must print the count somewhere
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// Also time the portable kernel, on the first thread count
    #[arg(long)]
    portable: bool,
    /// Also time a count with a new checkpoint, and a double check, on the first thread count
    #[arg(long)]
    safeguards: bool,
}

impl Suite {
    pub(crate) fn run(self, runs: u32) -> Result<()> {
        for n in self.sizes {
            let peers = self
                .peer
                .iter()
                .map(|line| line.replace("{n}", &n.to_string()))
                .map(|line| Entrant::peer(&line, &line));
            let ours = |threads: &u32, label: &str, flags: &str| {
                Entrant::qipan(
                    format!("qipan --threads {threads}{label}"),
                    &format!("queens count {n} --threads {threads} {flags}"),
                )
            };
            let mut entrants =
                peers.chain(self.threads.iter().map(|threads| ours(threads, "", ""))).collect::<Result<Vec<_>>>()?;
            if self.portable {
                entrants
                    .push(Entrant { backend: Some("portable".into()), ..ours(&self.threads[0], ", portable", "")? });
            }
            let folder = tempfile::tempdir()?;
            let checkpoint = folder.path().join("count.ckpt");
            if self.safeguards {
                entrants.push(ours(
                    &self.threads[0],
                    " --checkpoint",
                    &format!("--checkpoint '{}'", checkpoint.display()),
                )?);
                entrants.push(ours(&self.threads[0], " --double-check", "--double-check")?);
            }
            let count = COUNTS[n as usize - 1].to_string();
            race(&format!("n = {n}"), &entrants, runs, |output| {
                // The next run must start afresh. Most leave no checkpoint to remove.
                let _ = std::fs::remove_file(&checkpoint);
                output.split(|c: char| !c.is_ascii_digit()).any(|number| number == count)
            })?;
        }
        Ok(())
    }
}

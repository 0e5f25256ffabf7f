//! Writes a proof, a line at a time.

use std::io::{self, Write};

use super::{CELLS, Citation, Goal, HEADING, STEALING, Step, VERSIONS};
use crate::tictactoe::{Player, Position};

pub(in crate::tictactoe) struct Writer<'a> {
    to: &'a mut dyn Write,
    width: usize,
    names: Vec<String>,
    lemmas: u32,
    checksum: crc32fast::Hasher,
}

impl<'a> Writer<'a> {
    pub(in crate::tictactoe) fn new(to: &'a mut dyn Write, position: &Position) -> io::Result<Self> {
        let (width, names) =
            (position.size().width() as usize, position.size().squares().map(|square| square.to_string()));
        let mut writer = Self { to, width, names: names.collect(), lemmas: 0, checksum: crc32fast::Hasher::new() };
        let [.., newest] = VERSIONS;
        writer.line(&format!("{HEADING} {newest}"))?;
        let (k, mover, rule) = (position.k(), position.to_move(), position.rule());
        let foul = position.forbidden_move.map_or(String::new(), |square| format!(" {square}"));
        writer.line(&format!("position {k} {position} {mover} {rule}{foul}"))?;
        Ok(writer)
    }

    /// Writes a lemma, and returns its number. `cell` says whether the prover and the opponent can use a square.
    pub(in crate::tictactoe) fn lemma(
        &mut self,
        goal: Goal,
        cell: impl Fn(usize) -> [bool; 2],
        steps: &[Step],
    ) -> io::Result<u32> {
        self.lemmas += 1;
        let mut line = format!("lemma {} {} ", self.lemmas, goal.word());
        for square in 0..self.names.len() {
            line.extend((square > 0 && square % self.width == 0).then_some('/'));
            line.extend(CELLS.iter().filter(|(_, usable)| *usable == cell(square)).map(|(letter, _)| letter));
        }
        self.line(&line)?;
        steps.iter().try_for_each(|step| self.step(String::new(), step))?;
        Ok(self.lemmas)
    }

    pub(in crate::tictactoe) fn claim(&mut self, player: Player, goal: Goal, step: &Step) -> io::Result<()> {
        self.step(format!("claim {player} {}", goal.word()), step)
    }

    pub(in crate::tictactoe) fn claim_by_stealing(&mut self, first: Player) -> io::Result<()> {
        self.line(&format!("claim {first} holds {STEALING}"))
    }

    pub(in crate::tictactoe) fn finish(self) -> io::Result<()> {
        writeln!(self.to, "end {:08x}", self.checksum.finalize())
    }

    fn step(&mut self, mut line: String, step: &Step) -> io::Result<()> {
        for &square in &step.moves {
            line.extend([" ", &self.names[square]]);
        }
        for &[a, b] in &step.pairs {
            line.extend([" ", &self.names[a], "=", &self.names[b]]);
        }
        match step.citation {
            Some(Citation { lemma, symmetry: 0 }) => self.line(&format!("{line} @{lemma}")),
            Some(Citation { lemma, symmetry }) => self.line(&format!("{line} @{lemma}:{symmetry}")),
            None => self.line(&line),
        }
    }

    fn line(&mut self, line: &str) -> io::Result<()> {
        super::add_to_checksum(&mut self.checksum, line);
        writeln!(self.to, "{line}")
    }
}

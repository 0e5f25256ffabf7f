//! Reads several checkpoints of one board together, without changing them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::error::Fault;
use super::file::Snapshot;
use super::format::{Header, RECORD, Record};
use super::{Shard, whole};
use crate::answer::write_joined;
use crate::queens::counting::Counter;
use crate::queens::{Count, CountOptions};
use crate::request::FileName;
use crate::run::clock::Instant;
use crate::run::{Budget, Bytes};
use crate::{Answer, Error, Result, Standing, message, phrase};

/// How far some checkpoints have come.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// The board's side.
    pub n: u32,
    /// The units that any of the files holds.
    pub units_done: usize,
    /// The units in any of the files' shards.
    pub units: usize,
    /// About what share of the work in those units is done, from 0 to 1.
    pub work_done: f64,
    /// The units of the whole board.
    pub board_units: usize,
    /// Each file by itself.
    pub files: Vec<FileStatus>,
}

/// How far one checkpoint has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FileStatus {
    /// Its path, as it was given.
    pub file: String,
    /// Its share of the board.
    pub shard: Shard,
    /// The units that it holds.
    pub units_done: usize,
    /// The units in its shard.
    pub units: usize,
    /// Whether each of them was counted twice.
    pub double_checked: bool,
    /// Whether a process is writing it now.
    pub running: bool,
}

/// What merging gives.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Merged {
    /// Every unit was there.
    Whole(Count),
    /// Some were not.
    Missing(Missing),
}

/// What some checkpoints lack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Missing {
    /// The board's side.
    pub n: u32,
    /// The units that the files hold.
    pub units_done: usize,
    /// The units of the whole board.
    pub units: usize,
    /// The shards to run, or run again, in the division that most of the files use.
    pub rerun: Vec<Shard>,
}

/// The bytes for a file's status, and for its name here and in the caller's list.
const PER_FILE: usize = 512;
/// The bytes for a unit's holder and its sum, and for two flags while a file is read.
const PER_UNIT: usize = size_of::<Option<u32>>() + size_of::<u128>() + 2;
/// The bytes for a record, as read and as decoded.
const PER_RECORD: usize = RECORD + size_of::<Record>();

/// What the files that have been read so far hold between them.
struct Checkpoints<'a> {
    budget: &'a Budget,
    n: u32,
    counter: Counter,
    /// For each unit, the first file that has it, and its sum there.
    holders: Vec<Option<u32>>,
    sums: Vec<u128>,
    files: Vec<FileStatus>,
    /// For each division that a file uses, each unit's shard from 0.
    deals: BTreeMap<u32, Vec<u32>>,
}

impl<'a> Checkpoints<'a> {
    fn new(paths: &[impl AsRef<Path>], budget: &'a Budget) -> Result<Self> {
        let first = paths
            .first()
            .ok_or_else(|| Error::input(phrase("name at least one checkpoint", "请至少指定一个检查点")))?
            .as_ref();
        let snapshot = Snapshot::open(first).map_err(|fault| fault.of(first))?;
        let n = snapshot.header.n;
        let counter = Counter::new(n, budget)?;
        budget.afford(Self::bytes(&counter, 1, paths.len(), snapshot.length()))?;
        let board = Header::new(n, &counter, Shard::WHOLE, false);
        let mut read = Self {
            budget,
            n,
            holders: vec![None; counter.len()],
            sums: vec![0; counter.len()],
            counter,
            files: Vec::new(),
            deals: BTreeMap::new(),
        };
        for path in paths.iter().map(AsRef::as_ref) {
            read.add(path, board)?;
        }
        Ok(read)
    }

    /// The memory for so many deals and files, while one of so many records is read.
    fn bytes(counter: &Counter, deals: usize, files: usize, records: usize) -> Bytes {
        let for_units = counter.bytes() + counter.len() * (PER_UNIT + deals * size_of::<u32>());
        Bytes((for_units + files * PER_FILE + records.min(counter.len()) * PER_RECORD) as u64)
    }

    fn add(&mut self, path: &Path, board: Header) -> Result<()> {
        let snapshot = Snapshot::open(path).map_err(|fault| fault.of(path))?;
        let (Header { shard, double_checked, .. }, running) = (snapshot.header, snapshot.is_running);
        snapshot.header.expect(board.for_shard(shard, double_checked)).map_err(|fault| fault.of(path))?;
        self.budget.check()?;
        let deals = self.deals.len() + usize::from(!self.deals.contains_key(&shard.of()));
        self.budget.afford(Self::bytes(&self.counter, deals, self.files.len() + 1, snapshot.length()))?;
        let deal = self.deals.entry(shard.of()).or_insert_with(|| self.counter.deal(shard.of()));
        let members = shard.members(deal);
        let (records, soundness) = snapshot.records(&members);
        soundness.map_err(|fault| fault.of(path))?;

        let file = FileName::from(path).to_string();
        for record in &records {
            let Some(holder) = self.holders[record.unit] else {
                (self.holders[record.unit], self.sums[record.unit]) = (Some(self.files.len() as u32), record.twelfths);
                continue;
            };
            let twelfths = self.sums[record.unit];
            if twelfths != record.twelfths {
                return Err(Error::Disagreement(message!(
                    "unit {} is {twelfths}/12 in {} and {}/12 in {file}; count shard {shard} again into a new file, with a double check", record.unit, self.files[holder as usize].file, record.twelfths;
                    "单元 {} 在 {} 中是 {twelfths}/12，在 {file} 中却是 {}/12；请开启复核，把分片 {shard} 重新计数到新文件", record.unit, self.files[holder as usize].file, record.twelfths
                )));
            }
        }
        let units = members.iter().filter(|&&is_member| is_member).count();
        self.files.push(FileStatus { file, shard, units_done: records.len(), units, double_checked, running });
        Ok(())
    }

    fn done(&self) -> impl Iterator<Item = usize> {
        (0..self.sums.len()).filter(|&unit| self.holders[unit].is_some())
    }
}

/// Says how far some checkpoints of one board have come, even while they are written.
///
/// # Errors
/// If a file is unreadable, damaged or for another board, or two disagree on a unit.
pub fn status(paths: &[impl AsRef<Path>]) -> Result<Status> {
    let budget = Budget::default();
    let read = Checkpoints::new(paths, &budget)?;
    let shards: BTreeSet<_> = read.files.iter().map(|file| (file.shard.of(), file.shard.index() - 1)).collect();
    let is_covered = |&unit: &usize| read.deals.iter().any(|(&of, deal)| shards.contains(&(of, deal[unit])));
    let covered = (0..read.sums.len()).filter(is_covered);
    let (done, all) = (read.counter.work(read.done()), read.counter.work(covered.clone()));
    Ok(Status {
        n: read.n,
        units_done: read.done().count(),
        units: covered.count(),
        work_done: if all > 0.0 { done / all } else { 1.0 },
        board_units: read.sums.len(),
        files: read.files.clone(),
    })
}

/// Adds up the checkpoints of one board. A unit that several hold counts once. Of the options, only
/// `unique` and the budget matter.
///
/// # Errors
/// As for [`status`], and if units are missing while a file is still being written, or the budget ends first.
pub fn merge(paths: &[impl AsRef<Path>], options: &CountOptions) -> Result<Merged> {
    let start = Instant::now();
    let read = Checkpoints::new(paths, &options.budget)?;
    let (n, units_done, units) = (read.n, read.done().count(), read.sums.len());
    if units_done == units {
        let total = whole(read.sums.iter().sum())?;
        return Ok(Merged::Whole(Count::from_split(n, total, options, start)?));
    }
    // It is too soon to say what must be run again.
    if let Some((path, _)) = paths.iter().zip(&read.files).find(|(_, file)| file.running) {
        return Err(Fault::InUse.of(path.as_ref()).into());
    }
    let uses = |of: u32| read.files.iter().filter(|file| file.shard.of() == of).count();
    let (&of, deal) = read.deals.iter().max_by_key(|&(&of, _)| uses(of)).expect("there is a file");
    let lacking: BTreeSet<u32> =
        deal.iter().zip(&read.holders).filter(|(_, holder)| holder.is_none()).map(|(&shard, _)| shard).collect();
    let rerun = lacking.into_iter().map(|shard| Shard::new(shard + 1, of)).collect::<Result<_, _>>()?;
    Ok(Merged::Missing(Missing { n, units_done, units, rerun }))
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for FileStatus { file, shard, units_done, units, double_checked, running } in &self.files {
            let state = match (running, units_done == units) {
                (true, _) => "running",
                (false, true) => "finished",
                (false, false) => "stopped",
            };
            let checked = if *double_checked { ", double-checked" } else { "" };
            writeln!(f, "{file}: shard {shard}, {units_done} of {units} units, {state}{checked}")?;
        }
        let Self { n, units_done, units, board_units, .. } = self;
        write!(f, "n = {n}: {units_done} of {units} units, about {:.1}% of the work", 100.0 * self.work_done)?;
        if units < board_units { write!(f, "; {} more units are in other shards", board_units - units) } else { Ok(()) }
    }
}

impl Answer for Status {}

impl fmt::Display for Merged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(count) => count.fmt(f),
            Self::Missing(Missing { units_done, units, rerun, .. }) => {
                write!(
                    f,
                    "missing {} of {units} units; rerun shard{} ",
                    units - units_done,
                    if rerun.len() == 1 { "" } else { "s" }
                )?;
                write_joined(f, rerun, " ")
            }
        }
    }
}

impl Answer for Merged {
    fn standing(&self) -> Standing {
        Standing::Fault.unless(matches!(self, Self::Whole(_)))
    }
}

//! The join for short placements, where hits are too many to take one by one.
//!
//! A lane holds keys of one tag only. The hits of all the probes of one tag can then be added up
//! where they fall, in a binary counter with a vector for each digit, and be read out once.
//!
//! Keys are dealt into *frames* of four blocks. A frame has 32 *strips*, and a strip takes the next
//! four keys of eight consecutive tags, so that its counts add to the tallies as one vector.

use std::ops::Range;

use crate::block::Block;
use crate::lanes::{LANES, Lanes, Vector, transpose_bytes};
use crate::tallies::Grid;
use crate::{Key, Probe, STRIP, Squares};

/// The blocks in a frame, which are the keys in a lane.
const DEPTH: usize = 4;
const STRIPS: usize = LANES / STRIP;
/// The most probes between two readings, so that no counter passes eight bits.
const RUN: usize = 60;
const _: () = assert!(RUN * DEPTH <= u8::MAX as usize);
/// The most pairs of rows in a probe.
pub(crate) const MAX_PAIRS: usize = 3;

#[derive(Debug)]
struct Frame {
    blocks: [Block; DEPTH],
    /// The first tag of each strip, in eights.
    strips: [u16; STRIPS],
}

/// Keys, dealt into frames.
#[derive(Debug)]
pub(crate) struct Abacus {
    frames: Vec<Frame>,
}

/// For each two queens in a pair of rows, the lanes of each block that attack neither.
pub(crate) type Table = [[Lanes; DEPTH]; 256];

/// A probe as its entry in each table. Entries are packed close, so that all stay in the nearest cache.
type Entries = [u8; 4];

/// Probes, cut into runs that share a tag.
#[derive(Debug)]
pub(crate) struct Runs {
    entries: Vec<Entries>,
    runs: Vec<(usize, Range<usize>)>,
}

impl Runs {
    pub(crate) fn new(probes: &[Probe], columns: usize) -> Self {
        let entry = |byte: usize| (byte / 16 * columns + byte % 16) as u8;
        let entries = probes.iter().map(|probe| std::array::from_fn(|pair| entry(probe.pair(pair)))).collect();
        let mut end = 0;
        let runs = probes.chunk_by(|a, b| a.tag() == b.tag()).flat_map(|run| run.chunks(RUN)).map(|run| {
            end += run.len();
            (run[0].tag(), end - run.len()..end)
        });
        Self { entries, runs: runs.collect() }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.entries) + self.runs.capacity() * size_of::<(usize, Range<usize>)>()
    }
}

/// The keys that eight consecutive tags have yet to deal.
#[derive(Clone, Copy)]
struct Strip<'a> {
    first_tag: u16,
    keys: [&'a [Key]; STRIP],
}

impl Abacus {
    /// Lays out keys that come in ascending order of tag.
    pub(crate) fn new(keys: &[Key]) -> Self {
        let eighth = |key: &Key| key.tag / STRIP as u16;
        let mut round = Vec::new();
        for keys in keys.chunk_by(|a, b| eighth(a) == eighth(b)) {
            let mut strip = Strip { first_tag: eighth(&keys[0]), keys: Default::default() };
            for keys in keys.chunk_by(|a, b| a.tag == b.tag) {
                strip.keys[usize::from(keys[0].tag) % STRIP] = keys;
            }
            round.push(strip);
        }
        // Dealing in rounds keeps neighbouring strips apart in the tallies, so that one addition
        // need not wait for the last.
        let mut strips = Vec::new();
        while !round.is_empty() {
            strips.extend_from_slice(&round);
            round.retain_mut(|strip| {
                strip.keys = strip.keys.map(|keys| keys.get(DEPTH..).unwrap_or_default());
                strip.keys.iter().any(|keys| !keys.is_empty())
            });
        }
        Self { frames: strips.chunks(STRIPS).map(Frame::new).collect() }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.frames)
    }

    #[inline(always)]
    pub(crate) fn join<V: Vector>(
        &self,
        runs: &Runs,
        squares: &Squares,
        tallies: &mut Grid<u16>,
        tables: &mut [Table; MAX_PAIRS],
    ) {
        let rows = tallies.rows();
        let wanted = runs.runs.partition_point(|&(tag, _)| tag < rows);
        if wanted == 0 {
            return;
        }
        for frame in &self.frames {
            for (pair, table) in tables.iter_mut().enumerate().take(squares.pairs()) {
                for (depth, block) in frame.blocks.iter().enumerate() {
                    let columns = squares.columns();
                    block.tabulate::<V>(squares, pair, |high, low, lanes| {
                        table[high % 16 * columns.min(16) + low][depth] = lanes;
                    });
                }
            }
            for (tag, run) in &runs.runs[..wanted] {
                let run = &runs.entries[run.clone()];
                let counters = match squares.pairs() {
                    1 => Counters::<V>::of::<1>(run, tables),
                    2 => Counters::of::<2>(run, tables),
                    _ => Counters::of::<MAX_PAIRS>(run, tables),
                };
                frame.add::<V>(&transpose_bytes(counters.0), tallies.row(*tag));
            }
        }
    }
}

impl Frame {
    fn new(strips: &[Strip]) -> Self {
        let block = |depth: usize| {
            // Turning the counters' digits into bytes sends lane 8i + j to place 32j + i.
            let lane = |place: usize| place % 32 * 8 + place / 32;
            let places = strips.iter().flat_map(|strip| &strip.keys).enumerate();
            Block::new(places.filter_map(|(place, keys)| Some((lane(place), keys.get(depth)?.diagonals))))
        };
        // A spare strip counts nothing, so any place will do for it.
        let first_tag = |strip: usize| strips[strip % strips.len()].first_tag;
        Self { blocks: std::array::from_fn(block), strips: std::array::from_fn(first_tag) }
    }

    #[inline(always)]
    fn add<V: Vector>(&self, counts: &[Lanes; 8], row: &mut [u16]) {
        let row = row.as_chunks_mut::<STRIP>().0;
        for (&strips, counts) in self.strips.as_chunks::<4>().0.iter().zip(counts) {
            for (strip, counts) in strips.into_iter().zip(&counts.0) {
                V::add_bytes(&mut row[usize::from(strip)], counts);
            }
        }
    }
}

/// An eight-bit counter for each lane, lowest digit first. Inputs go through a tree of carry-save
/// adders (Harley and Seal's method), at about five operations each.
struct Counters<V>([V; 8]);

impl<V: Vector> Counters<V> {
    /// Counts the hits of a run of probes.
    #[inline(always)]
    fn of<const PAIRS: usize>(run: &[Entries], tables: &[Table; MAX_PAIRS]) -> Self {
        let mut counters = Self([V::load(&Lanes::default()); 8]);
        let (fours, rest) = run.as_chunks();
        for [a, b, c, d] in fours {
            let carries = (counters.add::<PAIRS>(a, tables), counters.add::<PAIRS>(b, tables));
            let first = counters.carry_save(2, carries);
            let carries = (counters.add::<PAIRS>(c, tables), counters.add::<PAIRS>(d, tables));
            let second = counters.carry_save(2, carries);
            let carry = counters.carry_save(3, (first, second));
            counters.ripple(4, carry);
        }
        for probe in rest {
            let carry = counters.add::<PAIRS>(probe, tables);
            counters.ripple(2, carry);
        }
        counters
    }

    /// Adds a probe's hits to the two lowest digits, and returns the carry.
    #[inline(always)]
    fn add<const PAIRS: usize>(&mut self, probe: &Entries, tables: &[Table; MAX_PAIRS]) -> V {
        let mut hits = [V::load(&Lanes([u64::MAX; _])); DEPTH];
        for pair in 0..PAIRS {
            for (hits, lanes) in hits.iter_mut().zip(&tables[pair][usize::from(probe[pair])]) {
                *hits = hits.and(V::load(lanes));
            }
        }
        let carries = (self.carry_save(0, (hits[0], hits[1])), self.carry_save(0, (hits[2], hits[3])));
        self.carry_save(1, carries)
    }

    /// Adds two inputs to a digit, and returns the carry.
    #[inline(always)]
    fn carry_save(&mut self, digit: usize, (a, b): (V, V)) -> V {
        let (before, differ) = (self.0[digit], a.xor(b));
        self.0[digit] = before.xor(differ);
        a.and(b).or(before.and(differ))
    }

    #[inline(always)]
    fn ripple(&mut self, from: usize, mut carry: V) {
        for digit in &mut self.0[from..] {
            (*digit, carry) = (digit.xor(carry), digit.and(carry));
        }
    }
}

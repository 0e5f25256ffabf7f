//! The columns' side of a family's sum: which counts of each colour are needed, and which pairs of
//! them to multiply.
//!
//! A colour's count does not change when its columns are shifted or mirrored, so each count is made
//! once, in a standard position: as far left as it goes, and with the lesser of its probes' two
//! patterns. That leaves two products of column sets, one in which the probes touch the left edge,
//! and one in which only the keys do. Each is a [`Part`], and is joined as a whole.

use qipan_kernels::{STRIP, Tallies};

use super::axis::{Axis, Lines, Parity, lowest, pattern};
use super::spread::{self, Moments};
use super::unit::Family;

/// Every pairing of some column sets for the keys with some for the probes.
#[derive(Debug, Default)]
pub(super) struct Part {
    /// By tag.
    pub(super) key_sets: Vec<Lines>,
    /// By tag, each with the largest spread of a cell that it is in, in descending order of that.
    pub(super) probe_sets: Vec<(Lines, u32)>,
    /// Where its tallies start in the colour's table.
    pub(super) start: usize,
}

impl Part {
    /// The length of a row of its tallies.
    pub(super) fn width(&self) -> usize {
        self.key_sets.len().next_multiple_of(STRIP)
    }

    pub(super) fn cells(&self) -> std::ops::Range<usize> {
        self.start..self.start + self.width() * self.probe_sets.len()
    }
}

/// Splits of the columns that weigh the same, each as its cell in either colour's table.
#[derive(Debug)]
struct Terms {
    weight: u32,
    cells: Vec<[u32; 2]>,
}

#[derive(Debug)]
pub(super) struct Columns {
    /// For each colour.
    pub(super) parts: [[Part; 2]; 2],
    terms: [Terms; 3],
}

/// Half of one colour's columns.
#[derive(Clone, Copy)]
struct Half {
    lines: Lines,
    mirrored: Lines,
    moments: Moments,
}

impl Half {
    fn new(axis: Axis, lines: Lines) -> Self {
        Self { lines, mirrored: axis.mirror(lines), moments: Moments::of(lines) }
    }
}

impl Columns {
    /// Plans the splits that the family admits, among those whose halves are both `wanted`. The
    /// leading colour's keys take its even columns, or if `swapped` its odd ones.
    pub(super) fn new(family: Family, swapped: bool, wanted: impl Fn(Parity, Lines) -> bool) -> Self {
        let Family { layer, rank } = family;
        let axis = layer.axis;
        let [evens, odds] = [Parity::Even, Parity::Odd].map(|parity| {
            let choices = layer.choices(parity).into_iter().filter(|&(lines, _)| wanted(parity, lines));
            let halves = |lines: Lines| [lines, axis.half(parity) & !lines].map(|lines| Half::new(axis, lines));
            choices.map(|(lines, class)| (halves(lines), class)).collect::<Vec<_>>()
        });
        let needed = layer.queens().map(|queens| spread::needed(queens, spread::widest(axis, queens)));

        let mut drafts = [Draft::new(axis), Draft::new(axis)];
        let mut terms = [1, 2, 4].map(|weight| Terms { weight, cells: Vec::new() });
        for &([even, other_even], even_class) in &evens {
            for &([odd, other_odd], odd_class) in &odds {
                // A cell stands for its transpose too, unless that is counted itself.
                let mut doublings = match layer.rank(even_class, odd_class).cmp(&rank) {
                    std::cmp::Ordering::Less => 1,
                    std::cmp::Ordering::Equal => 0,
                    std::cmp::Ordering::Greater => continue,
                };
                // On an odd board, it stands for its mirror image in the same way.
                if !axis.is_even() {
                    doublings += match (even.lines | odd.lines).cmp(&(even.mirrored | odd.mirrored)) {
                        std::cmp::Ordering::Less => 1,
                        std::cmp::Ordering::Equal => 0,
                        std::cmp::Ordering::Greater => continue,
                    };
                }
                let colours =
                    [(even, odd), (other_odd, other_even)].map(|(a, b)| if swapped { (b, a) } else { (a, b) });
                let spreads = colours.map(|(keys, probes)| (keys.moments + probes.moments).spread());
                if spreads[0] >= needed[0] && spreads[1] >= needed[1] {
                    let cells = [0, 1].map(|colour| drafts[colour].cell(colours[colour], spreads[colour]));
                    terms[doublings].cells.push(cells);
                }
            }
        }

        let ranked_rows = family.even_rows();
        let key_rows = [ranked_rows, axis.half(Parity::Even) & !ranked_rows];
        let [leading, other] = drafts;
        let finished = [leading.finish(key_rows[0]), other.finish(key_rows[1])];
        for cells in terms.iter_mut().flat_map(|terms| &mut terms.cells) {
            *cells = [0, 1].map(|colour| renumber(&finished[colour].1, cells[colour]));
        }
        // In this order, only one of the two tables is read at random.
        terms.iter_mut().for_each(|terms| terms.cells.sort_unstable_by_key(|cells| cells[0]));
        Self { parts: finished.map(|(parts, _)| parts), terms }
    }

    /// The memory that the plan takes, with two tables for each colour.
    pub(super) fn bytes_with_tables(&self) -> usize {
        let cells: usize = self.parts.iter().map(|parts| parts[1].cells().end).sum();
        2 * cells * size_of::<u32>() + self.terms.iter().map(|terms| size_of_val(&*terms.cells)).sum::<usize>()
    }

    /// The weighted sum, over the splits of the columns, of one colour's count times the other's.
    pub(super) fn combine(&self, [leading, other]: [&Tallies; 2]) -> u128 {
        self.terms.iter().map(|terms| u128::from(terms.weight) * leading.dot(other, &terms.cells)).sum()
    }
}

/// Gives column sets of one parity consecutive tags as they are first seen.
struct Tagger {
    /// By a 16-bit fold of the set: one more than its tag, or 0.
    tags: Vec<u16>,
    sets: Vec<Lines>,
}

impl Tagger {
    fn new(axis: Axis) -> Self {
        Self { tags: vec![0; 1 << axis.n().min(16)], sets: Vec::new() }
    }

    fn tag(&mut self, set: Lines) -> u32 {
        let tag = &mut self.tags[fold(set)];
        if *tag == 0 {
            self.sets.push(set);
            *tag = self.sets.len() as u16;
        }
        u32::from(*tag - 1)
    }
}

/// One colour's parts while their column sets are still being found.
struct Draft {
    axis: Axis,
    parts: [DraftPart; 2],
}

struct DraftPart {
    keys: Tagger,
    probes: Tagger,
    /// By the probes' tag.
    widest: Vec<u32>,
}

/// Turns a draft's cells into places in the finished table.
struct Renumbering {
    /// By the probes' draft tag.
    row_starts: Vec<u32>,
    /// By the keys' draft tag.
    columns: Vec<u32>,
}

impl Draft {
    fn new(axis: Axis) -> Self {
        let part = || DraftPart { keys: Tagger::new(axis), probes: Tagger::new(axis), widest: Vec::new() };
        Self { axis, parts: [part(), part()] }
    }

    /// The cell that holds the count for these columns, as `part << 31 | probes' tag << 16 | keys' tag`.
    fn cell(&mut self, (keys, probes): (Half, Half), spread: u32) -> u32 {
        let stride = self.axis.stride();
        let leftmost = |keys: Lines, probes: Lines| {
            let shift = lowest(keys | probes) & !(stride - 1);
            (pattern(probes), probes >> shift, keys >> shift)
        };
        let (_, probes, keys) = leftmost(keys.lines, probes.lines).min(leftmost(keys.mirrored, probes.mirrored));
        let which = u32::from(lowest(probes) >= stride);
        let part = &mut self.parts[which as usize];
        let probe_tag = part.probes.tag(probes);
        part.widest.resize(part.probes.sets.len(), 0);
        part.widest[probe_tag as usize] = spread.max(part.widest[probe_tag as usize]);
        which << 31 | probe_tag << 16 | part.keys.tag(keys)
    }

    fn finish(self, key_rows: Lines) -> ([Part; 2], [Renumbering; 2]) {
        let crowding = crowding(self.axis, key_rows);
        let [first, second] = self.parts;
        let first = first.finish(0, &crowding);
        let second = second.finish(first.0.cells().end, &crowding);
        ([first.0, second.0], [first.1, second.1])
    }
}

impl DraftPart {
    fn finish(self, start: usize, crowding: &impl Fn(Lines) -> u32) -> (Part, Renumbering) {
        let mut probe_sets: Vec<_> = self.probes.sets.iter().copied().zip(self.widest).collect();
        probe_sets.sort_by_key(|&(_, widest)| std::cmp::Reverse(widest));
        // Columns that lie close together have few placements, and an abacus wants like next to like.
        let mut key_sets = self.keys.sets;
        key_sets.sort_by_cached_key(|&set| crowding(set));
        let part = Part { key_sets, probe_sets, start };

        let mut renumbering =
            Renumbering { row_starts: vec![0; part.probe_sets.len()], columns: vec![0; part.key_sets.len()] };
        for (row, &(set, _)) in part.probe_sets.iter().enumerate() {
            renumbering.row_starts[usize::from(self.probes.tags[fold(set)] - 1)] = (start + row * part.width()) as u32;
        }
        for (column, &set) in part.key_sets.iter().enumerate() {
            renumbering.columns[usize::from(self.keys.tags[fold(set)] - 1)] = column as u32;
        }
        (part, renumbering)
    }
}

/// Scores a set of columns by how often queens on it would clash, over all turns of the rows. Two
/// queens clash when their rows are as far apart as their columns.
fn crowding(axis: Axis, rows: Lines) -> impl Fn(Lines) -> u32 {
    let pairs = |lines: Lines, gap: usize| (lines & lines >> (2 * gap)).count_ones();
    let row_pairs: [u32; 16] = std::array::from_fn(|gap| axis.turns(rows).map(|rows| pairs(rows, gap)).sum());
    move |columns| (1..16).map(|gap| row_pairs[gap] * pairs(columns, gap)).sum()
}

/// Packs a set of one parity into 16 bits: the upper lines, moved an odd way, fall between the lower.
fn fold(set: Lines) -> usize {
    usize::from(set as u16 | ((set >> 16) as u16).rotate_left(1))
}

fn renumber(parts: &[Renumbering; 2], cell: u32) -> u32 {
    let part = &parts[(cell >> 31) as usize];
    part.row_starts[(cell >> 16 & 0x7fff) as usize] + part.columns[(cell & 0xffff) as usize]
}

//! The join as its caller sees it. The checks here are what the kernels' unchecked loops rest on.

use crate::abacus::{self, Abacus, Runs};
use crate::backend::Kind;
use crate::lanes::Lanes;
use crate::portable::Portable;
use crate::sieve::{self, Kernel, Sieve};
use crate::tallies::{Cells, Grid};
use crate::{Backend, Key, Probe, Squares, Tallies, Window};

/// How to join. Both methods give the same tallies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Rules out most pairs unseen, and takes the hits one by one. For long placements.
    Sieve,
    /// Tests every pair, and counts the hits in place. It is for probes of up to six rows, and lists
    /// so short that no two tags make 2¹⁶ pairs. It wastes least when neighbouring tags have about as
    /// many keys.
    Abacus,
}

/// One side of a join, laid out in vectors.
#[derive(Debug)]
pub struct Keys {
    layout: Layout,
    tag_bound: usize,
}

#[derive(Debug)]
enum Layout {
    Sieve(Sieve),
    Abacus(Abacus),
}

impl Keys {
    /// The most keys in one list: a kernel numbers their 32-lane words in 16 bits.
    pub const MAX: usize = 32 << 16;

    /// Lays out keys that come in ascending order of tag, and may reorder them.
    ///
    /// # Panics
    /// If there are more than [`Keys::MAX`], or the tags do not ascend.
    pub fn new(method: Method, keys: &mut [Key]) -> Self {
        assert!(keys.len() <= Self::MAX && keys.is_sorted_by_key(|key| key.tag));
        let tag_bound = keys.last().map_or(0, |key| usize::from(key.tag) + 1);
        let layout = match method {
            Method::Sieve => Layout::Sieve(Sieve::new(keys)),
            Method::Abacus => Layout::Abacus(Abacus::new(keys)),
        };
        Self { layout, tag_bound }
    }

    /// The memory that they take.
    pub fn bytes(&self) -> usize {
        match &self.layout {
            Layout::Sieve(sieve) => sieve.bytes(),
            Layout::Abacus(abacus) => abacus.bytes(),
        }
    }
}

/// The other side of a join.
#[derive(Debug)]
pub struct Probes(List);

#[derive(Debug)]
enum List {
    Sieve(Box<[Probe]>),
    Abacus(Runs),
}

impl Probes {
    /// Takes probes in ascending order of tag, for [`Squares`] with so many columns.
    ///
    /// # Panics
    /// If the tags do not ascend.
    pub fn new(method: Method, probes: &[Probe], columns: usize) -> Self {
        assert!(probes.is_sorted_by_key(|probe| probe.tag()));
        Self(match method {
            Method::Sieve => List::Sieve(probes.into()),
            Method::Abacus => List::Abacus(Runs::new(probes, columns)),
        })
    }

    /// The memory that they take.
    pub fn bytes(&self) -> usize {
        match &self.0 {
            List::Sieve(probes) => size_of_val(&**probes),
            List::Abacus(runs) => runs.bytes(),
        }
    }
}

/// The inputs and output of one join, checked against each other.
pub(crate) struct Job<'a> {
    keys: &'a Keys,
    probes: &'a Probes,
    squares: &'a Squares,
    tallies: &'a mut Tallies,
    window: Window,
}

/// Buffers that are reused from one join to the next.
pub(crate) struct Scratch {
    sieve: sieve::Scratch,
    abacus: Box<[abacus::Table; abacus::MAX_PAIRS]>,
}

impl Job<'_> {
    /// Inlined into each back end, so that it is compiled with that one's instructions.
    #[inline(always)]
    pub(crate) fn run<K: Kernel>(self, kernel: &mut K, scratch: &mut Scratch) {
        let Self { keys, probes, squares, tallies, window } = self;
        match (&keys.layout, &probes.0, &mut tallies.0) {
            (Layout::Sieve(sieve), List::Sieve(probes), Cells::Sieve { cells, hits }) => {
                let mut grid = Grid::new(cells, window);
                let rows = grid.rows();
                let probes = &probes[..probes.partition_point(|probe| probe.tag() < rows)];
                *hits += sieve.join(kernel, probes, squares, &mut grid, &mut scratch.sieve);
            }
            (Layout::Abacus(abacus), List::Abacus(runs), Cells::Abacus(cells)) => {
                assert!(squares.pairs() <= abacus::MAX_PAIRS);
                abacus.join::<K::Vector>(runs, squares, &mut Grid::new(cells, window), &mut scratch.abacus);
            }
            _ => panic!("keys, probes and tallies were made for different methods"),
        }
    }
}

enum AnyKernel {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(crate::avx2::Avx2Kernel),
}

/// Joins keys with probes. Each thread keeps its own.
pub struct Joiner {
    kernel: AnyKernel,
    scratch: Scratch,
}

impl Joiner {
    /// A joiner that runs on this back end.
    pub fn new(backend: Backend) -> Self {
        let kernel = match backend.0 {
            Kind::Portable => AnyKernel::Portable(Portable::new()),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(proof) => AnyKernel::Avx2(crate::avx2::Avx2Kernel::new(proof)),
        };
        let abacus = Box::new([[[Lanes::default(); _]; _]; _]);
        Self { kernel, scratch: Scratch { sieve: sieve::Scratch::new(), abacus } }
    }

    /// Adds one to the tally of each probe and key that share no diagonal.
    ///
    /// # Panics
    /// If the window is malformed or has no column for a key's tag, or the keys, probes and tallies
    /// were made for different methods.
    pub fn join(&mut self, keys: &Keys, probes: &Probes, squares: &Squares, tallies: &mut Tallies, window: Window) {
        assert!(keys.tag_bound <= window.width);
        let job = Job { keys, probes, squares, tallies, window };
        match &mut self.kernel {
            AnyKernel::Portable(kernel) => job.run(kernel, &mut self.scratch),
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx2(kernel) => kernel.run(job, &mut self.scratch),
        }
    }
}

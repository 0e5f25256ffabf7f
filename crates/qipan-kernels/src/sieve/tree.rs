//! How a sieve orders its keys.
//!
//! Keys are sorted into blocks of 256 so that a block's keys share diagonals: a probe on any of
//! those can skip the block. The sorting is a tree. Its root takes the diagonal that rules out the
//! most pairs, its first branch gets the keys that hold it, and the rest are sorted likewise.

use crate::Key;
use crate::block::Block;
use crate::lanes::LANES;

/// One instruction for a walk of the tree, which keeps a stack of probe lists.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// Push the probes that avoid this diagonal, which all keys hold until the matching `Leave`.
    Enter(u8),
    /// Test the top list against the next block.
    Block,
    /// Pop the top list.
    Leave,
}

/// Keys, sorted into blocks.
#[derive(Debug)]
pub(crate) struct Sieve {
    pub(super) steps: Vec<Step>,
    pub(super) blocks: Vec<Block>,
    /// The tag of each lane of each block.
    pub(super) tags: Vec<u16>,
}

impl Sieve {
    /// Lays out the keys, and reorders them on the way.
    pub(crate) fn new(keys: &mut [Key]) -> Self {
        let blocks = keys.len().div_ceil(LANES);
        let mut sieve = Self {
            steps: Vec::with_capacity(3 * blocks),
            blocks: Vec::with_capacity(blocks),
            tags: Vec::with_capacity(blocks * LANES),
        };
        let holders = count_holders(keys);
        sieve.grow(keys, holders, 0, &holders);
        sieve
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.steps) + size_of_val(&*self.blocks) + size_of_val(&*self.tags)
    }

    /// Adds the subtree for `keys`, which all hold the diagonals in `shared`.
    ///
    /// `popularity` is how often the whole list holds each diagonal. The probes cover much the same
    /// squares, so it stands in for how many of them a diagonal rules out.
    fn grow(&mut self, mut keys: &mut [Key], mut holders: Holders, shared: u64, popularity: &Holders) {
        while !keys.is_empty() {
            // Only whole blocks go down a branch, so that just the sieve's last block has idle lanes.
            let movable = |bit: usize| match holders[bit] as usize {
                all if all == keys.len() => all,
                some => some / LANES * LANES,
            };
            let best = (0..64)
                .filter(|&bit| shared >> bit & 1 == 0 && movable(bit) > 0)
                .max_by_key(|&bit| u64::from(holders[bit]) * u64::from(popularity[bit]));
            let taken = best.map_or(keys.len().min(LANES), movable);
            if let Some(bit) = best {
                move_holders_first(keys, bit);
            }
            let (branch, rest) = keys.split_at_mut(taken);
            let branch_holders = count_holders(branch);
            if let Some(bit) = best {
                self.steps.push(Step::Enter(bit as u8));
                self.grow(branch, branch_holders, shared | 1 << bit, popularity);
                self.steps.push(Step::Leave);
            } else {
                self.push_block(branch);
            }
            holders = std::array::from_fn(|bit| holders[bit] - branch_holders[bit]);
            keys = rest;
        }
    }

    fn push_block(&mut self, keys: &[Key]) {
        self.steps.push(Step::Block);
        self.blocks.push(Block::new(keys.iter().map(|key| key.diagonals).enumerate()));
        self.tags.extend(keys.iter().map(|key| key.tag));
        self.tags.resize(self.blocks.len() * LANES, 0);
    }
}

/// For each diagonal, how many keys hold it.
type Holders = [u32; 64];

/// Counts all 64 bits at once, in byte-wide counters that are emptied before they can overflow.
fn count_holders(keys: &[Key]) -> Holders {
    const BYTE_LOWS: u64 = 0x0101_0101_0101_0101;
    let mut holders = [0; 64];
    for keys in keys.chunks(usize::from(u8::MAX)) {
        let mut counters = [0u64; 8];
        for key in keys {
            for (shift, counter) in counters.iter_mut().enumerate() {
                *counter += key.diagonals >> shift & BYTE_LOWS;
            }
        }
        for (bit, holders) in holders.iter_mut().enumerate() {
            *holders += u32::from(counters[bit % 8].to_le_bytes()[bit / 8]);
        }
    }
    holders
}

/// Partitions without a branch, since about half of the keys hold the bit.
fn move_holders_first(keys: &mut [Key], bit: usize) {
    let mut holders = 0;
    for next in 0..keys.len() {
        let holds = keys[next].diagonals >> bit & 1;
        keys.swap(holders, next);
        holders += holds as usize;
    }
}

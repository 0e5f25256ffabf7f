//! Turns an order of moves into steps: which slot each square has, and which degrees it may have, when.

use std::ops::RangeInclusive;

use super::network::{Edge, Network};
use super::order::{Order, Unfit};
use super::pairing::Change;
use super::pattern::{Pattern, Quota, SLOTS, Slots, Step, Stop};

/// The most slots that a stretch touches. With more, a group outgrows the cache. With fewer, packing takes the time.
const TOUCHED: RangeInclusive<u32> = 5..=9;
/// Within those bounds it leaves so many alone, so that there are groups enough for all threads.
const UNTOUCHED: u32 = 6;
/// Each step may double the sum of the counts, and a stretch must choose their type beforehand.
const MOST_STEPS: usize = 12;

pub(super) struct Plan {
    pub(super) near: Vec<Stretch>,
    /// `None` on a symmetric board, where the near half serves for both.
    pub(super) far: Option<Vec<Stretch>>,
    pub(super) waist: Waist,
}

/// Steps that are taken together.
#[derive(Default)]
pub(super) struct Stretch {
    pub(super) steps: Vec<Step>,
    touched: Slots,
}

impl Stretch {
    /// What the steps cannot change in a pattern. Patterns that differ in it never meet, so each *group* of those that
    /// share it is worked out alone.
    pub(super) fn group(&self, pattern: Pattern) -> Pattern {
        pattern.only(self.touched.others())
    }

    fn has_room_for(&self, step: &Step, most_touched: u32) -> bool {
        self.steps.len() < MOST_STEPS && step.slots().fold(self.touched, Slots::with).len() <= most_touched
    }

    fn push(&mut self, step: Step) {
        self.touched = step.slots().fold(self.touched, Slots::with);
        self.steps.push(step);
    }
}

/// Where the halves meet. Its squares have the first slots, in both halves.
pub(super) struct Waist {
    /// These are taken after the near half's.
    pub(super) middle: Stretch,
    pub(super) squares: u8,
    /// The slots that hold the same square in both halves. The rest are reversed, as one half is the other's image.
    unturned: u8,
}

impl Waist {
    /// The pattern of the other half that brings every square to degree 2.
    pub(super) fn opposite(&self, pattern: Pattern) -> Pattern {
        (0..self.squares).fold(Pattern::default(), |opposite, slot| {
            let across = if slot < self.unturned { slot } else { self.squares - 1 + self.unturned - slot };
            opposite.plus(across, 2 - pattern.degree(slot))
        })
    }

    /// What numbers the ends of a pattern as they are numbered in its opposite, if they differ.
    pub(super) fn renumbering(&self, pattern: Pattern) -> Option<Change> {
        let kept = pattern.only(Slots::first(self.unturned)).ends();
        (kept < pattern.ends()).then_some(Change::Reverse { kept })
    }
}

impl Plan {
    pub(super) fn halves(&self) -> impl Iterator<Item = &[Stretch]> {
        [Some(&self.near), self.far.as_ref()].into_iter().flatten().map(Vec::as_slice)
    }

    pub(super) fn new(network: &Network, order: &Order) -> Result<Self, Unfit> {
        let mut near = steps(network, &[order.near.as_slice(), &order.middle].concat(), &order.waist)?;
        let mut middle = Stretch::default();
        near.drain(order.near.len()..).for_each(|step| middle.push(step));
        let far = (!order.is_symmetric).then(|| steps(network, &order.far, &order.waist)).transpose()?;
        let squares = order.waist.len() as u8;
        let waist = Waist { middle, squares, unturned: if order.is_symmetric { order.unturned } else { squares } };
        let most_touched = u32::from(squares).saturating_sub(UNTOUCHED).clamp(*TOUCHED.start(), *TOUCHED.end());
        Ok(Self { near: stretches(near, most_touched), far: far.map(|far| stretches(far, most_touched)), waist })
    }
}

/// The last stretch is cut first. It has the most patterns, so it gains the most from being long.
fn stretches(steps: Vec<Step>, most_touched: u32) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for step in steps.into_iter().rev() {
        if !stretches.last().is_some_and(|stretch| stretch.has_room_for(&step, most_touched)) {
            stretches.push(Stretch::default());
        }
        stretches.last_mut().expect("there is one by now").push(step);
    }
    stretches.iter_mut().for_each(|stretch| stretch.steps.reverse());
    stretches.reverse();
    stretches
}

/// The steps of one half.
fn steps(network: &Network, edges: &[Edge], waist: &[u32]) -> Result<Vec<Step>, Unfit> {
    let slots = slots(network, edges, waist)?;
    let (all, forced) = (degrees(network, &network.edges), network.edges.iter().filter(|edge| edge.is_forced));
    let (mut unchosen, mut forced) = (all.clone(), degrees(network, forced));
    // For colours 1 and -1: the slots in use, and the total degree of the squares that have left.
    let (mut in_use, mut left) = ([Slots::default(); 2], [0; 2]);
    let side = |stop: &Stop| usize::from(stop.colour < 0);

    let step = |edge: &Edge| {
        let mut squares = edge.nodes.map(|id| {
            let node = id as usize;
            unchosen[node] -= 1;
            forced[node] -= u32::from(edge.is_forced);
            Stop {
                slot: slots[node],
                least: 2u32.saturating_sub(unchosen[node]) as u8,
                most: (2 - forced[node]).min(all[node] - unchosen[node]) as u8,
                leaves: unchosen[node] == 0 && !waist.contains(&id),
                colour: network.nodes[node].colour,
            }
        });
        let quota = (squares[1].colour == 0).then(|| side(&squares[0])).map(|own| Quota {
            own_colour: in_use[own],
            other_colour: in_use[1 - own],
            lead: left[own] - left[1 - own],
        });
        for stop in squares.iter().filter(|stop| stop.colour != 0) {
            let slots = &mut in_use[side(stop)];
            *slots = if stop.leaves { slots.without(stop.slot) } else { slots.with(stop.slot) };
            left[side(stop)] += 2 * i32::from(stop.leaves);
        }
        squares.sort_unstable_by_key(|stop| stop.slot);
        Step { squares, is_forced: edge.is_forced, quota }
    };
    Ok(edges.iter().map(step).collect())
}

fn degrees<'a>(network: &Network, edges: impl IntoIterator<Item = &'a Edge>) -> Vec<u32> {
    let mut degrees = vec![0; network.nodes.len()];
    edges.into_iter().flat_map(|edge| edge.nodes).for_each(|node| degrees[node as usize] += 1);
    degrees
}

/// Each node's slot. They are dealt backwards from the waist, whose own are fixed.
fn slots(network: &Network, edges: &[Edge], waist: &[u32]) -> Result<Vec<u8>, Unfit> {
    let (mut earlier, mut slots, mut taken) = (degrees(network, edges), vec![None; network.nodes.len()], 0u64);
    for (slot, &node) in (0..).zip(waist) {
        slots[node as usize] = Some(slot);
        taken |= u64::from(earlier[node as usize] > 0) << slot;
    }
    for nodes in edges.iter().rev().map(|edge| edge.nodes.map(|node| node as usize)) {
        for node in nodes {
            taken |= 1 << *slots[node].get_or_insert(taken.trailing_ones() as u8);
        }
        if taken >> SLOTS != 0 {
            return Err(Unfit::Wide(SLOTS + 1));
        }
        for node in nodes {
            earlier[node] -= 1;
            taken ^= u64::from(earlier[node] == 0) << slots[node].unwrap_or_default();
        }
    }
    Ok(slots.into_iter().map(Option::unwrap_or_default).collect())
}

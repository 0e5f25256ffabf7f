//! Looks for a *pairing* (Hales and Jewett, 1963): disjoint pairs of squares, such that each of the attacker's needs
//! contains a pair. The defender then answers each square with its partner, and no need is ever met.
//!
//! Needs that overlap in two squares or more are grouped, to share one pair. Giving each group two squares of its own
//! is then a bipartite matching. If some groups go short, one of them is split in two and the matching is tried again:
//! each half has more squares to choose from than the whole had.

use arrayvec::ArrayVec;

use super::needs::Need;
use crate::board::Bits;

/// A set of needs, by their indices.
type Places = Bits<2>;
const MOST_NEEDS: usize = 128;

/// Needs that will share a pair.
#[derive(Clone, Copy)]
struct Group<const W: usize> {
    needs: Places,
    /// The squares that lie in all of the needs, from which the pair must come.
    room: Bits<W>,
    /// The up to two squares that the group has been given.
    held: Bits<W>,
}

#[derive(Clone)]
struct Matching<const W: usize> {
    groups: ArrayVec<Group<W>, MOST_NEEDS>,
    /// For each square in `taken`, the group that holds it.
    holders: [[u8; 64]; W],
    taken: Bits<W>,
}

/// Returns whether a pairing is found, and adds it to `pairs`. The search is a heuristic, and may miss one.
pub(super) fn find<const W: usize>(needs: &[Need<W>], pairs: &mut Vec<[usize; 2]>) -> bool {
    if needs.len() > MOST_NEEDS {
        return false;
    }
    let mut matching = Matching::of(needs);
    let live = needs.iter().fold(Bits::EMPTY, |live, need| live | need.squares);
    let most_groups = live.len() as usize / 2;
    if matching.groups.len() > most_groups {
        return false;
    }
    let mut crowded = matching.fill();
    while matching.shortfall() > 0 {
        // A split cuts the shortfall by two at most, and adds a group, so there may be too few squares left.
        if matching.groups.len() + matching.shortfall().div_ceil(2) > most_groups {
            return false;
        }
        let Some(split) = matching.split_a_group(needs, crowded) else { return false };
        (matching, crowded) = split;
    }
    let pair = |group: &Group<W>| Some([group.held.first()?, group.held.without_first().first()?]);
    pairs.extend(matching.groups.iter().filter_map(pair));
    true
}

/// Roughly how many squares too few there are for a pairing, unless there are too many needs to tell.
pub(super) fn shortfall<const W: usize>(needs: &[Need<W>]) -> Option<usize> {
    (needs.len() <= MOST_NEEDS).then(|| {
        let mut matching = Matching::of(needs);
        matching.fill();
        matching.shortfall()
    })
}

impl<const W: usize> Matching<W> {
    /// Groups the needs, and gives out no squares yet.
    #[inline]
    fn of(needs: &[Need<W>]) -> Self {
        let mut matching = Self { groups: ArrayVec::new(), holders: [[0; 64]; W], taken: Bits::EMPTY };
        for (place, need) in needs.iter().enumerate() {
            match matching.groups.iter_mut().rfind(|group| (group.room & need.squares).has_several()) {
                Some(group) => {
                    (group.needs, group.room) = (group.needs | Bits::single(place), group.room & need.squares);
                }
                None => {
                    matching.groups.push(Group { needs: Bits::single(place), room: need.squares, held: Bits::EMPTY });
                }
            }
        }
        matching
    }

    /// How many more squares the groups need.
    fn shortfall(&self) -> usize {
        2 * self.groups.len() - self.taken.len() as usize
    }

    /// Gives out as many squares as possible. Returns the *crowded* squares, which more groups want than can have them.
    fn fill(&mut self) -> Bits<W> {
        let mut crowded = Bits::EMPTY;
        for group in 0..self.groups.len() {
            while !self.groups[group].held.has_several() {
                let mut tried = crowded;
                if !self.augment(group, &mut tried) {
                    crowded = tried;
                    break;
                }
            }
        }
        crowded
    }

    /// Finds a group one more square by an augmenting path: a spare square, or one whose holder can find another.
    fn augment(&mut self, group: usize, tried: &mut Bits<W>) -> bool {
        let options = self.groups[group].room & !self.groups[group].held & !*tried;
        *tried |= options;
        let released = |this: &mut Self| {
            options.members().find(|&square| {
                let holder = usize::from(this.holders.as_flattened()[square]);
                let has_another = this.augment(holder, tried);
                if has_another {
                    this.groups[holder].held.toggle(square);
                }
                has_another
            })
        };
        let Some(square) = (options & !self.taken).first().or_else(|| { released }(self)) else { return false };
        self.groups[group].held.insert(square);
        self.holders.as_flattened_mut()[square] = group as u8;
        self.taken.insert(square);
        true
    }

    /// Cuts some crowded group in two so that the shortfall drops. Returns the new matching and its crowded squares.
    fn split_a_group(&self, needs: &[Need<W>], crowded: Bits<W>) -> Option<(Self, Bits<W>)> {
        let part = |places: Places| {
            let room = places.members().fold(!Bits::EMPTY, |room, place| room & needs[place].squares);
            Group { needs: places, room, held: Bits::EMPTY }
        };
        for (at, group) in self.groups.iter().enumerate() {
            if !group.room.is_within(crowded | group.held) {
                continue;
            }
            let mut later = group.needs.without_first();
            while !later.is_empty() {
                let parts = [part(group.needs & !later), part(later)];
                later = later.without_first();
                // The extra pair uses up two squares, so the split helps only if it opens up more than two.
                if ((parts[0].room | parts[1].room) & !crowded & !group.held).len() <= 2 {
                    continue;
                }
                let mut split = self.clone();
                split.taken &= !group.held;
                split.groups[at] = parts[0];
                split.groups.push(parts[1]);
                let crowded = split.fill();
                if split.shortfall() < self.shortfall() {
                    return Some((split, crowded));
                }
            }
        }
        None
    }
}

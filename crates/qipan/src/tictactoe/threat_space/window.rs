//! One window's marks as a search changes them, and the lists that windows are kept on.

use super::class::{Class, Classes, LISTS};
use crate::board::Bits;
use crate::tictactoe::{MOST_WORDS, Player};

#[derive(Clone, Copy)]
pub(super) struct Window {
    /// A bit for each of its squares that is free.
    pub(super) free: u32,
    pub(super) code: i16,
    /// The class of `code`.
    pub(super) class: Class,
}

impl Window {
    /// Changes the code of the window with the index `at`, and moves it to the lists of its new class.
    #[inline]
    pub(super) fn recode(&mut self, at: usize, change: i16, classes: &Classes, lists: &mut [Windows; LISTS]) {
        let before = self.class.lists;
        self.code += change;
        self.class = classes.of(self.code);
        ones((before ^ self.class.lists).into()).for_each(|list| lists[list % LISTS].toggle(at));
    }

    #[inline]
    pub(super) fn is_on(self, list: usize) -> bool {
        self.class.lists >> list & 1 == 1
    }

    /// How many of its squares are free.
    #[inline]
    pub(super) fn gaps(self) -> u32 {
        self.free.count_ones()
    }

    #[inline]
    pub(super) fn is_live_for(self, player: Player) -> bool {
        self.class.worth[player as usize] > 0
    }
}

/// A set of windows, by their indices.
#[derive(Clone, Copy, Default)]
pub(super) struct Windows {
    words: [u64; 4 * MOST_WORDS],
    /// A bit for each word that is not zero.
    used: u32,
}

impl Windows {
    #[inline]
    pub(super) fn toggle(&mut self, window: usize) {
        let at = window / 64;
        self.words[at] ^= 1 << (window % 64);
        self.used = self.used & !(1 << at) | u32::from(self.words[at] != 0) << at;
    }

    #[inline]
    pub(super) fn members(&self) -> impl Iterator<Item = usize> {
        ones(self.used.into()).flat_map(|at| ones(self.words[at]).map(move |bit| 64 * at + bit))
    }
}

/// The places of a word's set bits.
#[inline]
pub(super) fn ones(word: u64) -> impl Iterator<Item = usize> {
    Bits::<1>::from(u128::from(word)).members()
}

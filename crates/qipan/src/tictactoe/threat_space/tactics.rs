//! Reads the threats off a board: what the player to move must do at once, and which moves force the opponent.
//!
//! A *fork* is a four that cannot be blocked. Under most rules that is a *double*: a move after which two squares would
//! complete lines. In caro, one mark may block both. In renju, X's double may be forbidden, and one four of O's is a fork
//! if its block is forbidden.

use super::board::ThreatBoard;
use super::class::lacking;
use super::tables::Squares;
use crate::tictactoe::{Player, Rule};

/// The most urgent fact about a position for the player to move. No move that it names is forbidden.
pub(super) enum Outlook {
    /// The mover completes a line on this square.
    Completes(usize),
    /// The mover faces a fork.
    Loses,
    /// The mover must block a four on one of these squares. Only in caro can there be two.
    Blocks(Squares),
    /// The mover forks on this square.
    Forks(usize),
    /// The opponent threatens a fork, and wins after any move but these: the parries, and the mover's own fours.
    Parries(Squares),
    /// Neither side has a four or a fork to hand.
    Quiet,
}

/// The squares on which a player makes a four, and those among them that make a double.
#[derive(Default)]
pub(super) struct Fours {
    pub(super) squares: Squares,
    pub(super) doubles: Squares,
}

impl ThreatBoard {
    pub(super) fn outlook(&mut self) -> Outlook {
        let (mover, other) = (self.mover(), self.mover().other());
        if let Some([square]) = self.needs(mover).next() {
            return Outlook::Completes(square);
        }
        if let Some(blocks) = self.blocks(self.listed(lacking(other, 1))) {
            let blocks = self.allowed(mover, blocks);
            return if blocks.is_empty() { Outlook::Loses } else { Outlook::Blocks(blocks) };
        }
        let own = self.fours(mover);
        if let Some(square) = self.forks_among(mover, &own).first() {
            return Outlook::Forks(square);
        }
        let forks = self.forks(other);
        if forks.is_empty() {
            return Outlook::Quiet;
        }
        let parries = forks.members().fold(self.free(), |squares, fork| self.parries(fork, squares));
        Outlook::Parries(self.allowed(mover, parries | own.squares))
    }

    /// The moves that do not plainly lose, or the one that plainly wins.
    pub(super) fn moves(&mut self, outlook: &Outlook) -> Squares {
        match *outlook {
            Outlook::Completes(square) | Outlook::Forks(square) => Squares::single(square),
            Outlook::Loses => Squares::EMPTY,
            Outlook::Blocks(squares) | Outlook::Parries(squares) => squares,
            Outlook::Quiet => self.allowed(self.mover(), self.free()),
        }
    }

    /// A natural move for a player whose every move plainly loses, and whether it is forbidden because they all are.
    pub(super) fn last_stand(&mut self) -> (usize, bool) {
        let (allowed, winner) = (self.allowed(self.mover(), self.free()), self.mover().other());
        let choices = [allowed & self.needed::<1>(winner), allowed, self.free()].into_iter();
        let best = choices.filter_map(|squares| squares.members().max_by_key(|&square| self.gain(square))).next();
        (best.expect("a game that is not over has a free square"), allowed.is_empty())
    }

    /// The squares on which one mark stops all of these windows, if there are any windows.
    fn blocks(&self, windows: impl Iterator<Item = usize>) -> Option<Squares> {
        windows.map(|at| self.gaps(at).chain(self.last_open_end(at)).collect()).reduce(|all: Squares, one| all & one)
    }

    /// In caro, the free end of a live window whose other end is blocked.
    #[inline]
    fn last_open_end(&self, at: usize) -> Option<usize> {
        self.ends(at).find(|&end| self.is_blockable_at(at, end))
    }

    pub(super) fn fours(&self, player: Player) -> Fours {
        let (mut fours, mut last) = (Fours::default(), None);
        // Windows that overlap may lack the same two squares, and then count as one.
        for need in self.needs::<2>(player).filter(|&need| last.replace(need) != Some(need)) {
            for square in need {
                if fours.squares.contains(square) { fours.doubles.insert(square) } else { fours.squares.insert(square) }
            }
        }
        fours
    }

    /// The squares on which a player forks. Neither side may have a four already.
    pub(super) fn forks(&mut self, player: Player) -> Squares {
        let fours = self.fours(player);
        self.forks_among(player, &fours)
    }

    #[inline]
    fn forks_among(&mut self, player: Player, fours: &Fours) -> Squares {
        let candidates = match self.rule() {
            Rule::Freestyle | Rule::Standard => return fours.doubles,
            Rule::Renju if player == Player::O && !fours.squares.is_empty() => {
                let weak = self.weak();
                let traps = self.needs::<2>(player).flat_map(|[a, b]| [(a, b), (b, a)]);
                fours.doubles
                    | traps
                        .filter(|&(_, block)| weak.contains(block) && self.is_suspect(block))
                        .map(|(four, _)| four)
                        .collect()
            }
            _ => fours.doubles,
        };
        candidates.filter(|square| self.is_fork(player, square))
    }

    fn is_fork(&mut self, player: Player, square: usize) -> bool {
        let fours = self.through(square).filter(|&at| self.window(at).is_on(lacking(player, 2)));
        let Some(blocks) = self.blocks(fours) else { return false };
        match (blocks & !Squares::single(square)).first() {
            None => !self.rule().restricts(player) || !self.is_forbidden(square),
            Some(block) => {
                self.rule().restricts(player.other())
                    && self.with_mark(player, square, |board| board.is_forbidden(block))
            }
        }
    }

    /// The squares among `squares` on which the mover stops a fork of the opponent's.
    fn parries(&mut self, fork: usize, squares: Squares) -> Squares {
        let (mover, other) = (self.mover(), self.mover().other());
        let own_squares = self.fork_squares(other, fork);
        let further = match self.rule() {
            Rule::Freestyle | Rule::Standard => Squares::EMPTY,
            Rule::Renju => self.consulting(|board| board.is_fork(other, fork)).1,
            Rule::Caro | Rule::CaroOverline => self.blockable_ends::<2>(other),
        };
        if further.is_empty() {
            // A fork of two fours is stopped on any of its three squares. A larger one only on the fork's own.
            return squares & if own_squares.len() <= 3 { own_squares } else { Squares::single(fork) };
        }
        let stops = |square| square == fork || !self.with_mark(mover, square, |board| board.is_fork(other, fork));
        (squares & (own_squares | further)).filter(stops)
    }

    /// A fork's own square, and the squares on which its fours would complete lines.
    pub(super) fn fork_squares(&self, player: Player, fork: usize) -> Squares {
        self.needs::<2>(player).filter(|need| need.contains(&fork)).flatten().collect()
    }

    /// In caro, the ends of the windows in which a player lacks `N` marks.
    pub(super) fn blockable_ends<const N: usize>(&self, player: Player) -> Squares {
        let windows = self.listed(lacking(player, N)).filter(|_| self.ends_block());
        windows.flat_map(|at| self.ends(at)).collect()
    }

    /// The squares on which the mover makes a four, and those that may threaten a double. No such threat is left out, but
    /// some of the squares may be forbidden.
    pub(super) fn forcing(&self) -> [Squares; 2] {
        let (fours, mut threes, mut last) = (self.needed::<2>(self.mover()), Squares::EMPTY, [usize::MAX; 3]);
        let traps = self.traps();
        for need in self.needs::<3>(self.mover()) {
            // After the move, two windows must lack two marks each, and share one of those squares.
            let shared = need.iter().filter(|square| last.contains(square));
            if shared.clone().count() == 2 {
                shared.for_each(|&square| threes.insert(square));
            }
            // A four in renju may be blocked only by a foul, and then needs no second window.
            let is_pivot = |square: usize| fours.contains(square) || traps.contains(square) && self.is_suspect(square);
            for &pivot in need.iter().filter(|&&square| is_pivot(square)) {
                need.iter().filter(|&&square| square != pivot).for_each(|&square| threes.insert(square));
            }
            last = need;
        }
        [fours, threes & !fours]
    }
}

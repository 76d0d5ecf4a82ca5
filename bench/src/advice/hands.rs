//! Hands that need not win. Each follows a theme, since the hard cases are rare by chance.

use std::ops::Range;

use fastrand::Rng;
use scorekeep_mahjong::riichi::{Call, Hand};

use super::counts::{Counts, KINDS, tile_of, tiles_of};

const EAST: usize = 27;
/// 2m to 8m, which a game of three leaves out.
const MIDDLE_CHARACTERS: Range<usize> = 1..8;

/// Each tile of a group, as steps up from its lowest tile.
type Group = &'static [usize];

const LONE: Group = &[0];
const PAIR: Group = &[0; 2];
const TRIPLET: Group = &[0; 3];
const FOUR: Group = &[0; 4];
const SEQUENCE: Group = &[0, 1, 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    Random,
    HalfFlush,
    FullFlush,
    Honours,
    Orphans,
    Pairs,
    NearlyComplete,
    Fours,
    FoursInHalfFlush,
    FoursInFullFlush,
    FoursOfOrphans,
}

impl Theme {
    pub const TIMED: [Self; 3] = [Self::Random, Self::HalfFlush, Self::FullFlush];

    pub const NAMED: [(Self, &str); 11] = [
        (Self::Random, "Random"),
        (Self::HalfFlush, "Half flush"),
        (Self::FullFlush, "Full flush"),
        (Self::Honours, "Honours"),
        (Self::Orphans, "Terminals and honours"),
        (Self::Pairs, "Pairs"),
        (Self::NearlyComplete, "Nearly complete"),
        (Self::Fours, "Fours"),
        (Self::FoursInHalfFlush, "Fours in a half flush"),
        (Self::FoursInFullFlush, "Fours in a full flush"),
        (Self::FoursOfOrphans, "Fours of terminals and honours"),
    ];

    fn allows(self, suit: usize, kind: usize) -> bool {
        match self {
            Self::HalfFlush | Self::FoursInHalfFlush => kind / 9 == suit || kind >= EAST,
            Self::FullFlush | Self::FoursInFullFlush => kind / 9 == suit,
            Self::Honours => kind >= EAST,
            Self::Orphans | Self::FoursOfOrphans => kind >= EAST || matches!(kind % 9, 0 | 8),
            Self::Random | Self::Pairs | Self::NearlyComplete | Self::Fours => true,
        }
    }

    /// The groups to deal whole; one that is listed twice is twice as likely. A lone tile among them
    /// lets a hand be filled to any size.
    fn groups(self) -> &'static [Group] {
        match self {
            Self::Random | Self::HalfFlush | Self::FullFlush | Self::Honours | Self::Orphans => {
                &[LONE]
            }
            Self::Pairs => &[PAIR, PAIR, PAIR, LONE],
            Self::NearlyComplete => &[SEQUENCE, SEQUENCE, SEQUENCE, TRIPLET, PAIR, LONE],
            Self::Fours
            | Self::FoursInHalfFlush
            | Self::FoursInFullFlush
            | Self::FoursOfOrphans => &[FOUR, FOUR, FOUR, TRIPLET, SEQUENCE, PAIR, LONE],
        }
    }
}

/// `size` closed tiles, with no called sets.
pub fn closed(theme: Theme, size: usize, players: u8, rng: &mut Rng) -> Counts {
    ThemedWall::new(theme, players, rng).deal(size)
}

/// A hand of 14 for four players, with one to three called sets.
pub fn open(theme: Theme, rng: &mut Rng) -> Hand {
    let sets = rng.usize(1..=3);
    let mut wall = ThemedWall::new(theme, 4, rng);
    let calls: Vec<_> = std::iter::repeat_with(|| wall.call())
        .flatten()
        .take(sets)
        .collect();
    Hand::new(&tiles_of(&wall.deal(14 - 3 * sets)), &calls).expect("the wall has no fifth copy")
}

/// The tiles that suit a theme and are not yet dealt.
struct ThemedWall<'a> {
    theme: Theme,
    copies: Counts,
    /// The kinds that it began with, so that a narrow theme wastes no draws.
    kinds: Vec<usize>,
    rng: &'a mut Rng,
}

impl<'a> ThemedWall<'a> {
    fn new(theme: Theme, players: u8, rng: &'a mut Rng) -> Self {
        // Three players have too few characters for a flush.
        let first_suit = if players == 3 { 1 } else { 0 };
        let suit = rng.usize(first_suit..3);
        let is_in_play = |kind| players == 4 || !MIDDLE_CHARACTERS.contains(&kind);
        let kinds: Vec<_> = (0..KINDS)
            .filter(|&kind| theme.allows(suit, kind) && is_in_play(kind))
            .collect();
        let mut copies = [0; KINDS];
        for &kind in &kinds {
            copies[kind] = 4;
        }
        Self {
            theme,
            copies,
            kinds,
            rng,
        }
    }

    /// Draws a tile and takes the group that starts there, if it is left. Gives the tile's kind.
    fn take(&mut self, group: Group) -> Option<usize> {
        let lowest = self.kinds[self.rng.usize(..self.kinds.len())];
        let is_left = if group == SEQUENCE {
            let can_start_a_sequence = lowest < EAST && lowest % 9 < 7;
            can_start_a_sequence && !self.copies[lowest..][..3].contains(&0)
        } else {
            usize::from(self.copies[lowest]) >= group.len()
        };
        // A kind with fewer copies left is drawn less often, as from a real wall.
        if !is_left || self.rng.u8(..4) >= self.copies[lowest] {
            return None;
        }
        group
            .iter()
            .for_each(|step| self.copies[lowest + step] -= 1);
        Some(lowest)
    }

    fn deal(&mut self, mut size: usize) -> Counts {
        let groups = self.theme.groups();
        let mut counts = [0; KINDS];
        while size > 0 {
            let group = groups[self.rng.usize(..groups.len())];
            if group.len() <= size
                && let Some(lowest) = self.take(group)
            {
                group.iter().for_each(|step| counts[lowest + step] += 1);
                size -= group.len();
            }
        }
        counts
    }

    fn call(&mut self) -> Option<Call> {
        let group = match self.rng.u8(..8) {
            0..4 => SEQUENCE,
            4..7 => TRIPLET,
            _ => FOUR,
        };
        let lowest = self.take(group)?;
        let tiles: Vec<_> = group.iter().map(|step| tile_of(lowest + step)).collect();
        Some(Call::open(&tiles).expect("it is a set"))
    }
}

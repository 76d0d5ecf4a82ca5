//! Which of the five pins may be standing, when all that is known is what each ball scored.

use std::num::NonZeroU32;

/// What each pin is worth, across the lane. A set of pins has a bit for each.
const VALUES: [u8; 5] = [2, 3, 5, 3, 2];
const ALL: u8 = 0b11111;

/// The first balls that have a letter, with the pins that each leaves.
const LETTERS: [(char, u8); 6] = [
    ('H', 0b11011),
    ('S', 0b10011),
    ('C', 0b00011),
    ('A', 0b10001),
    ('L', 0b10000),
    ('R', 0b00001),
];

const fn worth(pins: u8) -> u8 {
    match pins {
        0 => 0,
        _ => VALUES[pins.trailing_zeros() as usize] + worth(pins & (pins - 1)),
    }
}

/// For a ball's points and the pins that it faces, a bit for each set that it could leave.
static LEFT: [[u32; ALL as usize + 1]; worth(ALL) as usize + 1] = {
    let mut table = [[0; _]; _];
    let mut standing = 0;
    while standing <= ALL {
        let mut left = 0;
        while left <= ALL {
            if left & !standing == 0 {
                table[worth(standing ^ left) as usize][standing as usize] |= 1 << left;
            }
            left += 1;
        }
        standing += 1;
    }
    table
};

fn left_by(letter: char) -> Option<u8> {
    LETTERS
        .into_iter()
        .find(|&(mark, _)| mark == letter)
        .map(|(_, left)| left)
}

pub(crate) fn points_of(letter: char) -> Option<u8> {
    left_by(letter).map(|left| worth(ALL ^ left))
}

/// A bit for each set of pins that could be the one standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PossibleRacks(NonZeroU32);

impl PossibleRacks {
    pub(crate) const FRESH: Self = Self(NonZeroU32::new(1 << ALL).unwrap());

    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).map(Self)
    }

    #[inline(always)]
    pub(crate) fn bits(self) -> u32 {
        self.0.get()
    }

    /// Like [`after`](Self::after), but a ball's `letter` says just which pins it left.
    #[cold]
    pub(crate) fn after_ball(self, points: u8, letter: Option<char>) -> Option<Self> {
        match letter.and_then(left_by) {
            Some(left) => Self::from_bits(1 << left),
            None => self.after(points),
        }
    }

    /// What could stand after a ball of `points`, unless no pins here are worth that.
    #[cold]
    pub(crate) fn after(self, points: u8) -> Option<Self> {
        let by_standing = LEFT.get(usize::from(points))?.iter().enumerate();
        let possible = by_standing.filter(|(standing, _)| self.0.get() >> standing & 1 == 1);
        let racks = possible.fold(0, |racks, (_, left)| racks | left);
        Self::from_bits(racks)
    }
}

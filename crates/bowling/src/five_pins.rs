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

fn worth(pins: u8) -> u8 {
    (0..VALUES.len())
        .map(|pin| (pins >> pin & 1) * VALUES[pin])
        .sum()
}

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

    #[cold]
    pub(crate) fn after_letter(letter: char) -> Option<Self> {
        NonZeroU32::new(1 << left_by(letter)?).map(Self)
    }

    /// What could stand after a ball of `points`, unless no pins here are worth that.
    #[cold]
    pub(crate) fn after(self, points: u8) -> Option<Self> {
        let standing = (0..=ALL).filter(|pins| self.0.get() >> pins & 1 == 1);
        let left = standing.flat_map(|pins| {
            (0..=ALL).filter(move |left| left & !pins == 0 && worth(pins ^ left) == points)
        });
        let racks = left.fold(0, |racks, left| racks | 1 << left);
        NonZeroU32::new(racks).map(Self)
    }
}

/// One of a game's players. They are ordered by their first seats, from the first dealer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    pub(super) const FIRST: Self = Self(0);

    /// Their first seat, from 0 for the first dealer.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn all(players: u8) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(Self)
    }

    pub(super) fn next(self, players: u8) -> Self {
        Self((self.0 + 1) % players)
    }

    /// How many turns after `other` they play.
    pub(super) fn turns_after(self, other: Self, players: u8) -> u8 {
        (self.0 + players - other.0) % players
    }
}

/// Each player's points, by [`Player::index`]. In a game of three the last is not used.
pub(super) type Scores = [i64; 4];

/// What a riichi costs.
pub(super) const STICK: i64 = 1000;

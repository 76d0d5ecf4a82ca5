use std::fmt;

use super::player::Player;
use crate::riichi::tiles::Wind;

/// How the table stands at the start of a hand. It prints as its round and number, such as `E2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    players: u8,
    rounds_done: u8,
    dealer: Player,
    pub(super) honba: u64,
    pub(super) sticks: u64,
}

impl Deal {
    pub(super) fn first(players: u8) -> Self {
        Self {
            players,
            rounds_done: 0,
            dealer: Player::FIRST,
            honba: 0,
            sticks: 0,
        }
    }

    /// The round's wind.
    pub fn round(&self) -> Wind {
        Wind::ALL[usize::from(self.rounds_done) % Wind::ALL.len()]
    }

    /// Its number within the round, from 1.
    pub fn number(&self) -> usize {
        self.dealer.index() + 1
    }

    /// Who sits east.
    pub fn dealer(&self) -> Player {
        self.dealer
    }

    /// The repeat counters.
    pub fn honba(&self) -> u64 {
        self.honba
    }

    /// The riichi sticks that earlier hands left on the table.
    pub fn sticks(&self) -> u64 {
        self.sticks
    }

    /// The wind that `player` has in this hand.
    pub fn seat(&self, player: Player) -> Wind {
        Wind::ALL[usize::from(player.turns_after(self.dealer, self.players))]
    }

    /// Whether it is the last hand of so many rounds, or a later one.
    pub(super) fn reaches_end_of(&self, rounds: u8) -> bool {
        self.passed().rounds_done >= rounds
    }

    /// With the next player as the dealer.
    pub(super) fn passed(self) -> Self {
        let dealer = self.dealer.next(self.players);
        Self {
            dealer,
            rounds_done: self.rounds_done + u8::from(dealer == Player::FIRST),
            ..self
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let initial = self.round().name()[..1].to_ascii_uppercase();
        write!(f, "{initial}{}", self.number())
    }
}

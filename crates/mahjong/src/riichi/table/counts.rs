//! What each player did in a game's hands.

use super::game::Game;
use super::outcome::Ending;
use super::player::Player;

/// How many of a game's hands were played, and in how many one player did each thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// All but those that a chombo spoilt, which are in no count.
    pub hands: u64,
    /// Those that they won. A nagashi is a draw.
    pub wins: u64,
    /// Those that were won on their discard.
    pub deal_ins: u64,
    /// Those in which they paid a stick.
    pub riichi: u64,
}

impl Game {
    /// What `player` has done so far.
    pub fn counts(&self, player: Player) -> Counts {
        let mut counts = Counts::default();
        for outcome in self.hands().iter().map(|hand| hand.outcome()) {
            if !matches!(outcome.ending, Ending::Chombo(_)) {
                counts.hands += 1;
                counts.wins += u64::from(outcome.ending.is_won_by(player));
                counts.deal_ins += u64::from(outcome.ending.discarder() == Some(player));
                counts.riichi += u64::from(outcome.riichi.contains(&player));
            }
        }
        counts
    }
}

//! All that the next hand could do to the places.

use super::game::Game;
use super::needs::Need;
use super::outcome::{Ending, Outcome};
use super::player::Player;
use super::standings::place_of;

/// What it takes in the next hand. A game that is over has nothing in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// As [`Game::needs`].
    pub needs: Vec<Need>,
    /// In the last hand, what each player in first place needs to end the game there alone.
    pub leads: Vec<Need>,
    /// Each exhaustive draw that could come, without nagashi.
    pub draws: Vec<Drawn>,
    /// The places before the hand, in the order of the first seats.
    pub places: Vec<u8>,
}

/// What one exhaustive draw would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawn {
    /// Who would be ready.
    pub ready: Vec<Player>,
    /// The places after it, in the order of the first seats.
    pub places: Vec<u8>,
    /// Whether the game would be over.
    pub ends: bool,
}

impl Game {
    /// What it takes in the next hand, once these players have declared `riichi` in it.
    pub fn outlook(&self, riichi: &[Player]) -> Outlook {
        if self.check_riichi(riichi).is_err() {
            return Outlook::default();
        }
        let standings = self.standings_after_riichi(riichi);
        let everyone = 1 << self.rules().players();
        Outlook {
            needs: self.needs(riichi),
            leads: self.leads(riichi),
            draws: Vec::from_iter((0..everyone).filter_map(|ready| self.drawn(ready, riichi))),
            places: standings.iter().map(|each| each.place()).collect(),
        }
    }

    /// `ready` has a bit for each first seat. A draw without a player in riichi is none.
    fn drawn(&self, ready: u8, riichi: &[Player]) -> Option<Drawn> {
        let ready = Vec::from_iter(self.players().filter(|each| ready >> each.index() & 1 == 1));
        let ending = Ending::Draw {
            ready: ready.clone(),
            nagashi: Vec::new(),
        };
        let riichi = riichi.to_vec();
        let played = self.preview(Outcome { riichi, ending }).ok()?;
        let place = |player| place_of(player, &played.scores, self.rules());
        Some(Drawn {
            ready,
            places: self.players().map(place).collect(),
            ends: played.end.is_some(),
        })
    }
}

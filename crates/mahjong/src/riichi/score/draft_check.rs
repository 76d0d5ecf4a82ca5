//! The check of a hand that is still being written. It is here since it needs the rules.

use scorekeep_core::{Code, Error, Hint};

use super::checks::check_hand;
use crate::Tile;
use crate::riichi::hand::{Draft, Hand, WINNING_SIZE};
use crate::riichi::rules::{Rules, Situation};

impl Draft {
    /// Refuses what no further tiles could make legal, with `others` in sight.
    pub fn check(&self, others: &[Tile], rules: &Rules) -> Result<(), Error> {
        if self.size() > WINNING_SIZE {
            return Hand::new(&self.closed, &self.calls).map(drop);
        }
        // No check below looks at which tile is last.
        let mut all = Hand::empty(Tile::NORTH);
        self.closed.iter().try_for_each(|&tile| all.draw(tile))?;
        self.calls.iter().try_for_each(|&call| all.lay_down(call))?;
        for &tile in others {
            all.draw(tile).map_err(|_| fifth_in_sight(tile.plain()))?;
        }
        check_hand(&all, &Situation::default(), rules)
    }
}

fn fifth_in_sight(tile: Tile) -> Error {
    Error::new(Code::Illegal, format!("there is a fifth {tile} in sight"))
        .with_hint(Hint::RiichiFewerCopies)
        .with_tile(tile)
}

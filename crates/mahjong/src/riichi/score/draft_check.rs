//! The check of a hand that is still being written. It is here since it needs the rules.

use scorekeep_core::{Code, Error};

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
            let fifth = || format!("there is a fifth {} in sight", tile.plain());
            all.draw(tile)
                .map_err(|_| Error::new(Code::Illegal, fifth()))?;
        }
        check_hand(&all, &Situation::default(), rules)
    }
}

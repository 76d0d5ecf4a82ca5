//! A row's cards. They are too large to move about, so each is used again for the next row.

use std::ops::Deref;

use scorekeep_bowling::{Card, Game, Rules};

#[derive(Default)]
pub struct Cards {
    all: Vec<Card>,
    in_use: usize,
}

impl Cards {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.in_use = 0;
    }

    /// The card after those in use. Its balls are whatever was last thrown on it.
    #[inline(always)]
    pub fn spare(&mut self, rules: Rules) -> &mut Card {
        if self.all.len() == self.in_use {
            self.all.push(Game::under(rules).into());
        }
        &mut self.all[self.in_use]
    }

    /// Puts the spare card to use, and returns its place.
    #[inline(always)]
    pub fn use_spare(&mut self) -> usize {
        self.in_use += 1;
        self.in_use - 1
    }

    pub fn last_mut(&mut self) -> Option<&mut Card> {
        self.all[..self.in_use].last_mut()
    }
}

impl Deref for Cards {
    type Target = [Card];

    #[inline(always)]
    fn deref(&self) -> &[Card] {
        &self.all[..self.in_use]
    }
}

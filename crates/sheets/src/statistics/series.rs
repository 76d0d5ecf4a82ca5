//! Whether a bowler's next game belongs with the last.

use crate::Entry;

/// Where and when a bowler's last game was bowled.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// A hash of its block and its night.
    sitting: u64,
    number: Option<u8>,
    /// Whether the numbers go up or, as where the newest game comes first, down. Two games show it.
    is_rising: Option<bool>,
}

impl Series {
    #[inline]
    pub fn goes_on_with(&mut self, entry: &Entry) -> bool {
        let number = entry.game_number.map(|number| number as u8);
        let is_rising = self.number.zip(number).map(|(last, next)| next > last);
        let is_next = match (self.number.zip(number), self.is_rising) {
            (None, _) => true,
            (Some((last, next)), None) => next > last || next + 1 == last && next > 1,
            (Some((last, next)), Some(true)) => next > last,
            (Some((last, next)), Some(false)) => next + 1 == last,
        };
        let sitting = entry.block ^ entry.night;
        let goes_on = is_next && self.sitting == sitting;
        *self = Self {
            sitting,
            number,
            is_rising: is_rising.filter(|_| goes_on),
        };
        goes_on
    }
}

//! A game together with the pins that its balls left standing.

use arrayvec::ArrayVec;
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};

use crate::ball::Remark;
use crate::rules::MOST_BALLS;
use crate::{Ball, Game, Leave};

/// A game, and the [`Leave`] of each ball for which it is known.
///
/// The leaves always fit the balls: each has as many pins as its ball left, and no pin that has
/// fallen stands again before the next rack. A ball's mark as a split is only the scorer's remark,
/// and need not agree with its leave. Five-pin has no leaves.
///
/// ```
/// use scorekeep_bowling::{Card, Game};
///
/// let mut card = Card::from("X 8".parse::<Game>()?);
/// card.set_leave(1, "7-10".parse()?)?;
/// card.roll_leaving("10".parse()?)?;
/// assert_eq!(card.game().to_string(), "X 81");
///
/// let error = card.set_leave(2, "5".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "frame 2: the leave is written as 5, but pin 5 was down already");
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card {
    game: Game,
    /// Up to the last that is known.
    leaves: ArrayVec<Option<Leave>, MOST_BALLS>,
}

impl From<Game> for Card {
    /// The card of a game whose leaves are not known.
    fn from(game: Game) -> Self {
        Self {
            game,
            leaves: ArrayVec::new(),
        }
    }
}

impl Card {
    /// The game without its leaves.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Takes back every ball and leave, and lets `throw` throw others. It costs less than a new card.
    #[inline(always)]
    pub fn replay<T>(&mut self, throw: impl FnOnce(&mut Game) -> T) -> T {
        self.leaves.clear();
        self.game.restart();
        throw(&mut self.game)
    }

    /// The balls thrown so far, each with its leave if that is known and has any pins.
    pub fn balls(&self) -> impl Iterator<Item = (Ball, Option<Leave>)> {
        let leaves = self.leaves.iter().copied().chain(std::iter::repeat(None));
        self.game.balls().iter().copied().zip(leaves)
    }

    pub(crate) fn leaves(&self) -> &[Option<Leave>] {
        &self.leaves
    }

    /// The pins that the next ball faces, unless they are not known or the game is over.
    ///
    /// ```
    /// let mut card = scorekeep_bowling::Card::default();
    /// assert_eq!(card.standing().unwrap().pins().count(), 10);
    /// card.roll_written("8")?;
    /// assert_eq!(card.standing(), None);
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn standing(&self) -> Option<Leave> {
        let turn = self.game.turn()?;
        if self.game.rules().has_five_pins() {
            return None;
        }
        let next = self.game.balls().len();
        let last_known = self
            .last_leave_before(next, turn.earlier_at_rack())
            .unwrap_or(Leave::FULL_RACK);
        let none_fell_since = last_known.count() == turn.standing();
        none_fell_since.then_some(last_known)
    }

    /// Throws a ball whose leave is not known, as [`Game::roll_written`] does, and returns it.
    pub fn roll_written(&mut self, text: &str) -> Result<Ball, Error> {
        let index = self.game.balls().len();
        self.game.roll_written(text)?;
        Ok(self.game.balls()[index])
    }

    /// Throws the ball that knocks down all the pins [`standing`](Self::standing) but these, and
    /// returns it. A first ball that leaves a split is marked as one.
    ///
    /// A pin that is not known to stand is [`Code::Illegal`], and an error changes nothing.
    ///
    /// ```
    /// use scorekeep_bowling::{Card, Leave};
    ///
    /// let mut card = Card::default();
    /// assert_eq!(card.roll_leaving("7-10".parse()?)?.to_string(), "(8)");
    /// assert!(card.roll_leaving(Leave::default())?.is_spare());
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn roll_leaving(&mut self, leave: Leave) -> Result<Ball, Error> {
        let turn = self.game.turn_to_play()?;
        let were_standing = self
            .standing()
            .is_some_and(|standing| leave.first_pin_outside(standing).is_none());
        if !were_standing {
            return Err(Error::new(Code::Illegal, "those pins were not standing"));
        }
        let index = self.game.balls().len();
        let remark = leave.is_split().then_some(Remark::Split);
        self.game
            .roll_with(turn.standing() - leave.count(), remark)?;
        self.keep_leave(index, leave);
        Ok(self.game.balls()[index])
    }

    /// Records the leave of the ball at `index` in [`balls`](Self::balls), in place of any other.
    ///
    /// A leave that the ball can't have left is [`Code::Mismatch`], and a ball that was never
    /// thrown is [`Code::Illegal`]. An error changes nothing.
    pub fn set_leave(&mut self, index: usize, leave: Leave) -> Result<(), Error> {
        let Some(ball) = self.game.balls().get(index) else {
            return Err(Error::new(Code::Illegal, "that ball was never thrown"));
        };
        if let Some(objection) = self.objection_to(leave, index) {
            let frame = ball.turn().frame();
            let message =
                format!("frame {frame}: the leave is written as {leave}, but {objection}");
            return Err(Error::new(Code::Mismatch, message));
        }
        self.keep_leave(index, leave);
        Ok(())
    }

    fn keep_leave(&mut self, index: usize, leave: Leave) {
        if leave.count() > 0 {
            self.leaves
                .extend((self.leaves.len()..=index).map(|_| None));
            self.leaves[index] = Some(leave);
        }
    }

    /// Why the ball at `index` can't have left these pins, if it can't.
    fn objection_to(&self, leave: Leave, index: usize) -> Option<String> {
        if self.game.rules().has_five_pins() {
            return Some("five-pin has no numbered pins".into());
        }
        let ball = self.game.balls()[index];
        let pins_left = ball.turn().standing() - ball.pins();
        if leave.count() != pins_left {
            return Some(format!("the ball leaves {}", counted(pins_left, "pin")));
        }
        if let Some(earlier) = self.last_leave_before(index, ball.turn().earlier_at_rack())
            && let Some(pin) = leave.first_pin_outside(earlier)
        {
            return Some(format!("pin {pin} was down already"));
        }
        let pin = self.first_leave_after(index)?.first_pin_outside(leave)?;
        Some(format!("pin {pin} still stands after a later ball"))
    }

    /// The last known leave of the `earlier_at_rack` balls before the one at `index`.
    fn last_leave_before(&self, index: usize, earlier_at_rack: u8) -> Option<Leave> {
        let earlier = index - usize::from(earlier_at_rack)..index;
        earlier.rev().find_map(|at| *self.leaves.get(at)?)
    }

    /// The first known leave of the balls that follow the one at `index` at the same rack.
    fn first_leave_after(&self, index: usize) -> Option<Leave> {
        self.balls()
            .skip(index + 1)
            .take_while(|(ball, _)| !ball.turn().is_fresh_rack())
            .find_map(|(_, leave)| leave)
    }
}

use std::fmt;
use std::hint::select_unpredictable;

use arrayvec::ArrayString;

use crate::{Rules, Turn};

/// What a score sheet says of a ball beside its pins. Only a five-pin foul changes the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Remark {
    Gutter,
    Foul,
    Split,
    /// Five-pin's name for a first ball, in ASCII.
    Letter(u8),
}

/// A ball that was thrown. It prints as its mark: `X`, `/`, `-`, `G`, `F`, `7` or `(8)`, and a
/// five-pin foul that hit pins as `F(5)`.
///
/// ```
/// let game: scorekeep_bowling::Game = "S82".parse()?;
/// let [first, second] = game.balls() else { panic!() };
/// assert!(first.is_split() && second.is_spare());
/// assert_eq!(format!("{first} {second}"), "(8) /");
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    turn: Turn,
    pins: u8,
    points: u8,
    remark: Option<Remark>,
}

impl Ball {
    /// Whether the bowler crossed the line. Only in five-pin can such a ball count pins.
    pub fn is_foul(self) -> bool {
        self.remark == Some(Remark::Foul)
    }

    /// Whether its mark says more than its pins do, as `G` and `(8)` do.
    #[inline]
    pub fn has_remark(self) -> bool {
        self.remark.is_some()
    }

    #[inline(always)]
    pub(crate) fn new(turn: Turn, pins: u8, remark: Option<Remark>, rules: Rules) -> Self {
        let is_strike = turn.is_fresh_rack() & (pins >= rules.pins_for_strike);
        let points = select_unpredictable(is_strike, rules.rack, pins);
        // Only a first ball that is no strike can leave a split.
        let keeps_split_mark = turn.is_fresh_rack() & !is_strike;
        Self {
            turn,
            pins,
            points,
            remark: remark.filter(|&remark| remark != Remark::Split || keeps_split_mark),
        }
    }

    /// The pins it knocked down.
    #[inline]
    pub fn pins(self) -> u8 {
        self.pins
    }

    /// What it counts as, which is more than its pins for a no-tap strike.
    #[inline]
    pub fn points(self) -> u8 {
        self.points
    }

    /// When it was thrown, and at how many pins.
    #[inline]
    pub fn turn(self) -> Turn {
        self.turn
    }

    /// Whether it cleared a fresh rack, or counts as having done so.
    pub fn is_strike(self) -> bool {
        self.standing_after() == 0 && self.turn.is_fresh_rack()
    }

    /// Whether it cleared a rack as the second ball at it.
    pub fn is_spare(self) -> bool {
        self.standing_after() == 0 && self.turn.earlier_at_rack() == 1
    }

    /// Whether it was marked as leaving a split.
    pub fn is_split(self) -> bool {
        self.remark == Some(Remark::Split) || self.letter() == Some('S')
    }

    /// Whether a ball like this one can leave a split among ten pins: it is a first ball and no
    /// strike, knocks down a pin, and leaves two. Five-pin's split is a mark of its own.
    pub fn can_leave_split(self) -> bool {
        let is_first_of_more = self.turn.is_fresh_rack() && !self.is_strike();
        is_first_of_more && !self.turn.has_five_pins() && matches!(self.pins, 1..=8)
    }

    #[inline]
    pub(crate) fn standing_after(self) -> u8 {
        self.turn.standing() - self.points
    }

    #[inline]
    pub(crate) fn letter(self) -> Option<char> {
        match self.remark {
            Some(Remark::Letter(letter)) => Some(letter.into()),
            _ => None,
        }
    }

    /// Gives each ASCII character of its mark to `write`.
    #[inline(always)]
    pub fn spell(self, mut write: impl FnMut(u8)) {
        if self.is_foul() && self.pins > 0 {
            return self.foul_that_hit().bytes().for_each(write);
        }
        let is_spare = (self.standing_after() == 0) & (self.turn.earlier_at_rack() == 1);
        // A third ball that clears the pins is a digit, unless it needs two.
        let is_cross = (self.pins == self.turn.standing()) & (self.pins > 9);
        let clears = is_spare | is_cross;
        match self.remark.filter(|_| !clears) {
            None if (self.pins > 9) & !clears => {
                [b'1', b'0' + self.pins - 10].into_iter().for_each(write)
            }
            None => {
                let mark = b"-123456789XXXXXX"[usize::from(self.pins)];
                write(select_unpredictable(is_spare, b'/', mark))
            }
            Some(Remark::Gutter) => write(b'G'),
            Some(Remark::Foul) => write(b'F'),
            Some(Remark::Split) => [b'(', b'0' + self.pins, b')'].into_iter().for_each(write),
            Some(Remark::Letter(letter)) => write(letter),
        }
    }

    #[cold]
    #[inline(never)]
    fn foul_that_hit(self) -> String {
        format!(
            "F({})",
            Self {
                remark: None,
                ..self
            }
        )
    }
}

/// The marks of a frame's balls, which are three at most, of five characters at most.
#[inline]
pub(crate) fn marks(balls: &[Ball]) -> ArrayString<15> {
    let mut marks = ArrayString::new();
    for ball in balls {
        ball.spell(|character| marks.push(character.into()));
    }
    marks
}

impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&marks(&[*self]))
    }
}

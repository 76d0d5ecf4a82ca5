use std::fmt;

use arrayvec::ArrayVec;
use scorekeep_core::{Code, Error};

use crate::ball::Remark;
use crate::rules::{FRAMES, MOST_BALLS, MOST_BALLS_COUNTED};
use crate::{Ball, Frame, Rules, Turn};

/// A legal game, finished or not. It prints in marks, and parses from any [`Notation`].
///
/// [`Notation`]: crate::Notation
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) balls: ArrayVec<Ball, MOST_BALLS>,
    rules: Rules,
    /// The rest follows from the balls, and is kept up as each is thrown.
    pub(crate) next: Turn,
    pub(crate) points: u16,
    /// How many earlier frames count the next ball, and the one after it.
    pub(crate) bonuses: [u8; 2],
}

impl Default for Game {
    fn default() -> Self {
        Self::under(Rules::default())
    }
}

impl Game {
    /// A game of ten-pin before its first ball.
    pub fn new() -> Self {
        Self::default()
    }

    /// A game under other rules, before its first ball.
    #[inline]
    pub fn under(rules: Rules) -> Self {
        Self {
            balls: ArrayVec::new(),
            rules,
            next: Turn::opening(1, rules),
            points: 0,
            bonuses: [0; 2],
        }
    }

    /// Takes back every ball. It costs less than moving a new game into place.
    #[inline]
    pub fn restart(&mut self) {
        self.balls.clear();
        (self.next, self.points, self.bonuses) = (Turn::opening(1, self.rules), 0, [0; 2]);
    }

    /// The rules under which it is played.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The game of ten-pin in which the balls knock down these numbers of pins.
    ///
    /// ```
    /// let game = scorekeep_bowling::Game::from_pins([10; 12])?;
    /// assert_eq!(game.total(), 300);
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn from_pins(pins: impl IntoIterator<Item = u8>) -> Result<Self, Error> {
        let mut game = Self::new();
        pins.into_iter().try_for_each(|pins| game.roll(pins))?;
        Ok(game)
    }

    /// Throws the next ball. An impossible ball is [`Code::Illegal`], and changes nothing.
    #[inline(always)]
    pub fn roll(&mut self, pins: u8) -> Result<(), Error> {
        self.roll_with(pins, None)
    }

    #[inline(always)]
    pub(crate) fn roll_with(&mut self, pins: u8, remark: Option<Remark>) -> Result<(), Error> {
        // With its rules as constants, a ball of ten-pin takes half the work.
        match self.rules == Rules::TENPIN {
            true => self.roll_under(Rules::TENPIN, pins, remark),
            false => self.roll_under_variant(pins, remark),
        }
    }

    #[cold]
    #[inline(never)]
    fn roll_under_variant(&mut self, pins: u8, remark: Option<Remark>) -> Result<(), Error> {
        self.roll_under(self.rules, pins, remark)
    }

    #[inline(always)]
    fn roll_under(&mut self, rules: Rules, pins: u8, remark: Option<Remark>) -> Result<(), Error> {
        let turn = self.turn_to_play()?;
        if pins > turn.standing() || rules.has_five_pins() && !turn.allows(pins) {
            return Err(self.impossible_pins(turn, pins.into()));
        }
        self.push(Ball::new(turn, pins, remark, rules), rules);
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, ball: Ball, rules: Rules) {
        self.balls.push(ball);
        self.next = Turn::after(ball, rules);
        self.points += u16::from(ball.points()) * u16::from(1 + self.bonuses[0]);
        if !rules.bonus_follows {
            let frame = &self.balls[self.balls.len() - usize::from(ball.turn().ball())..];
            self.points += u16::from(rules.own_bonus(frame));
        }
        let earned = rules.bonus_balls(ball);
        self.bonuses = [self.bonuses[1] + u8::from(earned > 0), u8::from(earned > 1)];
    }

    /// Where the next ball will be thrown, or `None` when the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Turn> {
        self.next.in_game()
    }

    #[inline]
    pub(crate) fn turn_to_play(&self) -> Result<Turn, Error> {
        self.turn().ok_or_else(|| self.already_over())
    }

    #[cold]
    fn already_over(&self) -> Error {
        let help = match self.balls.last() {
            Some(last) if last.turn().is_extra() => "the extra balls earn no further balls",
            _ if !self.rules.bonus_follows => "current-frame scoring has no extra balls",
            _ if self.rules.balls_in_a_frame() == 3 => "the tenth frame has three balls",
            _ => "only a strike or a spare in the tenth frame earns extra balls",
        };
        let message = format!("frame {FRAMES}: the game is over, but another ball follows");
        Error::new(Code::Illegal, message).with_help(help)
    }

    /// Whether the last ball has been thrown.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.turn().is_none()
    }

    /// Refuses a game that has balls to come, as [`Code::Unfinished`].
    #[inline]
    pub fn require_complete(&self) -> Result<(), Error> {
        let Some(turn) = self.turn() else {
            return Ok(());
        };
        let ball = turn.ball();
        let frame = turn.frame();
        let message = format!("the game is unfinished: ball {ball} of frame {frame} is next");
        Err(Error::new(Code::Unfinished, message))
    }

    /// The balls thrown so far.
    #[inline]
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// The frames in which a ball has been thrown.
    #[inline]
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        let in_play = self.turn().map(Turn::frame);
        let mut rest = self.balls();
        let mut total = 0;
        // Games differ at random, so no branch depends on a frame's length.
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let number = rest.first()?.turn().frame();
                // The last ball stands in for those that are not thrown.
                let within_reach: [&Ball; MOST_BALLS_COUNTED] =
                    std::array::from_fn(|at| &rest[at.min(rest.len() - 1)]);
                let is_own = |ball: &&Ball| usize::from(ball.turn().frame() == number);
                let own = within_reach.iter().map(is_own).sum::<usize>();
                let (balls, later) = rest.split_at(own.min(rest.len()));
                let earned = self.rules.bonus_balls(balls[balls.len() - 1]);
                let bonus = &later[..earned.min(later.len())];
                let counted = balls.len() + bonus.len();
                let points_of = |at: usize| within_reach[at].points() * u8::from(at < counted);
                let points = (0..MOST_BALLS_COUNTED).map(points_of).sum::<u8>()
                    + self.rules.own_bonus(balls);
                total += u16::from(points);
                rest = later;
                let bonus_to_come = earned - bonus.len();
                let is_settled = bonus_to_come == 0 && in_play != Some(number);
                Some(Frame {
                    balls,
                    bonus,
                    points,
                    bonus_to_come,
                    running_total: is_settled.then_some(total),
                })
            },
        )
    }

    /// The score so far, with the bonus balls already thrown.
    #[inline]
    pub fn total(&self) -> u16 {
        self.points.saturating_sub(self.penalty())
    }

    /// What fouls take off the total, which the frames' running totals leave out: 15 for each in
    /// five-pin, and nothing in any other game.
    #[inline]
    pub fn penalty(&self) -> u16 {
        match self.rules.has_five_pins() {
            true => self
                .balls
                .iter()
                .filter(|ball| ball.is_foul())
                .map(|_| u16::from(self.rules.rack))
                .sum(),
            false => 0,
        }
    }

    /// The total if every ball to come knocks down all the pins standing.
    pub fn best_possible(&self) -> u16 {
        if self.is_complete() {
            return self.total();
        }
        let mut best = self.clone();
        while let Some(turn) = best.turn() {
            best.push(
                Ball::new(turn, turn.standing(), None, self.rules),
                self.rules,
            );
        }
        best.total()
    }

    #[cold]
    pub(crate) fn impossible_pins(&self, turn: Turn, pins: u128) -> Error {
        let frame = turn.frame();
        let standing = turn.standing();
        let earlier = &self.balls[self.balls.len() - usize::from(turn.earlier_at_rack())..];
        let balls: String = earlier
            .iter()
            .map(|ball| format!("{} then ", ball.pins()))
            .collect();
        let unit = if self.rules.has_five_pins() {
            "points"
        } else {
            "pins"
        };
        if pins <= standing.into() {
            let message = format!(
                "frame {frame}: {balls}{pins} is not what any of the pins standing are worth"
            );
            return Error::new(Code::Illegal, message)
                .with_help("the pins are worth 2, 3, 5, 3 and 2");
        }
        let error = Error::new(
            Code::Illegal,
            format!(
                "frame {frame}: {balls}{pins} is more than the {} {unit} standing",
                self.rules.rack
            ),
        );
        match earlier {
            [] => error,
            _ => error.with_help(format!(
                "after {}, the next ball can knock down {standing} at most",
                self.rules.rack - standing
            )),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.frames().try_for_each(|frame| match frame.number() {
            1 => write!(f, "{frame}"),
            _ => write!(f, " {frame}"),
        })
    }
}

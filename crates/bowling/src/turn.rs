//! Which ball of a game comes next.

use crate::five_pins::PossibleRacks;
use crate::rules::FRAMES;
use crate::{Ball, Rules};

/// A moment before a ball is thrown: the frame, the ball within it, and the pins standing.
///
/// ```
/// let game: scorekeep_bowling::Game = "X 7".parse()?;
/// let turn = game.turn().unwrap();
/// assert_eq!((turn.frame(), turn.ball(), turn.standing()), (2, 2, 3));
/// assert!(!turn.is_fresh_rack() && turn.allows(3) && !turn.allows(4));
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    frame: u8,
    ball: u8,
    standing: u8,
    /// How many balls have been thrown at these pins.
    pub(crate) earlier_at_rack: u8,
    extra: bool,
    five_pins: Option<PossibleRacks>,
}

impl Turn {
    #[inline(always)]
    pub(crate) fn opening(frame: u8, rules: Rules) -> Self {
        let five_pins = rules.has_five_pins().then_some(PossibleRacks::FRESH);
        Self {
            frame,
            ball: 1,
            standing: rules.rack,
            earlier_at_rack: 0,
            extra: false,
            five_pins,
        }
    }

    /// The frame, from 1.
    pub fn frame(self) -> u8 {
        self.frame
    }

    /// The ball within the frame, from 1.
    pub fn ball(self) -> u8 {
        self.ball
    }

    /// The pins standing, which is the most that this ball can knock down.
    pub fn standing(self) -> u8 {
        self.standing
    }

    /// Whether this ball can knock down exactly `pins`. In five-pin, not every number can be made.
    #[inline(always)]
    pub fn allows(self, pins: u8) -> bool {
        pins <= self.standing
            && self
                .five_pins
                .is_none_or(|racks| racks.after(pins).is_some())
    }

    /// Whether this is the first ball at these pins, so that clearing them is a strike.
    pub fn is_fresh_rack(self) -> bool {
        self.earlier_at_rack == 0
    }

    /// Whether this ball follows a strike or a spare in the last frame.
    pub fn is_extra(self) -> bool {
        self.extra
    }

    pub(crate) fn in_last_frame(self) -> bool {
        self.frame == FRAMES
    }

    pub(crate) fn has_five_pins(self) -> bool {
        self.five_pins.is_some()
    }

    /// The turn that follows `ball`, unless the game is then over.
    #[inline(always)]
    pub(crate) fn after(ball: Ball, rules: Rules) -> Option<Self> {
        let turn = ball.turn();
        let cleared = ball.standing_after() == 0;
        // Clearing the pins in the last frame earns the balls that its bonus needs.
        let extra = turn.in_last_frame() && rules.bonus_follows && (turn.extra || cleared);
        let frame_is_over = match extra {
            true => turn.ball == 3,
            false => cleared || turn.ball == rules.balls_in_a_frame(),
        };
        if frame_is_over {
            return (!turn.in_last_frame()).then(|| Self::opening(turn.frame + 1, rules));
        }
        if cleared {
            return Some(Self {
                ball: turn.ball + 1,
                extra,
                ..Self::opening(turn.frame, rules)
            });
        }
        Some(Self {
            ball: turn.ball + 1,
            standing: ball.standing_after(),
            earlier_at_rack: turn.earlier_at_rack + 1,
            five_pins: turn.five_pins.and_then(|racks| {
                ball.letter()
                    .and_then(PossibleRacks::after_letter)
                    .or(racks.after(ball.pins()))
            }),
            ..turn
        })
    }
}

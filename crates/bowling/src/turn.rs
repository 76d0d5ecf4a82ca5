//! Which ball of a game comes next.

use std::fmt;
use std::hint::select_unpredictable;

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn(u64);

// A turn is one word, so that the next is one addition away. Its fields start at these bits.
const STANDING: u32 = 0;
const EARLIER_AT_RACK: u32 = 8;
const BALL: u32 = 16;
const EXTRA: u32 = 23;
const FRAME: u32 = 24;
const FIVE_PINS: u32 = 32;

impl Turn {
    #[inline(always)]
    pub(crate) fn opening(frame: u8, rules: Rules) -> Self {
        let five_pins = rules.has_five_pins().then_some(PossibleRacks::FRESH);
        Self(u64::from(frame) << FRAME | 1 << BALL | u64::from(rules.rack) << STANDING)
            .with_five_pins(five_pins)
    }

    /// The frame, from 1.
    #[inline(always)]
    pub fn frame(self) -> u8 {
        (self.0 >> FRAME) as u8
    }

    /// The ball within the frame, from 1.
    #[inline(always)]
    pub fn ball(self) -> u8 {
        (self.0 >> BALL) as u8 % (1 << (EXTRA - BALL))
    }

    /// The pins standing, which is the most that this ball can knock down.
    #[inline(always)]
    pub fn standing(self) -> u8 {
        (self.0 >> STANDING) as u8
    }

    /// Whether this ball can knock down exactly `pins`. In five-pin, not every number can be made.
    #[inline(always)]
    pub fn allows(self, pins: u8) -> bool {
        pins <= self.standing()
            && self
                .five_pins()
                .is_none_or(|racks| racks.after(pins).is_some())
    }

    /// Whether this is the first ball at these pins, so that clearing them is a strike.
    #[inline(always)]
    pub fn is_fresh_rack(self) -> bool {
        self.earlier_at_rack() == 0
    }

    /// Whether this ball follows a strike or a spare in the last frame.
    #[inline(always)]
    pub fn is_extra(self) -> bool {
        self.0 >> EXTRA & 1 == 1
    }

    /// How many balls have been thrown at these pins.
    #[inline(always)]
    pub(crate) fn earlier_at_rack(self) -> u8 {
        (self.0 >> EARLIER_AT_RACK) as u8
    }

    #[inline(always)]
    pub(crate) fn in_last_frame(self) -> bool {
        self.frame() == FRAMES
    }

    /// Itself, unless it would open the frame after the last.
    #[inline(always)]
    pub(crate) fn in_game(self) -> Option<Self> {
        (self.frame() <= FRAMES).then_some(self)
    }

    pub(crate) fn has_five_pins(self) -> bool {
        self.five_pins().is_some()
    }

    #[inline(always)]
    fn five_pins(self) -> Option<PossibleRacks> {
        PossibleRacks::from_bits((self.0 >> FIVE_PINS) as u32)
    }

    #[inline(always)]
    fn with_five_pins(self, racks: Option<PossibleRacks>) -> Self {
        let racks = racks.map_or(0, PossibleRacks::bits);
        Self((self.0 % (1 << FIVE_PINS)) | (u64::from(racks) << FIVE_PINS))
    }

    /// The turn that follows `ball`. After the game's last ball, it is not [in the game](Self::in_game).
    #[inline(always)]
    pub(crate) fn after(ball: Ball, rules: Rules) -> Self {
        let turn = ball.turn();
        let cleared = ball.standing_after() == 0;
        let next_frame = Self::opening(turn.frame() + 1, rules);
        let fallen = u64::from(ball.points()) << STANDING;
        let mut same_rack = Self(turn.0 + (1 << BALL) + (1 << EARLIER_AT_RACK) - fallen);
        if rules.has_five_pins()
            && let Some(racks) = turn.five_pins()
        {
            same_rack = same_rack.with_five_pins(racks.after_ball(ball.pins(), ball.letter()));
        }
        // Clearing the pins in the last frame earns the balls that its bonus needs.
        if turn.in_last_frame() && rules.bonus_follows && (turn.is_extra() || cleared) {
            let Self(fresh_rack) = Self::opening(FRAMES, rules);
            return match turn.ball() {
                3 => next_frame,
                thrown if cleared => Self(fresh_rack + (u64::from(thrown) << BALL) + (1 << EXTRA)),
                _ => same_rack,
            };
        }
        let frame_is_over = cleared | (turn.ball() == rules.balls_in_a_frame());
        Self(select_unpredictable(
            frame_is_over,
            next_frame.0,
            same_rack.0,
        ))
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn")
            .field("frame", &self.frame())
            .field("ball", &self.ball())
            .field("standing", &self.standing())
            .finish_non_exhaustive()
    }
}

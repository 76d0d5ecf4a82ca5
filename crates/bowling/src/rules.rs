//! The ways to bowl. Nothing else knows how many pins, balls or frames there are.

use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use crate::Ball;

pub(crate) const FRAMES: u8 = 10;
/// In any game.
pub(crate) const MOST_BALLS: usize = 30;
/// In one frame's points, its own and its bonus together.
pub(crate) const MOST_BALLS_COUNTED: usize = 3;

/// One way to bowl. It parses from a variant's name, and its default is ten-pin.
///
/// ```
/// use scorekeep_bowling::Rules;
///
/// let rules: Rules = "fivepin".parse()?;
/// assert_eq!((rules.best_game(), rules.parse("X L-- H/ A22")?.total()), (450, 82));
/// assert_eq!(Rules::no_tap(9)?.parse("9 9 9")?.total(), 60);
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Its place in [`VARIANTS`](Self::VARIANTS).
    variant: u8,
    /// What the whole rack is worth.
    pub(crate) rack: u8,
    /// The least that a first ball must knock down to be a strike.
    pub(crate) pins_for_strike: u8,
    balls_in_a_frame: u8,
    /// Whether a bonus comes from the balls that follow, and not from the frame itself.
    pub(crate) bonus_follows: bool,
}

impl Rules {
    /// `tenpin`: two balls a frame.
    pub const TENPIN: Self = Self {
        variant: 0,
        rack: 10,
        pins_for_strike: 10,
        balls_in_a_frame: 2,
        bonus_follows: true,
    };
    /// `candlepin`: three balls a frame. Clearing the pins with the third earns no bonus.
    pub const CANDLEPIN: Self = Self {
        variant: 1,
        balls_in_a_frame: 3,
        ..Self::TENPIN
    };
    /// `duckpin`, which is scored as candlepin is.
    pub const DUCKPIN: Self = Self {
        variant: 2,
        ..Self::CANDLEPIN
    };
    /// `fivepin`: three balls at pins worth 2, 3, 5, 3 and 2. Its "pins" are always their points.
    pub const FIVEPIN: Self = Self {
        variant: 3,
        rack: 15,
        pins_for_strike: 15,
        ..Self::CANDLEPIN
    };
    /// `current-frame`: a strike is 30, a spare 10 and its first ball, and there are no extra balls.
    pub const CURRENT_FRAME: Self = Self {
        variant: 4,
        bonus_follows: false,
        ..Self::TENPIN
    };

    /// The variants, with their names.
    pub const VARIANTS: &[(&str, Self)] = &[
        ("tenpin", Self::TENPIN),
        ("candlepin", Self::CANDLEPIN),
        ("duckpin", Self::DUCKPIN),
        ("fivepin", Self::FIVEPIN),
        ("current-frame", Self::CURRENT_FRAME),
    ];

    /// Ten-pin in which a first ball of `pins` or more, from 7 to 9, is a strike.
    pub fn no_tap(pins: u8) -> Result<Self, Error> {
        match pins {
            7..=9 => Ok(Self {
                pins_for_strike: pins,
                ..Self::TENPIN
            }),
            _ => Err(Error::new(
                Code::Illegal,
                format!("no-tap is played with 7 to 9 pins, not {pins}"),
            )),
        }
    }

    /// The variant's name. No-tap is a kind of `tenpin`.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[usize::from(self.variant)].0
    }

    /// The balls that a frame has at one rack: 2 or 3.
    #[inline]
    pub fn balls_in_a_frame(self) -> u8 {
        self.balls_in_a_frame
    }

    /// The most balls that the tenth frame can have, with its extra ones: 2 or 3.
    ///
    /// ```
    /// use scorekeep_bowling::Rules;
    ///
    /// assert_eq!(Rules::TENPIN.balls_in_last_frame(), 3);
    /// assert_eq!(Rules::CURRENT_FRAME.balls_in_last_frame(), 2);
    /// ```
    #[inline]
    pub fn balls_in_last_frame(self) -> u8 {
        if self.bonus_follows { 3 } else { 2 }
    }

    /// The total of a perfect game.
    pub fn best_game(self) -> u16 {
        3 * u16::from(FRAMES) * u16::from(self.rack)
    }

    #[inline]
    pub(crate) fn most_balls(self) -> usize {
        usize::from((FRAMES - 1) * self.balls_in_a_frame + self.balls_in_last_frame())
    }

    #[inline]
    pub(crate) fn has_five_pins(self) -> bool {
        self.rack == Self::FIVEPIN.rack
    }

    /// How many of the following balls count again as `ball`'s bonus.
    #[inline]
    pub(crate) fn bonus_balls(self, ball: Ball) -> usize {
        // The last frame's extra balls are its own, and count once.
        let earns_bonus =
            (ball.standing_after() == 0) & !ball.turn().in_last_frame() & self.bonus_follows;
        // A strike earns two, a spare one, and a third ball none.
        let balls = 2 - usize::from(ball.turn().earlier_at_rack());
        std::hint::select_unpredictable(earns_bonus, balls, 0)
    }

    /// The bonus that a frame of these balls has without waiting for any other.
    #[inline]
    pub(crate) fn own_bonus(self, balls: &[Ball]) -> u8 {
        match balls {
            // The rules are tested first, since a frame's length is hard to predict.
            _ if self.bonus_follows => 0,
            [ball] if ball.is_strike() => 2 * self.rack,
            [first, second] if second.is_spare() => first.pins(),
            _ => 0,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TENPIN
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let variant = Self::VARIANTS.iter().find(|(variant, _)| *variant == name);
        variant.map(|&(_, rules)| rules).ok_or_else(|| {
            let names: Vec<_> = Self::VARIANTS.iter().map(|&(name, _)| name).collect();
            Error::new(
                Code::Syntax,
                format!("{} is not a variant", Piece::new(name).quoted()),
            )
            .with_help(format!("the variants are {}", names.join(", ")))
        })
    }
}

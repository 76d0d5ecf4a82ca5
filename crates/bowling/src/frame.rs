use std::fmt;

use crate::Ball;
use crate::ball::marks;

/// One frame of a game's score sheet. It prints as its marks, such as `7/`.
///
/// ```
/// let game: scorekeep_bowling::Game = "7/ X 8".parse()?;
/// let frames: Vec<_> = game.frames().collect();
/// assert_eq!((frames[0].points(), frames[0].running_total()), (20, Some(20)));
/// assert_eq!((frames[1].points(), frames[1].running_total()), (18, None));
/// assert_eq!((frames[1].bonus().len(), frames[1].bonus_to_come()), (1, 1));
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub(crate) balls: &'a [Ball],
    pub(crate) bonus: &'a [Ball],
    pub(crate) points: u8,
    pub(crate) bonus_to_come: usize,
    pub(crate) running_total: Option<u16>,
}

impl<'a> Frame<'a> {
    /// The frame's number, from 1.
    #[inline]
    pub fn number(&self) -> u8 {
        self.balls[0].turn().frame()
    }

    /// The balls thrown in it: one at least, and in the last frame its extra balls too.
    #[inline]
    pub fn balls(&self) -> &'a [Ball] {
        self.balls
    }

    /// The balls of later frames that have counted towards its strike or spare.
    pub fn bonus(&self) -> &'a [Ball] {
        self.bonus
    }

    /// How many balls of later frames it still waits for.
    pub fn bonus_to_come(&self) -> usize {
        self.bonus_to_come
    }

    /// What the frame has scored so far: its own pins and its bonus.
    #[inline]
    pub fn points(&self) -> u16 {
        self.points.into()
    }

    /// The game's total up to this frame, or `None` while the frame waits for a ball.
    #[inline]
    pub fn running_total(&self) -> Option<u16> {
        self.running_total
    }
}

impl fmt::Display for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&marks(self.balls))
    }
}

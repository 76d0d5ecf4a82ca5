//! The ways to write a game, and how to tell them apart.

mod list;
mod mark;
mod marks;
mod numbers;
mod places;
mod steps;
mod usual_marks;

use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

pub use self::list::NumberList;
use crate::{Game, Rules, Turn};

/// A way to write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The number of balls, then the pins of each: `3` and, on the next line, `10 7 3`.
    Counted,
    /// The pins of each ball: `10 7 3` or `[10,7,3]`.
    Pins,
    /// A score sheet's marks: `X 7/`.
    Marks,
}

impl Notation {
    /// The notation in which the one game of ten-pin in `text` is written.
    ///
    /// ```
    /// use scorekeep_bowling::Notation;
    ///
    /// assert_eq!(Notation::detect("3\n10 7 3"), Notation::Counted);
    /// assert_eq!(Notation::detect("3 7 10"), Notation::Pins);
    /// assert_eq!(Notation::detect("37 81"), Notation::Marks);
    /// ```
    pub fn detect(text: &str) -> Self {
        Rules::TENPIN.notation_of(text)
    }
}

impl Rules {
    /// Like [`Notation::detect`], with these rules' ranges of pins and balls.
    pub fn notation_of(self, text: &str) -> Notation {
        self.notation_given(text, NumberList::of(text).as_ref())
    }

    /// Like [`notation_of`](Self::notation_of), when `text` has been read for its `numbers`.
    #[inline(always)]
    pub fn notation_given(self, text: &str, numbers: Option<&NumberList>) -> Notation {
        let Some(numbers) = numbers else {
            return Notation::Marks;
        };
        let others = numbers.count() - 1;
        let is_counted = match numbers.plain_first().map(usize::from) {
            None | Some(0) => false,
            Some(first) if first > self.most_balls() => false,
            // Frames such as `12 34` start with a number too, but never include a `10`.
            Some(first) if first > self.rack.into() => {
                numbers.later_ones_are_pin_counts(self.rack)
                    || numbers.later_ones_include(self.rack)
                    || others == first
                    || items_on_each_line(text).next() == Some(1)
            }
            Some(_) => {
                others > 1
                    && Piece::new(text).lines().nth(1).is_some()
                    && items_on_each_line(text).eq([1, others])
            }
        };
        match is_counted {
            true => Notation::Counted,
            false if numbers.is_pin_counts(self.rack) || numbers.has_a_lone_ball() => {
                Notation::Pins
            }
            false => Notation::Marks,
        }
    }

    /// Reads one game under these rules, in whichever notation it is written.
    pub fn parse(self, text: &str) -> Result<Game, Error> {
        let mut list = NumberList::default();
        let numbers = list.fill(text);
        let notation = self.notation_given(text, numbers);
        let values = numbers.map_or(&[][..], NumberList::values);
        self.parse_given(text, values, notation)
    }

    /// Like [`parse_as`](Self::parse_as), when `text` has been read for its `numbers`. It is read
    /// again only to place an error.
    #[inline]
    pub fn parse_given(
        self,
        text: &str,
        numbers: &[u8],
        notation: Notation,
    ) -> Result<Game, Error> {
        let mut game = Game::under(self);
        let is_read = match (notation, numbers) {
            (Notation::Marks, _) => game.roll_usual_marks(text),
            (Notation::Pins, balls @ [_, ..]) => game.roll_all(balls).is_ok(),
            (Notation::Counted, [count @ (1..), balls @ ..]) => {
                usize::from(*count) == balls.len() && game.roll_all(balls).is_ok()
            }
            _ => false,
        };
        if !is_read {
            game.restart();
            game.roll_text(Piece::new(text), notation)?;
        }
        Ok(game)
    }

    /// Reads one game under these rules, in the given notation.
    #[inline]
    pub fn parse_as(self, text: &str, notation: Notation) -> Result<Game, Error> {
        self.parse_given(text, &[], notation)
    }
}

fn items_on_each_line(text: &str) -> impl Iterator<Item = usize> {
    let counts = Piece::new(text).lines().map(|line| line.items().count());
    counts.filter(|&count| count > 0)
}

impl Game {
    /// Reads one game of ten-pin in the given notation. [`str::parse`] finds the notation by itself.
    ///
    /// ```
    /// use scorekeep_bowling::{Game, Notation};
    ///
    /// assert_eq!(Game::parse("12", Notation::Marks)?.total(), 3);
    ///
    /// let error = Game::parse("X 78 9-", Notation::Marks).unwrap_err();
    /// assert_eq!(error.span(), Some(2..4));
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    pub fn parse(text: &str, notation: Notation) -> Result<Self, Error> {
        Rules::TENPIN.parse_as(text, notation)
    }

    fn roll_text(&mut self, text: Piece, notation: Notation) -> Result<(), Error> {
        match notation {
            Notation::Counted => numbers::roll_counted(self, text.items()),
            Notation::Pins => numbers::roll_pin_counts(self, text.items()),
            Notation::Marks => marks::roll_all(self, text.unbracketed()),
        }?;
        if self.balls().is_empty() {
            let error = Error::new(Code::Syntax, "the game has no balls");
            return Err(
                error.with_help("write marks, as in `X 7/ 9-`, or pins, as in `10 7 3 9 0`")
            );
        }
        Ok(())
    }

    /// Throws the next ball as it is written by itself: a pin count, or one mark. An error
    /// changes nothing.
    ///
    /// ```
    /// let mut game = scorekeep_bowling::Game::new();
    /// ["10", "S8", "/"].into_iter().try_for_each(|ball| game.roll_written(ball))?;
    /// assert_eq!(game.to_string(), "X (8)/");
    /// # Ok::<(), scorekeep_bowling::Error>(())
    /// ```
    #[inline(always)]
    pub fn roll_written(&mut self, text: &str) -> Result<(), Error> {
        let turn = self.turn_to_play()?;
        match mark::plain_pins(text, turn) {
            Some(pins) => self.roll(pins),
            None => self.roll_any_spelling(text, turn),
        }
    }

    #[cold]
    fn roll_any_spelling(&mut self, text: &str, turn: Turn) -> Result<(), Error> {
        let ball = Piece::new(text.trim());
        let mut symbols = ball.symbols();
        match mark::read(&mut symbols, self) {
            Some(mark) if symbols.peek().is_none() => mark::roll(self, turn, mark, || ball),
            _ => numbers::roll(self, ball),
        }
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Rules::TENPIN.parse(text)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Game, Rules};

    #[test]
    fn a_plain_mark_is_what_the_whole_notation_says() {
        for &(_, rules) in Rules::VARIANTS {
            for before in [&[][..], &[0], &[5], &[0, 0], &[2, 3]] {
                let mut game = Game::under(rules);
                before.iter().for_each(|&pins| game.roll(pins).unwrap());
                for mark in "0 1 2 3 4 5 6 7 8 9 10 X / -".split(' ') {
                    let (mut quick, mut plain) = (game.clone(), game.clone());
                    let turn = game.turn().unwrap();
                    assert_eq!(
                        quick.roll_written(mark).is_ok(),
                        plain.roll_any_spelling(mark, turn).is_ok()
                    );
                    assert_eq!(quick, plain, "{mark} after {before:?}");
                }
            }
        }
    }
}

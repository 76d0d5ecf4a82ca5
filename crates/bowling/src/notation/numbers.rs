//! The notations that give each ball as a number.

use scorekeep_core::text::{Piece, counted as count_of, fold};
use scorekeep_core::{Code, Error, Hint};

use crate::{Game, Rules, Turn};

/// A number that only marks could have is an error, since it may be a slip or a frame.
pub(super) fn roll_pin_counts<'a>(
    game: &mut Game,
    items: impl Iterator<Item = Piece<'a>>,
) -> Result<(), Error> {
    for item in items {
        let turn = game.turn_to_play().map_err(|error| error.at(item.span()))?;
        let digits = item.as_str().chars().count();
        if let (2 | 3, Some(number)) = (digits, item.number())
            && (number > game.rules().rack.into()
                || item.as_str().starts_with(|first| fold(first) == '0'))
        {
            let help = range_of_a_ball(game.rules());
            return Err(Error::new(Code::Illegal, no_pin_count(turn, item))
                .with_help(format!("{help}; if it is a frame, read the game as marks"))
                .with_hint(Hint::BowlingAsMarks)
                .at(item.span()));
        }
        roll_all(game, std::iter::once(item))?;
    }
    Ok(())
}

fn roll_all<'a>(game: &mut Game, mut items: impl Iterator<Item = Piece<'a>>) -> Result<(), Error> {
    items.try_for_each(|item| roll(game, item).map_err(|error| error.at(item.span())))
}

pub(super) fn roll(game: &mut Game, item: Piece) -> Result<(), Error> {
    let turn = game.turn_to_play()?;
    let number = item
        .number()
        .ok_or_else(|| no_number(turn, item, game.rules()))?;
    game.roll(u8::try_from(number).map_err(|_| game.impossible_pins(turn, number))?)
}

fn no_number(turn: Turn, item: Piece, rules: Rules) -> Error {
    let magnitude = item.as_str().strip_prefix(|sign| fold(sign) == '-');
    let is_negative = magnitude.is_some_and(|digits| Piece::new(digits).number().is_some());
    let code = if is_negative {
        Code::Illegal
    } else {
        Code::Syntax
    };
    Error::new(code, no_pin_count(turn, item)).with_help(range_of_a_ball(rules))
}

fn no_pin_count(turn: Turn, item: Piece) -> String {
    format!(
        "frame {}: {} is not a pin count",
        turn.frame(),
        item.quoted()
    )
}

fn range_of_a_ball(rules: Rules) -> String {
    format!("a ball knocks down 0 to {} pins", rules.rack)
}

pub(super) fn roll_counted<'a>(
    game: &mut Game,
    mut items: impl Iterator<Item = Piece<'a>> + Clone,
) -> Result<(), Error> {
    let Some(count) = items.next() else {
        return Ok(());
    };
    check_count(count, items.clone().count(), game.rules().most_balls())
        .map_err(|error| error.at(count.span()))?;
    roll_all(game, items)
}

fn check_count(count: Piece, given: usize, most: usize) -> Result<(), Error> {
    let Some(expected) = count.number() else {
        let message = format!("{} is not a number of balls", count.quoted());
        let help = "the counted form gives the number of balls, then the pins of each";
        return Err(Error::new(Code::Syntax, message).with_help(help));
    };
    if !(1..=most as u128).contains(&expected) {
        let message = format!(
            "the count is {}, but a game has 1 to {most} balls",
            count.quoted()
        );
        return Err(Error::new(Code::Illegal, message));
    }
    if given as u128 == expected {
        return Ok(());
    }
    let message = format!(
        "the count says {}, but the game has {given}",
        count_of(expected, "ball")
    );
    let error = Error::new(Code::Illegal, message);
    Err(match given {
        0 => error.with_help("the balls follow their count, on lines that hold only numbers"),
        1..5 => error
            .with_help("if that is a frame and no count, read the game as marks")
            .with_hint(Hint::BowlingAsMarks),
        _ => error.with_help("a strike is one ball, and the tenth frame's extra balls count too"),
    })
}

//! Single marks: how each is spelt, and what it knocks down.

use std::ops::Range;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use crate::ball::Remark;
use crate::{Ball, Game, Rules, Turn, five_pins};

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Strike,
    Spare,
    Pins(u8, Option<Remark>),
    /// The `_` that fills a strike's other box.
    Padding,
    Unknown,
}

/// The pins of a ball in its commonest spellings, if they are legal at `turn`.
#[inline(always)]
pub(super) fn plain_pins(text: &str, turn: Turn) -> Option<u8> {
    let pins = match *text.as_bytes() {
        [digit @ b'0'..=b'9'] => digit - b'0',
        [b'1', b'0'] => 10,
        [b'-'] => 0,
        [b'X'] if turn.is_fresh_rack() => turn.standing(),
        [b'/'] if turn.earlier_at_rack == 1 => turn.standing(),
        _ => return None,
    };
    turn.allows(pins).then_some(pins)
}

/// The marks of one token that follows `game`, each with its place.
pub(super) fn read<'a>(
    token: Piece<'a>,
    game: &Game,
) -> impl Iterator<Item = (Mark, Range<usize>)> + use<'a> {
    let (rules, mut turn) = (game.rules(), game.turn());
    let mut symbols = token.symbols();
    std::iter::from_fn(move || {
        let (symbol, mut span) = symbols.next()?;
        let mut ahead = symbols
            .clone()
            .map(|(symbol, _)| symbol.to_ascii_uppercase());
        let mut next = || {
            let (symbol, place) = symbols.next()?;
            span.end = place.end;
            Some(symbol)
        };
        let mark = match symbol.to_ascii_uppercase() {
            // No ball at five pins scores 1, so it can only start a longer number.
            '1' if rules.has_five_pins() => match next() {
                Some(digit @ '0'..='9') => Mark::Pins(10 + (digit as u8 - b'0'), None),
                _ => Mark::Pins(1, None),
            },
            letter if rules.has_five_pins() && five_pins::points_of(letter).is_some() => {
                let (letter, more) = match (letter, ahead.next(), ahead.next()) {
                    ('H', Some('P'), _) => ('H', 1),
                    ('H', Some('S'), _) => ('S', 1),
                    ('C', Some('/'), Some('O')) => ('C', 2),
                    _ => (letter, 0),
                };
                for _ in 0..more {
                    next();
                }
                Mark::Pins(
                    five_pins::points_of(letter)?,
                    Some(Remark::Letter(letter as u8)),
                )
            }
            'X' | '×' => Mark::Strike,
            '/' => Mark::Spare,
            // Word processors turn a hyphen into an en dash or a minus sign.
            '-' | '–' | '−' => Mark::Pins(0, None),
            'G' => Mark::Pins(0, Some(Remark::Gutter)),
            'F' => Mark::Pins(0, Some(Remark::Foul)),
            // After a rack's first ball an `S` is that ball's. Anywhere else it is the next one's.
            '1'..='9'
                if !rules.has_five_pins()
                    && turn.is_some_and(Turn::is_fresh_rack)
                    && ahead.next() == Some('S') =>
            {
                next();
                split_of(Some(symbol))
            }
            digit @ '0'..='9' => Mark::Pins(digit as u8 - b'0', None),
            circled @ '①'..='⑨' => split((circled as u32 - '①' as u32 + 1) as u8),
            'S' => split_of(next()),
            '(' => match (next(), next()) {
                (digit, Some(')')) => split_of(digit),
                _ => Mark::Unknown,
            },
            '_' => Mark::Padding,
            _ => Mark::Unknown,
        };
        turn = turn.and_then(|turn| turn_after(mark, turn, rules));
        Some((mark, span))
    })
}

fn turn_after(mark: Mark, turn: Turn, rules: Rules) -> Option<Turn> {
    let pins = match mark {
        Mark::Strike | Mark::Spare => turn.standing(),
        Mark::Pins(pins, _) => pins.min(turn.standing()),
        Mark::Padding | Mark::Unknown => return Some(turn),
    };
    Turn::after(Ball::new(turn, pins, None, rules), rules)
}

fn split(pins: u8) -> Mark {
    Mark::Pins(pins, Some(Remark::Split))
}

fn split_of(digit: Option<char>) -> Mark {
    match digit {
        Some(digit @ '1'..='9') => split(digit as u8 - b'0'),
        _ => Mark::Unknown,
    }
}

/// Throws the ball that `mark`, spelt as `written`, stands for.
pub(super) fn roll(game: &mut Game, turn: Turn, mark: Mark, written: Piece) -> Result<(), Error> {
    let fault = |code, what: &str, help: &str| {
        let message = format!("frame {}: {} {what}", turn.frame(), written.quoted());
        Err(Error::new(code, message).with_help(help))
    };
    match mark {
        Mark::Strike if turn.earlier_at_rack == 1 => fault(
            Code::Illegal,
            &format!(
                "is a strike, but it follows a first ball of {}",
                game.rules().rack - turn.standing()
            ),
            "write `/` for a spare, or add the second ball if it is missing",
        ),
        Mark::Spare if turn.is_fresh_rack() => fault(
            Code::Illegal,
            "is a spare, but no first ball comes before it",
            "write the first ball too, as in `7/`, or `X` for a strike",
        ),
        Mark::Spare if turn.earlier_at_rack > 1 => fault(
            Code::Illegal,
            "is a spare, but this is the third ball",
            "write `X` or its pins if it clears the rack",
        ),
        Mark::Pins(_, Some(Remark::Letter(_))) if !turn.is_fresh_rack() => fault(
            Code::Illegal,
            "is a mark for a first ball",
            "write a later ball as its points",
        ),
        Mark::Strike | Mark::Spare => game.roll(turn.standing()),
        Mark::Pins(pins, remark) => game.roll_with(pins, remark),
        Mark::Padding => fault(
            Code::Syntax,
            "can only pad a strike",
            "write `-` for a miss",
        ),
        Mark::Unknown if game.rules().has_five_pins() => fault(
            Code::Syntax,
            "is not a mark",
            "the marks are X, /, -, G, F and points, and for a first ball H, S, C, A, L and R",
        ),
        Mark::Unknown => fault(
            Code::Syntax,
            "is not a mark",
            "the marks are X, /, -, G, F and digits, with (8), S8 or 8S for a split",
        ),
    }
}

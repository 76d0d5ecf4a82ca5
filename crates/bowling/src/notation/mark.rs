//! Single marks: how each is spelt, and what it knocks down.

use scorekeep_core::text::{Piece, Symbols};
use scorekeep_core::{Code, Error};

use crate::ball::Remark;
use crate::{Game, Rules, Turn, five_pins};

#[derive(Clone, Copy, PartialEq)]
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
        [b'/'] if turn.earlier_at_rack() == 1 => turn.standing(),
        _ => return None,
    };
    turn.allows(pins).then_some(pins)
}

/// Whether `symbol` stands between tokens.
#[inline(always)]
pub(super) fn is_gap(symbol: char) -> bool {
    matches!(symbol, ' ' | ',' | '|')
}

/// The next symbol of the token that is being read.
#[inline(always)]
fn next_in_token(symbols: &mut Symbols) -> Option<char> {
    symbols.next_if(|symbol| !is_gap(symbol))
}

/// Reads the next symbol if it is `letter`, in either case.
#[inline(always)]
fn takes(symbols: &mut Symbols, letter: char) -> bool {
    let is_letter = |symbol| symbol == letter || symbol == letter.to_ascii_lowercase();
    symbols.next_if(is_letter).is_some()
}

/// Reads the mark of the ball that follows `game`, unless the token has ended.
#[inline(always)]
pub(super) fn read(symbols: &mut Symbols, game: &Game) -> Option<Mark> {
    let symbol = next_in_token(symbols)?;
    let has_five_pins = game.rules().has_five_pins();
    if has_five_pins && matches!(symbol, 'F' | 'f') && takes(symbols, '(') {
        return Some(foul_that_hit(symbols, game));
    }
    if has_five_pins && let Some(mark) = of_five_pins(symbol, symbols) {
        return Some(mark);
    }
    Some(match symbol {
        '0'..='9' => {
            let pins = symbol as u8 - b'0';
            // After a rack's first ball an `S` is that ball's. Anywhere else it is the next one's.
            let is_split = matches!(symbols.peek(), Some('S' | 's'))
                && pins > 0
                && !has_five_pins
                && game.turn().is_some_and(Turn::is_fresh_rack)
                && takes(symbols, 'S');
            Mark::Pins(pins, is_split.then_some(Remark::Split))
        }
        'X' | 'x' | '×' => Mark::Strike,
        '/' => Mark::Spare,
        // Word processors turn a hyphen into an en dash or a minus sign.
        '-' | '–' | '−' => Mark::Pins(0, None),
        'G' | 'g' => Mark::Pins(0, Some(Remark::Gutter)),
        'F' | 'f' => Mark::Pins(0, Some(Remark::Foul)),
        '①'..='⑨' => split((symbol as u32 - '①' as u32 + 1) as u8),
        'S' | 's' => split_of(next_in_token(symbols)),
        '(' => match (next_in_token(symbols), next_in_token(symbols)) {
            (digit, Some(')')) => split_of(digit),
            _ => Mark::Unknown,
        },
        '_' => Mark::Padding,
        _ => Mark::Unknown,
    })
}

/// The mark that starts with `symbol`, if it is one that only five-pin has.
#[inline(always)]
fn of_five_pins(symbol: char, symbols: &mut Symbols) -> Option<Mark> {
    // No ball at five pins scores 1, so it can only start a longer number.
    if symbol == '1' {
        return Some(match next_in_token(symbols) {
            Some(digit @ '0'..='9') => Mark::Pins(10 + (digit as u8 - b'0'), None),
            _ => Mark::Pins(1, None),
        });
    }
    let mut ahead = symbols.clone();
    let (letter, is_longer) = match symbol.to_ascii_uppercase() {
        'H' if takes(&mut ahead, 'S') => ('S', true),
        'H' => ('H', takes(&mut ahead, 'P')),
        'C' => ('C', takes(&mut ahead, '/') && takes(&mut ahead, 'O')),
        letter => (letter, false),
    };
    if is_longer {
        *symbols = ahead;
    }
    let points = five_pins::points_of(letter)?;
    Some(Mark::Pins(points, Some(Remark::Letter(letter as u8))))
}

/// The rest of a five-pin foul whose ball's own mark is in brackets, as in `F(5)` or `F(X)`.
#[cold]
#[inline(never)]
fn foul_that_hit(symbols: &mut Symbols, game: &Game) -> Mark {
    if matches!(symbols.peek(), Some('F' | 'f')) {
        return Mark::Unknown;
    }
    let ball = read(symbols, game).filter(|_| takes(symbols, ')'));
    let (standing, earlier) = game
        .turn()
        .map_or((0, 0), |turn| (turn.standing(), turn.earlier_at_rack()));
    let pins = match ball {
        Some(Mark::Pins(pins, remark))
            if earlier == 0 || !matches!(remark, Some(Remark::Letter(_))) =>
        {
            pins
        }
        Some(Mark::Strike) if earlier != 1 => standing,
        Some(Mark::Spare) if earlier == 1 => standing,
        // It is out of place with or without the foul, and its own error says why.
        Some(misplaced) => return misplaced,
        None => return Mark::Unknown,
    };
    Mark::Pins(pins, Some(Remark::Foul))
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

/// Throws the ball that `mark` stands for. Only an error asks how it was `written`.
#[inline(always)]
pub(super) fn roll<'a>(
    game: &mut Game,
    turn: Turn,
    mark: Mark,
    written: impl FnOnce() -> Piece<'a>,
) -> Result<(), Error> {
    match pins_of(mark, turn) {
        Some((pins, remark)) => game.roll_with(pins, remark),
        None => Err(misplaced(mark, turn, game.rules(), written())),
    }
}

/// What `mark` knocks down, unless it is out of place at `turn`.
#[inline(always)]
pub(super) fn pins_of(mark: Mark, turn: Turn) -> Option<(u8, Option<Remark>)> {
    match mark {
        Mark::Strike if turn.earlier_at_rack() != 1 => Some((turn.standing(), None)),
        Mark::Spare if turn.earlier_at_rack() == 1 => Some((turn.standing(), None)),
        Mark::Pins(_, Some(Remark::Letter(_))) if !turn.is_fresh_rack() => None,
        Mark::Pins(pins, remark) => Some((pins, remark)),
        _ => None,
    }
}

/// Why `mark` is no ball at `turn`.
#[cold]
fn misplaced(mark: Mark, turn: Turn, rules: Rules, written: Piece) -> Error {
    let fault = |code, what: &str, help: &str| {
        let message = format!("frame {}: {} {what}", turn.frame(), written.quoted());
        Error::new(code, message).with_help(help)
    };
    match mark {
        Mark::Strike => fault(
            Code::Illegal,
            &format!(
                "is a strike, but it follows a first ball of {}",
                rules.rack - turn.standing()
            ),
            "write `/` for a spare, or add the second ball if it is missing",
        ),
        Mark::Spare if turn.is_fresh_rack() => fault(
            Code::Illegal,
            "is a spare, but no first ball comes before it",
            "write the first ball too, as in `7/`, or `X` for a strike",
        ),
        Mark::Spare => fault(
            Code::Illegal,
            "is a spare, but this is the third ball",
            "write `X` or its pins if it clears the rack",
        ),
        Mark::Pins(..) => fault(
            Code::Illegal,
            "is a mark for a first ball",
            "write a later ball as its points",
        ),
        Mark::Padding => fault(
            Code::Syntax,
            "can only pad a strike",
            "write `-` for a miss",
        ),
        Mark::Unknown if rules.has_five_pins() => fault(
            Code::Syntax,
            "is not a mark",
            "the marks are X, /, -, G, F and points, with F(5) for a foul that hit pins, and for a first ball H, S, C, A, L and R",
        ),
        Mark::Unknown => fault(
            Code::Syntax,
            "is not a mark",
            "the marks are X, /, -, G, F and digits, with (8), S8 or 8S for a split",
        ),
    }
}

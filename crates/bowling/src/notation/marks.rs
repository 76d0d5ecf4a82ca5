//! Games in marks. Separators must agree with the frames, so that one slip can't shift the rest.

use std::cell::LazyCell;

use scorekeep_core::text::{Piece, Symbols};
use scorekeep_core::{Code, Error};

use super::NumberList;
use super::mark::{self, Mark, is_gap};
use crate::{Game, Turn};

/// Throws the balls of `text` in `game`, which has none yet.
pub(super) fn roll_all(game: &mut Game, text: Piece) -> Result<(), Error> {
    let rules = game.rules();
    let is_unseparated = LazyCell::new(|| is_unseparated(text, Game::under(rules)));
    let mut symbols = text.symbols();
    symbols.pass(is_gap);
    while symbols.peek().is_some() {
        let token_start = symbols.offset();
        let thrown = game.balls().len();
        if is_ten(symbols.clone())
            && !rules.has_five_pins()
            && let Some(turn) = game.turn()
        {
            return Err(ambiguous_ten(turn, text).at(token_at(text, token_start).span()));
        }
        roll_token(game, text, &mut symbols, || thrown == 0 && *is_unseparated)?;
        let gap_start = symbols.offset();
        let mut has_bar = false;
        while let Some(separator) = symbols.next_if(is_gap) {
            has_bar |= separator == '|';
        }
        let more_follows = symbols.peek().is_some();
        let is_part_of_a_frame = |turn: &Turn| {
            turn.ball() > 1 && !turn.in_last_frame() && game.balls().len() > thrown + 1
        };
        if let Some(turn) = game.turn().filter(is_part_of_a_frame)
            && more_follows
        {
            return Err(overruns_frame(turn, token_at(text, symbols.offset())));
        }
        if has_bar {
            let gap = text.part(gap_start..symbols.offset());
            check_bars(game, token_start, gap, more_follows)?;
        }
    }
    Ok(())
}

fn tokens(text: Piece) -> impl Iterator<Item = Piece> {
    text.words(&[',', '|'])
}

#[cold]
fn token_at(text: Piece, start: usize) -> Piece {
    let rest = text.part(start..text.span().end);
    tokens(rest).next().unwrap_or(rest)
}

/// Whether the next token is `10`, which among ten pins may be a strike or two balls.
#[inline(always)]
fn is_ten(mut symbols: Symbols) -> bool {
    symbols.next_if(|symbol| symbol == '1').is_some()
        && symbols.next_if(|symbol| symbol == '0').is_some()
        && symbols.peek().is_none_or(is_gap)
}

/// Whether the frames are not separated at all. Their extra balls may still stand apart.
fn is_unseparated(text: Piece, mut game: Game) -> bool {
    if tokens(text).nth(1).is_none() {
        return true;
    }
    let mut symbols = text.symbols();
    symbols.pass(is_gap);
    // A token that goes wrong after its first frame or two is a whole game with a slip in it.
    match roll_token(&mut game, text, &mut symbols, || true) {
        Ok(()) => game.turn().is_none_or(Turn::is_extra),
        Err(_) => game.balls().len() > 4,
    }
}

/// Throws the balls of the token of `text` at which `symbols` stand.
#[inline(always)]
fn roll_token(
    game: &mut Game,
    text: Piece,
    symbols: &mut Symbols,
    may_hold_frames: impl Fn() -> bool,
) -> Result<(), Error> {
    let token_start = symbols.offset();
    let start = game.turn();
    let mut previous = None;
    loop {
        let mark_start = symbols.offset();
        let Some(mark) = mark::read(symbols, game) else {
            return Ok(());
        };
        let mark_end = symbols.offset();
        if let Mark::Padding = mark {
            let follows_strike = game.balls().last().is_some_and(|ball| ball.is_strike());
            if follows_strike || matches!(next_mark(symbols.clone(), game), Some(Mark::Strike)) {
                continue;
            }
        }
        let turn = match (game.turn_to_play(), mark) {
            (Ok(turn), _) => turn,
            (Err(_), Mark::Unknown | Mark::Padding) => game.balls()[game.balls().len() - 1].turn(),
            (Err(error), _) => return Err(error.at(mark_start..mark_end)),
        };
        if let Some(start) = start {
            let overruns = match turn.frame() == start.frame() {
                // A token that starts within a frame has no room for another.
                true => {
                    start.ball() > 1
                        && !start.in_last_frame()
                        && matches!(
                            next_mark(symbols.clone(), game),
                            Some(Mark::Strike | Mark::Spare | Mark::Pins(..))
                        )
                }
                false => !may_hold_frames(),
            };
            if overruns && !matches!(mark, Mark::Unknown) {
                return Err(overruns_frame(start, token_at(text, token_start)));
            }
        }
        if let Err(error) = mark::roll(game, turn, mark, || text.part(mark_start..mark_end)) {
            // Too many pins are the fault of both balls at the rack.
            let from = previous.filter(|_| !turn.is_fresh_rack() && matches!(mark, Mark::Pins(..)));
            return Err(error.at(from.unwrap_or(mark_start)..mark_end));
        }
        previous = Some(mark_start);
    }
}

#[inline(never)]
fn next_mark(mut symbols: Symbols, game: &Game) -> Option<Mark> {
    mark::read(&mut symbols, game)
}

/// Holds the `|` signs in the `gap` after a token to the frames.
fn check_bars(
    game: &Game,
    token_start: usize,
    gap: Piece,
    more_follows: bool,
) -> Result<(), Error> {
    let Some(turn) = game.turn().filter(|turn| !turn.is_extra()) else {
        return Ok(());
    };
    let mut bars = gap.symbols().filter(|&(symbol, _)| symbol == '|');
    let fault = |what: &str| Error::new(Code::Illegal, format!("frame {}: {what}", turn.frame()));
    match (bars.next(), bars.next()) {
        (Some((_, bar)), _) if turn.ball() > 1 => {
            Err(fault("`|` ends the frame before its last ball")
                .with_help("write the balls of a frame together, with `-` for a miss")
                .at(token_start..bar.end))
        }
        (Some((_, first)), Some((_, second))) if more_follows => {
            Err(fault("there is no ball between the two `|`")
                .with_help("write `--` for a frame of two misses")
                .at(first.start..second.end))
        }
        _ => Ok(()),
    }
}

#[cold]
fn overruns_frame(start: Turn, token: Piece) -> Error {
    let frame = start.frame();
    let quoted = token.quoted();
    let (message, help) = match start.ball() {
        1 => (
            format!("frame {frame}: {quoted} is more than one frame"),
            "separate all the frames or none, and write no ball after the pins are cleared",
        ),
        _ => (
            format!("frame {frame}: a ball is missing before {quoted}"),
            "write every ball of a frame, with `-` for a miss",
        ),
    };
    Error::new(Code::Illegal, message)
        .with_help(help)
        .at(token.span())
}

#[cold]
fn ambiguous_ten(turn: Turn, text: Piece) -> Error {
    let frame = turn.frame();
    let message =
        format!("frame {frame}: among marks, `10` could be a strike, or one pin and a miss");
    let mut help = String::from("write `X` or `1-`");
    // Pin counts with a slip in them are taken for marks, so point at the slip as well.
    let no_pin_count =
        |item: &Piece| !NumberList::of(item.as_str()).is_some_and(|list| list.is_pin_counts(10));
    let no_number = text.items().find(|item| item.number().is_none());
    if let Some(item) = no_number.or_else(|| text.items().find(no_pin_count)) {
        help += &format!(
            "; the game is read as marks because {} is no pin count",
            item.quoted()
        );
    }
    Error::new(Code::Syntax, message).with_help(help)
}

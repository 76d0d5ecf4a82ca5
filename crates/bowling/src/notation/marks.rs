//! Games in marks. Separators must agree with the frames, so that one slip can't shift the rest.

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::mark::{self, Mark};
use crate::{Game, Rules, Turn};

const SEPARATORS: &[char] = &[',', '|'];

pub(super) fn game(text: Piece, rules: Rules) -> Result<Game, Error> {
    let mut game = Game::under(rules);
    let mut tokens = text.words(SEPARATORS).peekable();
    while let Some(token) = tokens.next() {
        let start = game.turn();
        let thrown = game.balls().len();
        // Frames that are not separated at all may still have their extra balls apart.
        let unseparated =
            thrown == 0 && (tokens.peek().is_none() || reaches_extra_balls(token, rules));
        if let Some(turn) = start
            && is_ambiguous_ten(token, rules)
        {
            return Err(ambiguous_ten(turn, text).at(token.span()));
        }
        roll_token(&mut game, token, unseparated)?;
        let is_part_of_a_frame = |turn: &Turn| {
            turn.ball() > 1 && !turn.in_last_frame() && game.balls().len() > thrown + 1
        };
        if let Some(turn) = game.turn().filter(is_part_of_a_frame)
            && let Some(next) = tokens.peek()
        {
            return Err(overruns_frame(turn, *next));
        }
        let gap_end = tokens
            .peek()
            .map_or(text.span().end, |next| next.span().start);
        let gap = text.part(token.span().end..gap_end);
        check_bars(&game, token, gap, tokens.peek().is_some())?;
    }
    Ok(game)
}

/// Whether `token` is `10`, which among ten pins may be a strike or two balls.
fn is_ambiguous_ten(token: Piece, rules: Rules) -> bool {
    !rules.has_five_pins() && token.number() == Some(10) && token.symbols().count() == 2
}

fn reaches_extra_balls(token: Piece, rules: Rules) -> bool {
    let mut game = Game::under(rules);
    // A token that goes wrong after its first frame or two is a whole game with a slip in it.
    match roll_token(&mut game, token, true) {
        Ok(()) => game.turn().is_none_or(Turn::is_extra),
        Err(_) => game.balls().len() > 4,
    }
}

fn roll_token(game: &mut Game, token: Piece, unseparated: bool) -> Result<(), Error> {
    let start = game.turn();
    let mut marks = mark::read(token, game).peekable();
    let mut previous = None;
    while let Some((mark, span)) = marks.next() {
        if let Mark::Padding = mark {
            let follows_strike = game.balls().last().is_some_and(|ball| ball.is_strike());
            if follows_strike || matches!(marks.peek(), Some((Mark::Strike, _))) {
                continue;
            }
        }
        let written = token.part(span.clone());
        let turn = match (game.turn(), mark) {
            (None, Mark::Unknown | Mark::Padding) => game.balls()[game.balls().len() - 1].turn(),
            _ => game
                .turn_to_play()
                .map_err(|error| error.at(span.clone()))?,
        };
        // A token that starts within a frame has no room for another.
        let overruns = |start: &Turn| match mark {
            Mark::Unknown => false,
            _ if turn.frame() != start.frame() => !unseparated,
            _ => {
                start.ball() > 1
                    && !start.in_last_frame()
                    && matches!(
                        marks.peek(),
                        Some((Mark::Strike | Mark::Spare | Mark::Pins(..), _))
                    )
            }
        };
        if let Some(start) = start.filter(overruns) {
            return Err(overruns_frame(start, token));
        }
        // Too many pins are the fault of both balls at the rack.
        let from = previous.filter(|_| !turn.is_fresh_rack() && matches!(mark, Mark::Pins(..)));
        mark::roll(game, turn, mark, written)
            .map_err(|error| error.at(from.unwrap_or(span.start)..span.end))?;
        previous = Some(span.start);
    }
    Ok(())
}

/// Holds the `|` signs in the `gap` after `token` to the frames.
fn check_bars(game: &Game, token: Piece, gap: Piece, more_follows: bool) -> Result<(), Error> {
    let Some(turn) = game.turn().filter(|turn| !turn.is_extra()) else {
        return Ok(());
    };
    let mut bars = gap.symbols().filter(|&(symbol, _)| symbol == '|');
    let fault = |what: &str| Error::new(Code::Illegal, format!("frame {}: {what}", turn.frame()));
    match (bars.next(), bars.next()) {
        (Some((_, bar)), _) if turn.ball() > 1 => {
            Err(fault("`|` ends the frame before its last ball")
                .with_help("write the balls of a frame together, with `-` for a miss")
                .at(token.span().start..bar.end))
        }
        (Some((_, first)), Some((_, second))) if more_follows => {
            Err(fault("there is no ball between the two `|`")
                .with_help("write `--` for a frame of two misses")
                .at(first.start..second.end))
        }
        _ => Ok(()),
    }
}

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

fn ambiguous_ten(turn: Turn, text: Piece) -> Error {
    let frame = turn.frame();
    let message =
        format!("frame {frame}: among marks, `10` could be a strike, or one pin and a miss");
    let mut help = String::from("write `X` or `1-`");
    // Pin counts with a slip in them are taken for marks, so point at the slip as well.
    let no_pin_count = |item: &Piece| super::plain_number(*item).is_none_or(|pins| pins > 10);
    let no_number = text.items().find(|item| item.number().is_none());
    if let Some(item) = no_number.or_else(|| text.items().find(no_pin_count)) {
        help += &format!(
            "; the game is read as marks because {} is no pin count",
            item.quoted()
        );
    }
    Error::new(Code::Syntax, message).with_help(help)
}

//! The lines of a sheet that are no hand: `end`, `penalty`, `scores` and `resume`.

use std::ops::Range;

use scorekeep_core::text::folded;
use scorekeep_core::{Code, Error};

use super::sheet_hand::{OWN_LINE, player};
use super::sheet_label::Label;
use super::sheet_numbers::{thousands, whole};
use super::sheet_words::{Word, span_of, written};
use crate::riichi::table::{Game, Ruling};

/// The ruling in these clauses of `line`, with its place, unless they are a hand.
pub(super) fn read(
    line: &str,
    clauses: &[Vec<Word>],
    game: &Game,
) -> Result<Option<(Ruling, Range<usize>)>, Error> {
    let Some(words @ [first, rest @ ..]) = clauses.first().map(Vec::as_slice) else {
        return Ok(None);
    };
    let ruling = match (first.keyword, rest) {
        (Some("end"), []) => Ruling::End,
        (Some("end"), [extra, ..]) => {
            let help = "write it alone, and any reason after a #";
            return Err(extra.unreadable("follows `end`", help));
        }
        (Some("penalty"), _) => penalty(words, game)?,
        (Some("scores"), _) => Ruling::Scores(scores(line, rest, game.players().count())?),
        (Some("resume"), _) => resume(line, words, game)?,
        _ => return Ok(None),
    };
    match clauses.get(1) {
        Some(more) => Err(more[0].unreadable("has no place in this line", OWN_LINE)),
        None => Ok(Some((ruling, span_of(words)))),
    }
}

fn penalty(words: &[Word], game: &Game) -> Result<Ruling, Error> {
    const HELP: &str = "write what comes off the result, in thousands, as in `penalty Cy 8`";
    let [_, name, amount] = words else {
        words.get(1).map(|name| player(name, game)).transpose()?;
        let error = Error::new(Code::Syntax, "a penalty has one player and one number");
        return Err(error.with_help(HELP).at(span_of(words)));
    };
    let player = player(name, game)?;
    let number = folded(&amount.text).parse();
    let number = number.map_err(|_| amount.unreadable("is not a penalty", HELP))?;
    Ruling::penalty(player, number).map_err(|error| error.at(amount.span.clone()))
}

fn resume(line: &str, words: &[Word], game: &Game) -> Result<Ruling, Error> {
    let unreadable = || {
        Error::new(Code::Syntax, "`resume` takes a hand and then the scores")
            .with_help("write it as in `resume S3-1 31000 24000 25000 19000`")
            .at(span_of(words))
    };
    let [_, hand, rest @ ..] = words else {
        return Err(unreadable());
    };
    let label = Label::leading(&hand.text).ok_or_else(unreadable)?;
    let scores = scores(line, rest, game.players().count())?.into_iter();
    let scores = scores.map(|score| score.try_into().map_err(|_| unreadable()));
    Ok(Ruling::Resume(
        label.opening(scores.collect::<Result<_, _>>()?),
    ))
}

/// Commas part the scores, unless that makes too many: then those without a space are in `40,000`.
/// If any has a decimal point, they are all in thousands.
fn scores(line: &str, words: &[Word], players: usize) -> Result<Vec<i64>, Error> {
    let are_one = |one: &Word, next: &Word| {
        words.len() > players && folded(&line[one.span.end..next.span.start]) == ","
    };
    let has_point = words.iter().any(|word| folded(&word.text).contains('.'));
    let points = if has_point { thousands } else { whole };
    let score = |number: &[Word]| {
        points(&folded(&line[span_of(number)])).ok_or_else(|| {
            let help = "write only the points, in the players' order, as in `scores 41200 30000 30100 -1300`";
            number[0]
                .unreadable("is not a score", help)
                .at(span_of(number))
        })
    };
    words.chunk_by(are_one).map(score).collect()
}

pub(super) fn write(ruling: &Ruling, game: &Game) -> String {
    match *ruling {
        Ruling::End => "end".into(),
        Ruling::Penalty(player, points) => {
            let thousands = Ruling::in_thousands(points);
            format!("penalty {} {thousands}", written(game.name(player)))
        }
        Ruling::Resume(ref opening) => {
            let initial = opening.round.name()[..1].to_ascii_uppercase();
            let scores = String::from_iter(opening.scores.iter().map(|score| format!(" {score}")));
            format!(
                "resume {initial}{}-{}{scores}",
                opening.number, opening.honba
            )
        }
        Ruling::Scores(ref scores) => {
            let spaced = scores.iter().map(|score| format!(" {score}"));
            format!("scores{}", String::from_iter(spaced))
        }
    }
}

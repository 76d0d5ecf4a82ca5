//! From the text of a ledger's single fields to their values.

use std::collections::BTreeMap;

use scorekeep_core::text::{Piece, folded};
use scorekeep_core::{Code, Error};

use super::{Ledger, LedgerError, Spot};
use crate::league::shape::USUAL_GAMES;
use crate::league::{RuleKey, Rules, Score};

/// A rule that can't be read keeps its default.
pub(super) fn rules(ledger: &Ledger) -> (Rules, Vec<LedgerError>) {
    let (mut rules, mut errors) = (Rules::default(), Vec::new());
    for key in RuleKey::ALL {
        if let Some(typed) = ledger.rules.get(key.name)
            && let Err(error) = key.set(&mut rules, typed)
        {
            errors.push(Spot::Rule { key: key.name }.with(error));
        }
    }
    (rules, errors)
}

/// As the rules say, or else as most series have, with their empty fields. A tie goes to the longer.
pub(super) fn games_in_a_series(ledger: &Ledger, rules: &Rules) -> usize {
    if let Some(games) = rules.games {
        return games.get().into();
    }
    let mut counts = BTreeMap::<usize, usize>::new();
    for series in ledger.line_ups().flat_map(|(_, line_up)| &line_up.series) {
        *counts.entry(series.scores.len().max(1)).or_default() += 1;
    }
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    commonest.map_or(USUAL_GAMES, |(games, _)| games)
}

/// None for an empty field.
pub(super) fn number<T: TryFrom<u128>>(typed: &str, what: &str) -> Result<Option<T>, Error> {
    let typed = Piece::new(typed.trim());
    if typed.as_str().is_empty() {
        return Ok(None);
    }
    let number = typed.number().and_then(|number| number.try_into().ok());
    number.map(Some).ok_or_else(|| {
        Error::new(Code::Syntax, format!("{} is not {what}", typed.quoted()))
            .with_help("write a whole number, or leave it empty")
    })
}

/// None for an empty field. It may be negative.
pub(super) fn handicap(typed: &str) -> Result<Option<i16>, Error> {
    let typed = typed.trim();
    let read = (!typed.is_empty()).then(|| folded(typed).parse());
    read.transpose().map_err(|_| {
        let message = format!("{} is not a handicap", Piece::new(typed).quoted());
        Error::new(Code::Syntax, message)
            .with_help("write the pins that the bowler gets for a game")
    })
}

/// Text that is empty says nothing.
pub(super) fn if_given(typed: &str) -> Option<&str> {
    Some(typed.trim()).filter(|typed| !typed.is_empty())
}

/// The score of the `game`, from 0, in a series of `games`. A season would find these slips too,
/// but only once the line-up is finished.
pub(super) fn score(typed: &str, game: usize, games: usize, rules: &Rules) -> Result<Score, Error> {
    // Every score is read again for each key that is pressed, and nearly all are plain digits.
    let score = match typed.parse() {
        Ok(pins) if !typed.starts_with('+') => Score::Bowled(pins),
        _ => typed.parse()?,
    };
    let best = rules.variant.best_game();
    if score.pins() > Some(best) {
        let message = format!("{score} is more than the {best} of a perfect game");
        return Err(Error::new(Code::Illegal, message));
    }
    if game >= games && score != Score::Empty {
        let message = format!("there is a game {}, but a series has {games}", game + 1);
        let help = "empty it, or set `games` in the rules";
        return Err(Error::new(Code::Illegal, message).with_help(help));
    }
    Ok(score)
}

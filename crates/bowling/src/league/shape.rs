//! How many games a series has, and how many places a line-up.

use scorekeep_core::text::counted;

use super::entered::Entered;
use super::{Place, Rules, Score, Scorebook, ScorebookError, Series};

/// The games in a series, until the rules or the scores say otherwise.
pub(super) const USUAL_GAMES: usize = 3;

/// No line-up has more rows, and no series more games.
pub(super) const MOST: usize = 99;

/// As the rules say, or else up to the last game that has half as many scores as the fullest. So a
/// fault lies in the odd row, and a bowler who left early shortens nothing. None without any score.
pub(super) fn games(book: &Scorebook, rules: &Rules, rows: &[usize]) -> Option<usize> {
    let mut counts = [0usize; MOST];
    for &at in rows {
        for (count, &score) in counts.iter_mut().zip(book.scores_of(&book.rows[at])) {
            *count += usize::from(score != Score::Empty);
        }
    }
    let fullest = counts.into_iter().max().filter(|&count| count > 0)?;
    let last = counts.iter().rposition(|count| 2 * count >= fullest)?;
    Some(rules.games.map_or(last + 1, |games| games.get().into()))
}

pub(super) fn check_series(
    book: &Scorebook,
    rules: &Rules,
    at: usize,
    games: usize,
) -> Result<(), ScorebookError> {
    let row = &book.rows[at];
    let (scores, week, best) = (book.scores_of(row), row.week, rules.variant.best_game());
    if !(1..=Series::LAST_WEEK).contains(&week) {
        let help = format!("weeks go from 1 to {}", Series::LAST_WEEK);
        return Err(Place::of_series(at).fault(format!("there is no week {week}"), &help));
    }
    if scores.len() > games {
        let message = format!(
            "{} has {} games in week {week}, but a series has {games}",
            book.whose(row),
            scores.len()
        );
        let help = "take out the extra game, or set `games` in the rules";
        return Err(Place::Series(at, games).fault(message, help));
    }
    if let Some(game) = scores.iter().position(|score| score.pins() > Some(best)) {
        let message = format!(
            "game {} of {} in week {week} is more than the {best} of a perfect game",
            game + 1,
            book.whose(row)
        );
        let help = "correct the score, or set `variant` in the rules";
        return Err(Place::Series(at, game).fault(message, help));
    }
    Ok(())
}

/// A small team's totals are possible games, even in a last row that has the team's name.
pub(super) fn refuse_totals(book: &Scorebook, entered: &Entered) -> Result<(), ScorebookError> {
    let [ref others @ .., last] = entered.rows[..] else {
        return Ok(());
    };
    let is_the_team = |bowler| book.bowlers.key(bowler) == book.teams.key(entered.team);
    let pins = |&at: &usize| book.scores_of(&book.rows[at]).first()?.pins();
    // A team may well be named after its captain.
    let is_sum = || {
        let sum = others.iter().filter_map(pins).map(u32::from).sum();
        pins(&last).map(u32::from) == Some(sum)
    };
    if others.len() < 2 || !book.rows[last].bowler().is_some_and(is_the_team) || !is_sum() {
        return Ok(());
    }
    let team = book.teams.quoted(entered.team);
    Err(Place::of_series(last).fault(
        format!("the totals of {team} stand as one of its bowlers"),
        "write Total in place of the bowler's name",
    ))
}

/// Whether each row has every game.
pub(super) fn is_full(book: &Scorebook, entered: &Entered, games: usize) -> bool {
    let is_whole = |scores: &[Score]| scores.len() == games && !scores.contains(&Score::Empty);
    entered.series(book).all(is_whole)
}

/// The most places that a line-up fills in one game.
pub(super) fn places_filled(book: &Scorebook, entered: &Entered, games: usize) -> usize {
    let in_game = |game: usize| {
        let scores = entered.series(book).filter_map(|scores| scores.get(game));
        scores.filter(|&&score| score != Score::Empty).count()
    };
    (0..games).map(in_game).max().unwrap_or(0)
}

/// As the rules say, or else the most places that any of the `line_ups` fills.
pub(super) fn team_size<'a>(
    book: &Scorebook,
    rules: &Rules,
    line_ups: impl Iterator<Item = &'a Entered>,
    games: usize,
) -> Result<usize, ScorebookError> {
    let size = match rules.team_size {
        Some(size) => size.get().into(),
        None => size_in_scores(book, line_ups, games)?,
    };
    let legal = rules.legal_lineup_of(size);
    if legal > size {
        let message = format!("a legal line-up is {legal} bowlers, but a team has {size}");
        return Err(Place::Whole.fault(message, "lower `legal_lineup`, or set `team_size`"));
    }
    Ok(size)
}

fn size_in_scores<'a>(
    book: &Scorebook,
    line_ups: impl Iterator<Item = &'a Entered>,
    games: usize,
) -> Result<usize, ScorebookError> {
    let filled = line_ups.map(|entered| (places_filled(book, entered, games), entered));
    let filled = Vec::from_iter(filled);
    let Some(&(size, largest)) = filled.iter().rev().max_by_key(|(places, _)| places) else {
        return Ok(1);
    };
    // A team that gave up may well have come short.
    let is_short =
        |&&(places, entered): &&(usize, &Entered)| places < size && !entered.has_conceded;
    let short = filled.iter().filter(is_short).count();
    let full = filled.iter().filter(|&&(places, _)| places == size).count();
    if short < full {
        return Ok(size.min(MOST));
    }
    let last_row = largest.rows[largest.rows.len() - 1];
    let message = format!(
        "{} fills {} in week {}, but {short} of the {} line-ups never fill that many",
        book.teams.quoted(largest.team),
        counted(size as u64, "place"),
        book.rows[last_row].week,
        short + full
    );
    let help = "set `team_size` in the rules; or, where a bowler took another's place, leave empty the games that each did not bowl";
    Err(Place::of_series(last_row).fault(message, help))
}

//! Rows of one game each, put together as series.

use foldhash::HashMap;
use scorekeep_bowling::league::Pair;
use scorekeep_core::{Code, Error};

use super::Located;
use super::lines::Lines;
use super::number::Number;

/// The most rows that one bowler has among these.
pub fn most_games(lines: &Lines, own: &[usize]) -> Option<usize> {
    let mut bowlers = Vec::from_iter(own.iter().filter_map(|&at| lines.lines[at].bowler));
    bowlers.sort_unstable();
    bowlers
        .chunk_by(|one, next| one == next)
        .map(<[_]>::len)
        .max()
}

/// A team's rows of one game each, by their place in its line-up and then by game.
pub fn places(lines: &Lines, own: &[usize], games: usize) -> Vec<Vec<usize>> {
    let bowler = |nth: usize| lines.lines[own[nth]].bowler;
    // Vacancies have no names to tell them apart, so the order of the rows must.
    let size = own.len().div_ceil(games);
    let goes_game_by_game = (0..own.len()).all(|nth| bowler(nth) == bowler(nth % size));
    let mut places = Vec::<Vec<usize>>::new();
    let mut known = HashMap::<(Option<Number>, usize), usize>::default();
    let mut vacant_games = 0;
    for (nth, &at) in own.iter().enumerate() {
        let vacancy = match bowler(nth) {
            Some(_) => 0,
            None if goes_game_by_game => nth % size,
            None => vacant_games / games,
        };
        vacant_games += usize::from(bowler(nth).is_none());
        let place = *known.entry((bowler(nth), vacancy)).or_insert(places.len());
        places.resize_with(places.len().max(place + 1), Vec::new);
        places[place].push(at);
    }
    for place in &mut places {
        place.sort_by_key(|&at| lines.lines[at].holds.number());
    }
    places
}

/// A series is bowled on one pair against one team, and has each game once.
pub fn check_agreement(lines: &Lines, place: &[usize]) -> Result<(), Located<Error>> {
    let (mut pair, mut opponent, mut last_number) = (None, None, None);
    let source = lines.lines[place[0]].at.source;
    for line in place.iter().map(|&at| &lines.lines[at]) {
        let number = line.holds.number();
        let what = if departs(&mut pair, line.night.lane.map(Pair::lanes_around)) {
            "is on another pair of lanes than"
        } else if departs(&mut opponent, line.night.opponent) {
            "has another opponent than"
        } else if number.is_some() && number == last_number && line.bowler.is_some() {
            "has the same number as"
        } else if number.is_none() && line.at.source != source {
            // A file that is read twice would otherwise just make each series twice as long.
            "is in another file or sheet than"
        } else {
            last_number = number;
            continue;
        };
        let message = format!("this game {what} an earlier one of its series");
        let error = Error::new(Code::Illegal, message)
            .with_help("check the row's week, team and bowler, and that no file is given twice");
        return Err(lines.locate(error, line.at));
    }
    Ok(())
}

/// Whether `given` differs from the `first` value that was given, which it may become.
fn departs<T: Copy + PartialEq>(first: &mut Option<T>, given: Option<T>) -> bool {
    given.is_some_and(|given| *first.get_or_insert(given) != given)
}

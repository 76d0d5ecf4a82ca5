//! Rows of one game each, put together as series.

use foldhash::HashMap;
use scorekeep_bowling::league::{Number, Pair, Score};
use scorekeep_core::{Code, Error};

use super::lines::Lines;
use super::{Located, Notes};

/// One bowler's or vacancy's rows, as a series.
pub struct SingleGames {
    /// For each game, its row or, if it is empty, the row of the next.
    pub lines: Vec<usize>,
    pub scores: Vec<Score>,
}

impl SingleGames {
    /// The series of a team's `own` rows. If only vacancies have any, a series has `longest` games.
    pub fn in_line_up(
        lines: &Lines,
        own: &[usize],
        longest: usize,
        notes: &mut Notes,
    ) -> Result<Vec<Self>, Located<Error>> {
        let numbers = game_numbers(lines, own);
        let games = most_games(lines, own).unwrap_or(longest);
        let all = by_bowler(lines, own, games, numbers.is_some());
        all.iter()
            .try_for_each(|rows| check_agreement(lines, rows))?;
        let change = numbers
            .is_none()
            .then(|| likely_change(lines, &all, games, notes));
        let series = |(nth, rows): (usize, &Vec<usize>)| {
            let comes_in = change.flatten().filter(|&(series, _)| series == nth);
            let first_game = comes_in.map_or(0, |(_, game)| game);
            let game = |(turn, &at): (usize, &usize)| {
                let numbered = numbers.as_ref().zip(lines.lines[at].holds.number());
                let game = numbered.and_then(|(numbers, own)| numbers.binary_search(&own).ok());
                (game.unwrap_or(first_game + turn), at)
            };
            Self::of(lines, rows.iter().enumerate().map(game))
        };
        Ok(all.iter().enumerate().map(series).collect())
    }

    /// Each game comes with its row, in order.
    fn of(lines: &Lines, games: impl Iterator<Item = (usize, usize)>) -> Self {
        let (mut rows, mut scores) = (Vec::new(), Vec::new());
        for (game, at) in games {
            rows.resize(game + 1, at);
            scores.resize(game, Score::Empty);
            scores.extend(&lines.scores[lines.lines[at].scores.clone()]);
        }
        Self {
            lines: rows,
            scores,
        }
    }
}

/// The numbers of a team's games, rising, if each of its rows has one.
fn game_numbers(lines: &Lines, own: &[usize]) -> Option<Vec<u32>> {
    let numbers = own.iter().map(|&at| lines.lines[at].holds.number());
    let mut numbers = Option::<Vec<_>>::from_iter(numbers)?;
    numbers.sort_unstable();
    numbers.dedup();
    Some(numbers)
}

/// Where games have no numbers, and just two of `all` have too few, which together make a series:
/// the later of the two, and the game in which they come in.
fn likely_change(
    lines: &Lines,
    all: &[Vec<usize>],
    games: usize,
    notes: &mut Notes,
) -> Option<(usize, usize)> {
    let short = Vec::from_iter((0..all.len()).filter(|&nth| all[nth].len() < games));
    let [first, second] = short[..] else {
        return None;
    };
    let game = Some(all[first].len()).filter(|before| before + all[second].len() == games)?;
    // Two single games may as well be a line-up in which another has a game too many.
    if lines.is_strict || games == 2 {
        return None;
    }
    let note = format!(
        "the games have no numbers, so this bowler is taken to come in for game {}",
        game + 1
    );
    notes.push(lines.locate(note, lines.lines[all[second][0]].at));
    Some((second, game))
}

/// The most rows that one bowler has among these.
pub fn most_games(lines: &Lines, own: &[usize]) -> Option<usize> {
    let mut bowlers = Vec::from_iter(own.iter().filter_map(|&at| lines.lines[at].bowler));
    bowlers.sort_unstable();
    bowlers
        .chunk_by(|one, next| one == next)
        .map(<[_]>::len)
        .max()
}

/// A team's rows of one game each, by bowler in the order of its line-up, and then by game.
fn by_bowler(lines: &Lines, own: &[usize], games: usize, has_numbers: bool) -> Vec<Vec<usize>> {
    let bowler = |nth: usize| lines.lines[own[nth]].bowler;
    // Vacancies have no names to tell them apart, so the order of the rows must.
    let size = own.len().div_ceil(games);
    let goes_game_by_game = (0..own.len()).all(|nth| bowler(nth) == bowler(nth % size));
    let mut places = Vec::<Vec<usize>>::new();
    let mut known = HashMap::<(Option<Number>, usize), usize>::default();
    let mut vacancies_by_number = HashMap::<_, usize>::default();
    let mut vacant_games = 0;
    for (nth, &at) in own.iter().enumerate() {
        let vacancy = match bowler(nth) {
            Some(_) => 0,
            None if has_numbers => {
                let earlier = vacancies_by_number.entry(lines.lines[at].holds.number());
                *earlier.and_modify(|earlier| *earlier += 1).or_default()
            }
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

/// A series is bowled on one pair against one team with one handicap, and has each game once.
fn check_agreement(lines: &Lines, place: &[usize]) -> Result<(), Located<Error>> {
    let (mut pair, mut opponent, mut last_number) = (None, None, None);
    let (mut handicap, mut bowled) = (None, None);
    let source = lines.lines[place[0]].at.source;
    for line in place.iter().map(|&at| &lines.lines[at]) {
        let number = line.holds.number();
        let what = if departs(&mut pair, line.night.lane.map(Pair::lanes_around)) {
            "is on another pair of lanes than"
        } else if departs(&mut opponent, line.night.opponent) {
            "has another opponent than"
        } else if departs(&mut handicap, line.extras.handicap) {
            "has another handicap than"
        } else if departs(&mut bowled, line.extras.bowled) {
            "was bowled after another week than"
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

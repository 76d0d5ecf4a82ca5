//! From a league's rows to its scorebook, in which each bowler's night is one series.

use foldhash::HashMap;
use scorekeep_bowling::league::{Member, Place, Score, Scorebook, Series};
use scorekeep_core::text::{Piece, counted};
use scorekeep_core::{Code, Error, Hint};

use super::lines::{Holds, Line, Lines};
use super::register::Number;
use super::{At, Located, Notes};
use crate::columns::words;

/// With fewer bowlers, carried games could equal the files' by chance.
const FEWEST_IN_A_SUMMARY: usize = 4;

#[derive(Default)]
pub struct Gathered {
    pub book: Scorebook,
    pub notes: Notes,
    /// For each series, where its part of `lines` starts.
    starts: Vec<usize>,
    lines: Vec<usize>,
}

impl Gathered {
    pub fn row_of(&self, place: Place, lines: &Lines) -> Option<At> {
        match place {
            Place::Member(member) => Some(lines.roster[member].at),
            Place::Series(series, game) => {
                let end = self
                    .starts
                    .get(series + 1)
                    .map_or(self.lines.len(), |&next| next);
                let own = &self.lines[self.starts[series]..end];
                Some(lines.lines[*own.get(game).or(own.last())?].at)
            }
            _ => None,
        }
    }
}

/// A week and a team.
type LineUp = (u16, Number);

pub fn gather(lines: &Lines) -> Result<Gathered, Located<Error>> {
    let mut gathered = Gathered {
        notes: lines.notes.clone(),
        ..Gathered::default()
    };
    let lists_substitutes = lists_of_substitutes(lines);
    enrol(lines, &lists_substitutes, &mut gathered);
    let nights = nights(lines, &lists_substitutes, &mut gathered.notes)?;
    let is_bye = Vec::from_iter(lines.teams.names().map(words::is_bye));

    let mut games_by_night = HashMap::<LineUp, Vec<usize>>::default();
    for (at, line) in lines.lines.iter().enumerate() {
        if line.holds != Holds::Series {
            games_by_night.entry(nights[at]).or_default().push(at);
        }
    }
    let longest = games_by_night
        .values()
        .filter_map(|own| most_games(lines, own))
        .max();
    let mut scores = Vec::new();
    let mut add = |own: &[usize], (week, team): LineUp| {
        let rows = || own.iter().map(|&at| &lines.lines[at]);
        scores.clear();
        rows().for_each(|line| scores.extend(&lines.scores[line.scores.clone()]));
        let is_vacancy = scores.iter().all(|score| matches!(score, Score::Vacant(_)));
        let bowler = lines.lines[own[0]].bowler.filter(|_| !is_vacancy);
        let bowler = bowler.map_or("", |bowler| lines.bowlers.name(bowler));
        let mut series = Series::new(week, lines.teams.name(team), bowler, &scores);
        series.lane = rows().find_map(|line| line.night.lane);
        series.entering = rows().find_map(|line| line.entering);
        series.opponent =
            rows()
                .find_map(|line| line.night.opponent)
                .map(|team| match is_bye[team.index()] {
                    true => "",
                    false => lines.teams.name(team),
                });
        gathered.book.add(series);
        gathered.starts.push(gathered.lines.len());
        gathered.lines.extend(own);
    };
    for (at, line) in lines.lines.iter().enumerate() {
        if line.holds == Holds::Series {
            add(&[at], nights[at]);
        } else if let Some(own) = games_by_night.remove(&nights[at]) {
            let games = most_games(lines, &own).or(longest).unwrap_or(1);
            for place in places(lines, &own, games) {
                check_agreement(lines, &place)?;
                add(&place, nights[at]);
            }
        }
    }
    Ok(gathered)
}

/// For each team, whether it is only the roster's list of substitutes. `Spares` may well be a team.
fn lists_of_substitutes(lines: &Lines) -> Vec<bool> {
    let mut lists = Vec::from_iter(lines.teams.names().map(words::names_substitutes));
    for team in lines.lines.iter().filter_map(|line| line.night.team) {
        lists[team.index()] = false;
    }
    lists
}

fn enrol(lines: &Lines, lists_substitutes: &[bool], gathered: &mut Gathered) {
    let mut carried = Vec::from_iter(lines.roster.iter().filter(|listed| listed.games > 0));
    let mut is_counted = vec![false; lines.bowlers.len()];
    carried.retain(|listed| !std::mem::replace(&mut is_counted[listed.bowler.index()], true));
    let mut is_summary = false;
    if let Some(first) = carried.first() {
        let mut sums = vec![(0u64, 0u64); lines.bowlers.len()];
        for line in &lines.lines {
            let Some(bowler) = line.bowler else { continue };
            for pins in lines.scores[line.scores.clone()]
                .iter()
                .filter_map(|score| score.bowled())
            {
                sums[bowler.index()] = (
                    sums[bowler.index()].0 + 1,
                    sums[bowler.index()].1 + u64::from(pins),
                );
            }
        }
        is_summary = carried.len() >= FEWEST_IN_A_SUMMARY
            && carried.iter().all(|listed| {
                sums[listed.bowler.index()] == (listed.games.into(), listed.pins.into())
            });
        let note = match is_summary {
            true => {
                "the roster's games and pins only sum up these files, so none are carried in".into()
            }
            false => format!(
                "games and pins are carried in for {}, on top of those in these files",
                counted(carried.len() as u64, "bowler")
            ),
        };
        gathered.notes.push(lines.locate(note, first.at));
    }
    for listed in &lines.roster {
        let mut member = Member::new(lines.bowlers.name(listed.bowler));
        member.team = listed.team.map(|team| lines.teams.name(team));
        member.is_substitute = listed
            .team
            .is_some_and(|team| lists_substitutes[team.index()]);
        member.entering = listed.entering;
        if !is_summary {
            (member.games, member.pins) = (listed.games, listed.pins);
        }
        gathered.book.enrol(member);
    }
}

/// The week and the team of each line.
fn nights(
    lines: &Lines,
    lists_substitutes: &[bool],
    notes: &mut Notes,
) -> Result<Vec<LineUp>, Located<Error>> {
    let weeks = lines
        .calendar
        .weeks()
        .map_err(|(error, at)| lines.locate(error, at))?;
    let assumptions = weeks.assumptions.iter().cloned();
    notes.extend(assumptions.map(|(note, at)| lines.locate(note, at)));
    let mut own_teams = vec![None; lines.bowlers.len()];
    for listed in &lines.roster {
        let team = listed.team.filter(|&team| !lists_substitutes[team.index()]);
        own_teams[listed.bowler.index()] = own_teams[listed.bowler.index()].or(team);
    }
    let night = |line: &Line| {
        let lacks = |what: &str, help: &str| {
            let name = line
                .bowler
                .map_or("Vacant", |bowler| lines.bowlers.name(bowler));
            let message = format!("the scores of {} have no {what}", Piece::new(name).quoted());
            let error = Error::new(Code::Syntax, message).with_help(help);
            lines.locate(error.with_hint(Hint::SheetColumns), line.at)
        };
        let team = line.night.team.or_else(|| own_teams[line.bowler?.index()]);
        let team = team.ok_or_else(|| {
            lacks(
                "team",
                "a league needs a Team column, or a roster with one; or name each column",
            )
        })?;
        let help =
            "give them a Week or Date column, or a name such as week3.csv; or name each column";
        Ok((
            weeks
                .of(line.night.when)
                .ok_or_else(|| lacks("week", help))?,
            team,
        ))
    };
    lines.lines.iter().map(night).collect()
}

/// The most rows that one bowler has among these.
fn most_games(lines: &Lines, own: &[usize]) -> Option<usize> {
    let mut bowlers = Vec::from_iter(own.iter().filter_map(|&at| lines.lines[at].bowler));
    bowlers.sort_unstable();
    bowlers
        .chunk_by(|one, next| one == next)
        .map(<[_]>::len)
        .max()
}

/// A team's rows of one game each, by their place in its line-up and then by game.
fn places(lines: &Lines, own: &[usize], games: usize) -> Vec<Vec<usize>> {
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
fn check_agreement(lines: &Lines, place: &[usize]) -> Result<(), Located<Error>> {
    let (mut pair, mut opponent, mut number) = (None, None, None);
    for line in place.iter().map(|&at| &lines.lines[at]) {
        let own_pair = line.night.lane.map(|lane| lane.div_ceil(2));
        let what = match line.holds.number() {
            _ if own_pair.is_some_and(|own| *pair.get_or_insert(own) != own) => {
                "is on another pair of lanes than"
            }
            _ if line
                .night
                .opponent
                .is_some_and(|own| *opponent.get_or_insert(own) != own) =>
            {
                "has another opponent than"
            }
            Some(own) if number.replace(own) == Some(own) && line.bowler.is_some() => {
                "has the same number as"
            }
            // A file that is read twice would otherwise just make each series twice as long.
            None if line.at.source != lines.lines[place[0]].at.source => {
                "is in another file or sheet than"
            }
            _ => continue,
        };
        let message = format!("this game {what} an earlier one of its series");
        let error = Error::new(Code::Illegal, message)
            .with_help("check the row's week, team and bowler, and that no file is given twice");
        return Err(lines.locate(error, line.at));
    }
    Ok(())
}

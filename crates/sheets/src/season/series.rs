//! From a league's rows to its scorebook, in which each bowler's night is one series.

use foldhash::HashMap;
use scorekeep_bowling::league::{Place, Score, Scorebook, Series};
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error, Hint};

use super::fields::Holds;
use super::lines::{Line, Lines};
use super::number::Number;
use super::single_games::{check_agreement, most_games, places};
use super::{At, Located, Notes, roster};
use crate::columns::words;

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
type TeamWeek = (u16, Number);

pub fn gather(lines: &Lines) -> Result<Gathered, Located<Error>> {
    let mut gathered = Gathered {
        notes: lines.notes.clone(),
        ..Gathered::default()
    };
    let lists_substitutes = roster::lists_of_substitutes(lines);
    roster::enrol(
        lines,
        &lists_substitutes,
        &mut gathered.book,
        &mut gathered.notes,
    );
    let nights = nights(lines, &lists_substitutes, &mut gathered.notes)?;
    let is_bye = Vec::from_iter(lines.teams.names().iter().map(|name| words::is_bye(name)));

    let mut games_by_night = HashMap::<TeamWeek, Vec<usize>>::default();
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
    let mut add = |own: &[usize], (week, team): TeamWeek| {
        let rows = || own.iter().map(|&at| &lines.lines[at]);
        scores.clear();
        rows().for_each(|line| scores.extend(&lines.scores[line.scores.clone()]));
        let is_vacancy = scores.iter().all(|score| matches!(score, Score::Vacant(_)));
        let bowler = lines.lines[own[0]].bowler.filter(|_| !is_vacancy);
        let bowler = bowler.map_or("", |bowler| bowler.name(&lines.bowlers));
        let mut series = Series::new(week, team.name(&lines.teams), bowler, &scores);
        series.lane = rows().find_map(|line| line.night.lane);
        series.entering = rows().find_map(|line| line.entering);
        let opponent = rows().find_map(|line| line.night.opponent);
        series.opponent = opponent.map(|team| match is_bye[team.index()] {
            true => "",
            false => team.name(&lines.teams),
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

/// The week and the team of each line.
fn nights(
    lines: &Lines,
    lists_substitutes: &[bool],
    notes: &mut Notes,
) -> Result<Vec<TeamWeek>, Located<Error>> {
    let weeks = lines
        .calendar
        .weeks()
        .map_err(|(error, at)| lines.locate(error, at))?;
    let assumptions = weeks.assumptions.iter().cloned();
    notes.extend(assumptions.map(|(note, at)| lines.locate(note, at)));
    let own_teams = roster::own_teams(lines, lists_substitutes);
    let night = |line: &Line| {
        let lacks = |what: &str, help: &str| {
            let name = line
                .bowler
                .map_or("Vacant", |bowler| bowler.name(&lines.bowlers));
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

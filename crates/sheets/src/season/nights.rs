//! The week and the team of each of a league's rows.

use scorekeep_bowling::league::Number;
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error, Hint};

use super::lines::{Line, Lines};
use super::postponed::{self, Joined};
use super::weeks::{Weeks, week_in_name};
use super::{Located, Notes, roster};

/// A team's night.
#[derive(Clone, Copy)]
pub struct TeamWeek {
    pub week: u16,
    pub team: Number,
    /// Where its date puts it out of turn, the week that it follows, and its turn among the dates.
    pub bowled: Option<(u16, u16)>,
}

pub fn of_lines(
    lines: &Lines,
    lists_substitutes: &[bool],
    notes: &mut Notes,
) -> Result<Vec<TeamWeek>, Located<Error>> {
    let weeks = lines.calendar.weeks();
    let weeks = weeks.map_err(|(error, at)| lines.locate(error, at))?;
    let mut assumptions = weeks.assumptions.clone();
    if lines.lines.iter().all(|line| line.extras.bowled.is_none()) {
        assumptions.extend(lines.calendar.date_out_of_turn());
    }
    notes.extend(
        assumptions
            .into_iter()
            .map(|(note, at)| lines.locate(note, at)),
    );
    let own_teams = roster::own_teams(lines, lists_substitutes);
    let mut nights = Vec::with_capacity(lines.lines.len());
    for line in &lines.lines {
        let team = line.night.team.or_else(|| own_teams[line.bowler?.index()]);
        let help = "a league needs a Team column, or a roster with one; or name each column";
        let team = team.ok_or_else(|| lacks(lines, line, "team", help))?;
        let help =
            "give them a Week or Date column, or a name such as week3.csv; or name each column";
        let week = weeks.of(line.night.when);
        nights.push(TeamWeek {
            week: week.ok_or_else(|| lacks(lines, line, "week", help))?,
            team,
            bowled: None,
        });
    }
    if !weeks.days.is_empty() {
        join_dates(lines, &weeks, &mut nights, notes);
        notes.extend(note_on_first_date(lines));
    } else {
        notes.extend(notes_on_misnamed_sources(lines, &nights));
    }
    Ok(nights)
}

/// Games that are carried in show that the first date was not the season's first.
fn note_on_first_date(lines: &Lines) -> Option<Located<String>> {
    let carried = lines.roster.iter().find(|listed| listed.games > 0)?;
    let note = "games are carried in, but the first date is taken for week 1, and the rules' weeks count from it; to keep the season's own numbers, add a Week column";
    Some(lines.locate(note.into(), carried.at))
}

/// A file that was copied from last week's may still have that week in its title.
fn notes_on_misnamed_sources(lines: &Lines, mut nights: &[TeamWeek]) -> Notes {
    let sources = lines
        .lines
        .chunk_by(|one, next| one.at.source == next.at.source);
    let note = |rows: &[Line]| {
        let (own, first) = (nights.split_off(..rows.len())?, rows[0].at);
        let named = week_in_name(&lines.origin(first))?;
        own.iter().all(|night| night.week != named).then(|| {
            let week = own[0].week;
            let note =
                format!("the name says week {named}, but the scores say week {week}, which counts");
            lines.locate(note, first)
        })
    };
    sources.filter_map(note).collect()
}

fn lacks(lines: &Lines, line: &Line, what: &str, help: &str) -> Located<Error> {
    let name = line
        .bowler
        .map_or("Vacant", |bowler| bowler.name(&lines.bowlers));
    let message = format!("the scores of {} have no {what}", Piece::new(name).quoted());
    let error = Error::new(Code::Syntax, message).with_help(help);
    lines.locate(error.with_hint(Hint::SheetColumns), line.at)
}

/// So far each date is a week of the `nights`, but a postponed match's belongs to another.
fn join_dates(lines: &Lines, weeks: &Weeks, nights: &mut [TeamWeek], notes: &mut Notes) {
    let date = |night: &TeamWeek| usize::from(night.week) - 1;
    let mut teams = vec![Vec::new(); weeks.days.len()];
    for rows in nights.chunk_by(|one, next| (one.week, one.team) == (next.week, next.team)) {
        teams[date(&rows[0])].push(rows[0].team);
    }
    for teams in &mut teams {
        teams.sort_unstable();
        teams.dedup();
    }
    let joined = postponed::join(&weeks.days, &teams, lines.teams.names().len());
    let mut is_noted = vec![false; joined.len()];
    for (night, line) in nights.iter_mut().zip(&lines.lines) {
        let (date, turn) = (date(night), night.week);
        night.week = joined[date].week;
        night.bowled = joined[date].bowled.map(|after| (after, turn));
        let why = match joined[date] {
            _ if std::mem::replace(&mut is_noted[date], true) => continue,
            Joined {
                bowled: Some(_),
                week,
                ..
            } => format!("part of week {week}, in which none of its teams had bowled"),
            Joined {
                is_doubtful: true,
                week,
                ..
            } => {
                format!(
                    "a week {week} of its own; if it is an early match, give the rows Week and Bowled columns"
                )
            }
            _ => continue,
        };
        let date = lines.calendar.quoted(line.night.when);
        notes.push(lines.locate(
            format!("what was bowled on {date} is taken for {why}"),
            line.at,
        ));
    }
}

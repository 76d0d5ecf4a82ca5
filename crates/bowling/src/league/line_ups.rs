//! From a book's rows to each week's line-ups, all of one shape.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use scorekeep_core::text::counted;

use super::scorebook::SeriesRow;
use super::week_runs::{missed_in_words, runs, weeks_in_words};
use super::{Note, Place, Rules, Score, Scorebook, ScorebookError, Series};

/// No line-up is larger, and no series longer.
const MOST: usize = 99;

/// The rows of one team in one week.
pub(super) struct Entered {
    pub team: usize,
    pub rows: Vec<usize>,
}

pub(super) struct LineUps {
    /// Each week with its teams, in the order of their first rows.
    pub weeks: Vec<(u16, Vec<Entered>)>,
    /// The teams as they first appear: in the roster, and then week by week.
    pub teams: Vec<usize>,
    pub games: usize,
    pub team_size: usize,
}

impl LineUps {
    pub fn of(book: &Scorebook, rules: &Rules, until: Option<u16>) -> Result<Self, ScorebookError> {
        let is_counted = |row: &SeriesRow| {
            !book.scores_of(row).is_empty() && until.is_none_or(|last| row.week <= last)
        };
        let mut rows =
            Vec::from_iter((0..book.rows.len()).filter(|&at| is_counted(&book.rows[at])));
        rows.sort_by_key(|&at| book.rows[at].week);

        let games = rules.games.map(|games| games.get().into());
        let Some(games) = usual_length(book, &rows).map(|usual| games.unwrap_or(usual)) else {
            let message = match until {
                Some(last) => format!("there are no scores up to week {last}"),
                None => "there are no scores".into(),
            };
            return Err(
                Place::Whole.fault(message, "each row needs a team, a bowler and their games")
            );
        };
        rows.iter()
            .try_for_each(|&at| check_series(book, rules, at, games))?;

        let weeks = by_week(book, rules, &rows)?;
        let largest = all(&weeks).map(|entered| entered.rows.len()).max();
        let team_size = rules.team_size.map(|size| size.get().into());
        let team_size = team_size.or(largest).unwrap_or_default();
        let legal = rules.legal_lineup_of(team_size);
        if legal > team_size {
            let message = format!("a legal line-up is {legal} bowlers, but a team has {team_size}");
            return Err(Place::Whole.fault(message, "lower `legal_lineup`, or set `team_size`"));
        }

        let members = book.members.iter().filter(|member| !member.is_substitute);
        let listed = members.filter_map(|member| member.team);
        let mut is_known = vec![false; book.teams.len()];
        let teams = listed
            .chain(all(&weeks).map(|entered| entered.team))
            .filter(|&team| !std::mem::replace(&mut is_known[team], true))
            .collect();
        Ok(Self {
            weeks,
            teams,
            games,
            team_size,
        })
    }

    pub fn entered(&self) -> impl Iterator<Item = &Entered> {
        all(&self.weeks)
    }

    /// The weeks between the first and the last that have no scores.
    pub fn missing_weeks(&self) -> Vec<u16> {
        let gaps = self.weeks.windows(2).map(|two| two[0].0 + 1..two[1].0);
        gaps.flatten().collect()
    }

    /// A note for each team that has places without a row, or weeks without any.
    pub fn notes(&self, book: &Scorebook) -> Vec<Note> {
        let mut short = BTreeMap::<usize, (usize, Vec<u16>)>::new();
        let mut bowled = vec![Vec::new(); book.teams.len()];
        for (week, teams) in &self.weeks {
            for Entered { team, rows } in teams {
                bowled[*team].push(*week);
                if rows.len() < self.team_size {
                    short
                        .entry(*team)
                        .or_insert((rows[0], Vec::new()))
                        .1
                        .push(*week);
                }
            }
        }
        let mut notes = Vec::new();
        let missing = self.missing_weeks();
        if !missing.is_empty() {
            notes.push(Place::Whole.note(format!(
                "there are no scores for {}",
                weeks_in_words(&missing)
            )));
        }
        let all_weeks = runs(&Vec::from_iter(self.weeks.iter().map(|&(week, _)| week)));
        for &team in &self.teams {
            let name = || book.teams.quoted(team);
            if let Some((row, weeks)) = short.get(&team) {
                notes.push(Place::of_series(*row).note(format!(
                    "{} has fewer than {} bowlers in {}; a place without a row is a vacancy",
                    name(),
                    self.team_size,
                    weeks_in_words(weeks)
                )));
            }
            if let missed @ 1.. = self.weeks.len() - bowled[team].len() {
                notes.push(Place::Whole.note(format!(
                    "{} has no scores in {}, and neither wins nor loses there",
                    name(),
                    missed_in_words(&all_weeks, &bowled[team], missed)
                )));
            }
        }
        notes
    }
}

fn all(weeks: &[(u16, Vec<Entered>)]) -> impl Iterator<Item = &Entered> {
    weeks.iter().flat_map(|(_, teams)| teams)
}

/// The most common number of games, so that a fault lies in the odd row. A tie goes to the longer.
fn usual_length(book: &Scorebook, rows: &[usize]) -> Option<usize> {
    let mut counts = [0usize; MOST + 1];
    for &at in rows {
        counts[book.scores_of(&book.rows[at]).len().min(MOST)] += 1;
    }
    let lengths = (1..=MOST).filter(|&length| counts[length] > 0);
    lengths.min_by_key(|&length| Reverse((counts[length], length)))
}

fn check_series(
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
    for game in 0..games {
        let (message, help) = match scores.get(game).copied().unwrap_or(Score::Empty) {
            Score::Empty => (
                "is empty, beside games that are filled".into(),
                "write its score, `a` for an absentee or `v` for a vacancy; or take out an extra game",
            ),
            score if score.pins() > Some(best) => (
                format!("is more than the {best} of a perfect game"),
                "correct the score, or set `variant` in the rules",
            ),
            _ => continue,
        };
        let message = format!(
            "game {} of {} in week {week} {message}",
            game + 1,
            book.whose(row)
        );
        return Err(Place::Series(at, game).fault(message, help));
    }
    Ok(())
}

fn by_week(
    book: &Scorebook,
    rules: &Rules,
    rows: &[usize],
) -> Result<Vec<(u16, Vec<Entered>)>, ScorebookError> {
    let most = rules.team_size.map_or(MOST, |size| size.get().into());
    // Where each bowler last bowled, and where each team last stood among its week's.
    let mut last_rows: Vec<Option<&SeriesRow>> = vec![None; book.bowlers.len()];
    let mut places = vec![(0, 0); book.teams.len()];
    let mut weeks = Vec::new();
    for rows in rows.chunk_by(|&one, &next| book.rows[one].week == book.rows[next].week) {
        let (week, mut teams) = (book.rows[rows[0]].week, Vec::<Entered>::new());
        for &at in rows {
            let row = &book.rows[at];
            if let Some(earlier) = row.bowler.and_then(|bowler| last_rows[bowler].replace(row))
                && earlier.week == week
            {
                return Err(bowls_twice(book, earlier, at));
            }
            if places[row.team].0 != week {
                places[row.team] = (week, teams.len());
                teams.push(Entered {
                    team: row.team,
                    rows: Vec::with_capacity(teams.last().map_or(0, |last| last.rows.len())),
                });
            }
            let line_up = &mut teams[places[row.team].1].rows;
            if line_up.len() == most {
                let message = format!(
                    "{} is one too many for {} in week {week}: a team has {}",
                    book.whose(row),
                    book.teams.quoted(row.team),
                    counted(most as u64, "bowler")
                );
                let help = "leave out whoever did not bowl, or set `team_size` in the rules";
                return Err(Place::of_series(at).fault(message, help));
            }
            line_up.push(at);
        }
        weeks.push((week, teams));
    }
    Ok(weeks)
}

fn bowls_twice(book: &Scorebook, earlier: &SeriesRow, at: usize) -> ScorebookError {
    let row = &book.rows[at];
    let (name, team, week) = (book.whose(row), book.teams.quoted(row.team), row.week);
    let message = match earlier.team == row.team {
        true => format!("{name} has more games than a series in week {week}: two rows for {team}"),
        false => {
            let other = book.teams.quoted(earlier.team);
            format!("{name} bowls for both {other} and {team} in week {week}")
        }
    };
    let help =
        "check the week, and that no file is given twice; two bowlers of one name need an initial";
    Place::of_series(at).fault(message, help)
}

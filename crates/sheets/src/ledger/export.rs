//! From a ledger to the files that give the same season.

use scorekeep_bowling::league::ledger::{Audit, LedgerError};
use scorekeep_bowling::league::{Bowler, Member, Season, Series};
use scorekeep_core::csv::{self, Field};

use super::Reading;
use crate::{Reader, SeasonFiles, passes_for_a_person};

/// The texts of a league's files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LedgerFiles {
    /// A rules file that explains every key.
    pub rules: String,
    /// The teams' bowlers and the substitutes, as CSV.
    pub roster: String,
    /// The weeks that [count](Audit::last_week), if any do, as CSV. An unfinished week stays out,
    /// since its missing rows would pass for vacancies and byes.
    pub scores: Option<String>,
    /// The week to stop after, where a match that was bowled early leaves in doubt which is the last.
    pub until: Option<u16>,
    /// Whether they give another season when they are read back. A ledger can hold what a file
    /// can't say, such as a team that is called Bye.
    pub is_misread: bool,
}

/// Writes a ledger as files, unless it has something to mend.
pub fn export(audit: &Audit) -> Result<LedgerFiles, LedgerError> {
    if let Some(error) = audit.errors().first() {
        return Err(error.clone());
    }
    let mut files = LedgerFiles {
        rules: audit.rules().to_toml(),
        roster: roster(audit),
        scores: None,
        until: None,
        is_misread: false,
    };
    if let Some(week) = audit.last_week() {
        let (season, scores) = (audit.season(week)?, scores(audit, week));
        let mut all = audit.scorebook().series();
        files.until = all
            .any(|it| it.week >= week && is_early(&it))
            .then_some(week);
        let read_back = read_back([&files.roster, &scores], &season, files.until);
        files.is_misread = !read_back.is_some_and(|other| stand_alike(&season, &other));
        files.scores = Some(scores);
    }
    Ok(files)
}

/// A heading, whether its column is written even if it is empty, and what a row has under it.
type Column<'a, Row> = (&'a str, bool, &'a dyn Fn(&Row) -> Field);

fn roster(audit: &Audit) -> String {
    let carried = |count: u32| if_any(Some(count).filter(|&count| count > 0));
    let columns: [Column<Member>; _] = [
        ("Team", true, &|it| {
            Field::text(it.team.unwrap_or("Substitutes"))
        }),
        ("Bowler", true, &|it| Field::text(it.bowler)),
        ("Entering", true, &|it| if_any(it.entering)),
        ("Games", true, &|it| carried(it.games)),
        ("Pins", true, &|it| carried(it.pins)),
        ("Division", false, &|it| {
            Field::text(it.division.unwrap_or(""))
        }),
        ("Group", false, &|it| Field::text(it.group.unwrap_or(""))),
        ("Left after", false, &|it| if_any(it.left)),
        ("In person", false, &|it| in_person(Some(it.bowler))),
    ];
    csv::file(table(
        &columns,
        &Vec::from_iter(audit.scorebook().members()),
    ))
}

fn scores(audit: &Audit, last_week: u16) -> String {
    let columns: [Column<Series>; _] = [
        ("Week", true, &|it| Field::figure(it.week)),
        ("Bowled", false, &|it| if_any(it.bowled)),
        ("Lane", true, &|it| if_any(it.lane)),
        ("Opponent", true, &|it| {
            Field::text(it.opponent.unwrap_or(""))
        }),
        ("Team", true, &|it| Field::text(it.team)),
        ("Forfeit", false, &|it| yes_if(it.forfeit)),
        ("Bowler", true, &|it| {
            Field::text(it.bowler.unwrap_or("Vacant"))
        }),
        ("In person", false, &|it| in_person(it.bowler)),
        ("Hdcp", false, &|it| if_any(it.handicap)),
    ];
    // A match that was bowled early counts in the averages of the weeks before its own.
    let is_counted = |it: &Series| it.week <= last_week || is_early(it);
    let counted = Vec::from_iter(audit.scorebook().series().filter(is_counted));
    let mut rows = table(&columns, &counted);
    rows[0].extend((1..=audit.games()).map(|game| Field::text(&format!("Game {game}"))));
    for (row, series) in rows[1..].iter_mut().zip(&counted) {
        let games = (0..audit.games()).map(|game| if_any(series.scores.get(game)));
        row.extend(games);
    }
    csv::file(rows)
}

fn is_early(series: &Series) -> bool {
    series.bowled.is_some_and(|after| after < series.week)
}

/// The header, and then the rows.
fn table<Row>(columns: &[Column<Row>], rows: &[Row]) -> Vec<Vec<Field>> {
    let is_needed = |&&(_, is_usual, field): &&Column<Row>| {
        is_usual || rows.iter().any(|row| field(row) != Field::default())
    };
    let columns = Vec::from_iter(columns.iter().filter(is_needed));
    let header = columns.iter().map(|(heading, ..)| Field::text(heading));
    let fields = |row| columns.iter().map(|(.., field)| field(row)).collect();
    std::iter::once(header.collect())
        .chain(rows.iter().map(fields))
        .collect()
}

/// Without a yes, a bowler named Blind or Total would be read as nobody.
fn in_person(bowler: Option<&str>) -> Field {
    yes_if(bowler.is_some_and(|name| !passes_for_a_person(name)))
}

fn yes_if(is_so: bool) -> Field {
    if_any(is_so.then_some("yes"))
}

fn if_any(figure: Option<impl std::fmt::Display>) -> Field {
    figure.map(Field::figure).unwrap_or_default()
}

/// The season of these `texts` under the same rules, if they have one.
fn read_back(texts: [&str; 2], season: &Season, until: Option<u16>) -> Option<Season> {
    let mut files = SeasonFiles::default();
    for text in texts {
        let reader = Reader::under(season.rules.variant).for_league();
        let reading = Reading::of("", text.as_bytes(), reader, &mut files);
        if !reading.faults.is_empty() {
            return None;
        }
    }
    let (season, _notes) = files.season(&season.rules, until).ok()?;
    Some(season)
}

/// Whether the standings, the bowlers' figures, the last results and the next matches are the same.
fn stand_alike(one: &Season, other: &Season) -> bool {
    // A roster's file lists the substitutes as if they were a team.
    let without_list = |bowler: &Bowler| {
        let mut bowler = bowler.clone();
        bowler.team.take_if(|_| bowler.is_substitute);
        bowler
    };
    let [own, others] = [one, other].map(|season| season.bowlers.iter().map(without_list));
    own.eq(others)
        && one.teams == other.teams
        && one.halves == other.halves
        && one.last_week() == other.last_week()
        && one.next_week == other.next_week
}

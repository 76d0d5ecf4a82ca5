//! From a ledger to the files that give the same season.

use scorekeep_bowling::league::ledger::{Audit, LedgerError};
use scorekeep_bowling::league::{Bowler, Member, Season, Series};
use scorekeep_core::csv::{self, Field};

use super::Reading;
use crate::{Reader, SeasonFiles};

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
    /// Whether they give another season when they are read back. A ledger can hold what a file
    /// can't say, such as a bowler who is called Total.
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
        is_misread: false,
    };
    if let Some(week) = audit.last_week() {
        let (season, scores) = (audit.season(week)?, scores(audit, week));
        let read_back = read_back([&files.roster, &scores], &season);
        files.is_misread = !read_back.is_some_and(|other| stand_alike(&season, &other));
        files.scores = Some(scores);
    }
    Ok(files)
}

fn roster(audit: &Audit) -> String {
    let header = ["Team", "Bowler", "Entering", "Games", "Pins"].map(Field::text);
    let row = |member: Member| {
        [
            Field::text(member.team.unwrap_or("Substitutes")),
            Field::text(member.bowler),
            if_any(member.entering),
            if_any(Some(member.games).filter(|&games| games > 0)),
            if_any(Some(member.pins).filter(|&pins| pins > 0)),
        ]
    };
    csv::file(std::iter::once(header).chain(audit.scorebook().members().map(row)))
}

fn scores(audit: &Audit, last_week: u16) -> String {
    let mut header = Vec::from(["Week", "Lane", "Opponent", "Team", "Bowler"].map(Field::text));
    header.extend((1..=audit.games()).map(|game| Field::text(&format!("Game {game}"))));
    let row = |series: Series| {
        let mut row = vec![
            Field::figure(series.week),
            if_any(series.lane),
            Field::text(series.opponent.unwrap_or("")),
            Field::text(series.team),
            Field::text(series.bowler.unwrap_or("Vacant")),
        ];
        row.extend(series.scores.iter().map(Field::figure));
        row
    };
    let all = audit.scorebook().series();
    let counted = all.filter(|series| series.week <= last_week);
    csv::file(std::iter::once(header).chain(counted.map(row)))
}

fn if_any(figure: Option<impl std::fmt::Display>) -> Field {
    figure.map(Field::figure).unwrap_or_default()
}

/// The season of these `texts` under the same rules, if they have one.
fn read_back(texts: [&str; 2], season: &Season) -> Option<Season> {
    let mut files = SeasonFiles::default();
    for text in texts {
        let reader = Reader::under(season.rules.variant).for_league();
        let reading = Reading::of("", text.as_bytes(), reader, &mut files);
        if !reading.faults.is_empty() {
            return None;
        }
    }
    let (season, _notes) = files.season(&season.rules, None).ok()?;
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

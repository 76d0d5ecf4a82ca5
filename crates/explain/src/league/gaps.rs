//! What a sheet lacks, said on the sheet, where its readers will see it.

use std::collections::HashSet;

use scorekeep_bowling::league::{Season, Week};

const MOST_LISTED: usize = 6;

pub fn warning(season: &Season) -> Option<String> {
    let weeks = season
        .missing_weeks
        .iter()
        .map(|week| format!("week {week}"));
    let teams = season
        .weeks
        .iter()
        .rev()
        .flat_map(|week| missing_teams(season, week));
    let gaps = Vec::from_iter(weeks.chain(teams));
    let mut listed = gaps[..gaps.len().min(MOST_LISTED)].join("; ");
    if gaps.len() > MOST_LISTED {
        listed += &format!("; and {} more", gaps.len() - MOST_LISTED);
    }
    (!gaps.is_empty()).then(|| format!("These standings have no scores for {listed}."))
}

/// Among an odd number of teams, the one with the bye need not bowl.
fn missing_teams(season: &Season, week: &Week) -> Vec<String> {
    let present = || week.matches.iter().flat_map(|played| &played.teams);
    if present().count() + season.teams.len() % 2 >= season.teams.len() {
        return Vec::new();
    }
    let present: HashSet<&str> = present().map(|team| &*team.team).collect();
    let missing = season
        .teams
        .iter()
        .filter(|row| !present.contains(&*row.team));
    missing
        .map(|row| format!("{} in week {}", row.team, week.week))
        .collect()
}

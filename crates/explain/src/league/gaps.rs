//! What a sheet lacks, said on the sheet, where its readers will see it.

use std::collections::HashSet;

use scorekeep_bowling::league::{Season, Week};

const MOST_LISTED: usize = 6;

pub fn warning(season: &Season) -> Option<String> {
    let weeks = season
        .missing_weeks
        .iter()
        .map(|week| format!("week {week}"));
    let latest_first = season.weeks.iter().rev();
    let with_gaps = latest_first.filter(|week| count_missing(season, week) > 0);
    let teams = with_gaps.flat_map(|week| missing_teams(season, week));
    let mut listed = Vec::from_iter(weeks.chain(teams).take(MOST_LISTED));
    // There may be as many as the teams times the weeks, so the others are only counted.
    let of_teams = season.weeks.iter().map(|week| count_missing(season, week));
    if let more @ 1.. = season.missing_weeks.len() + of_teams.sum::<usize>() - listed.len() {
        listed.push(format!("and {more} more"));
    }
    (!listed.is_empty())
        .then(|| format!("These standings have no scores for {}.", listed.join("; ")))
}

/// Among an odd number of teams, the one with the bye need not bowl.
fn count_missing(season: &Season, week: &Week) -> usize {
    let present: usize = week.matches.iter().map(|played| played.teams.len()).sum();
    match season.teams.len().saturating_sub(present) {
        missing if missing <= season.teams.len() % 2 => 0,
        missing => missing,
    }
}

fn missing_teams(season: &Season, week: &Week) -> impl Iterator<Item = String> {
    let present = week.matches.iter().flat_map(|played| &played.teams);
    let present: HashSet<&str> = present.map(|team| &*team.team).collect();
    let teams = season.teams.iter();
    teams
        .filter(move |row| !present.contains(&*row.team))
        .map(|row| format!("{} in week {}", row.team, week.week))
}

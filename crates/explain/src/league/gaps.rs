//! What a sheet lacks, said on the sheet, where its readers will see it.

use std::collections::HashSet;

use scorekeep_bowling::league::{Season, Week, weeks_in_words};

const MOST_LISTED: usize = 6;

pub fn warning(season: &Season) -> Option<String> {
    let start = season.lacks_start.then(|| {
        let first = season.weeks[0].week;
        format!(
            "These standings start in week {first}, with no points carried in from earlier weeks."
        )
    });
    let sentences = Vec::from_iter(start.into_iter().chain(missing_scores(season)));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// For a sheet that has no standings.
pub fn missing_weeks(season: &Season) -> Option<String> {
    let weeks = Some(&season.missing_weeks).filter(|weeks| !weeks.is_empty())?;
    Some(format!(
        "The league has no scores for {}.",
        weeks_in_words(weeks)
    ))
}

fn missing_scores(season: &Season) -> Option<String> {
    let weeks = season.missing_weeks.iter();
    let weeks = weeks.map(|week| format!("week {week}"));
    let counts = counts_missing(season);
    let latest_first = season.weeks.iter().zip(&counts).rev();
    let with_gaps = latest_first.filter(|&(_, &count)| count > 0);
    let teams = with_gaps.flat_map(|(week, _)| missing_teams(season, week));
    let mut listed = Vec::from_iter(weeks.chain(teams).take(MOST_LISTED));
    // There may be as many as the teams times the weeks, so the others are only counted.
    if let more @ 1.. = season.missing_weeks.len() + counts.iter().sum::<usize>() - listed.len() {
        listed.push(format!("and {more} more"));
    }
    (!listed.is_empty())
        .then(|| format!("These standings have no scores for {}.", listed.join("; ")))
}

/// For each week, how many teams it lacks that bowled both before and after it.
fn counts_missing(season: &Season) -> Vec<usize> {
    let spans = season.teams.iter().filter_map(|row| row.weeks.clone());
    let (mut firsts, mut lasts): (Vec<_>, Vec<_>) = spans.map(|weeks| weeks.into_inner()).unzip();
    firsts.sort_unstable();
    lasts.sort_unstable();
    let count = |Week { week, matches, .. }: &Week| {
        let due = firsts.partition_point(|first| first <= week)
            - lasts.partition_point(|last| last < week);
        let present: usize = matches.iter().map(|played| played.teams.len()).sum();
        match due.saturating_sub(present) {
            _ if season.rules.roll_offs.contains(week) => 0,
            // Among an odd number of teams, the one with the bye need not bowl.
            missing if missing <= due % 2 => 0,
            missing => missing,
        }
    };
    season.weeks.iter().map(count).collect()
}

fn missing_teams(season: &Season, week: &Week) -> impl Iterator<Item = String> {
    let present = week.matches.iter().flat_map(|played| &played.teams);
    let present: HashSet<&str> = present.map(|team| &*team.team).collect();
    let teams = season.teams.iter();
    teams
        .filter(|row| {
            row.weeks
                .as_ref()
                .is_some_and(|weeks| weeks.contains(&week.week))
        })
        .filter(move |row| !present.contains(&*row.team))
        .map(|row| format!("{} in week {}", row.team, week.week))
}

//! The sheet on the wall.

use scorekeep_bowling::league::{BowlerHandicap, Rules, Season, TeamHandicap};

use super::{gaps, highs, lanes, results, rosters, standings};
use crate::document::Report;

/// The sheet for the wall, after the season's last week.
pub fn sheet(season: &Season) -> Report {
    let (rules, week) = (&season.rules, season.last_week().week);
    let heading = format!("High scores of week {week}");
    // After one week they would only repeat that week's.
    let season_highs = (season.weeks.len() > 1).then(|| highs::of_season(season));
    let report = headed(season, &format!("Week {week}"))
        .with(standings::standings(season))
        .with(standings::adjustments(season))
        .with(lanes::part(season))
        .with(highs::most_improved(season))
        .with(highs::part(&heading, &season.week_highs(), rules));
    (season_highs.into_iter().fold(report, Report::with))
        .with(results::part(season))
        .with(rosters::rosters(season))
        .with(rosters::substitutes(season))
}

/// The league's name and handicap, what the report is `about`, and what its standings lack.
pub fn headed(season: &Season, about: &str) -> Report {
    titled(&season.rules, "League standings", about).with_warning(gaps::warning(season))
}

/// A league without a name gets the other `title`.
pub fn titled(rules: &Rules, title: &str, about: &str) -> Report {
    let subtitle = format!("{about} · {}", handicap_in_words(rules));
    Report::new(rules.name.as_deref().unwrap_or(title), &subtitle)
}

fn handicap_in_words(rules: &Rules) -> String {
    match (rules.team_handicap, rules.handicap) {
        (Some(TeamHandicap::Basis(formula)), _) => {
            format!(
                "Team handicap {}% of {}",
                formula.percent(),
                formula.basis()
            )
        }
        (Some(TeamHandicap::Difference(percent)), _) => {
            format!("Team handicap {percent}% of the difference")
        }
        (None, Some(BowlerHandicap::Formula(formula))) => {
            format!("Handicap {}% of {}", formula.percent(), formula.basis())
        }
        (None, Some(BowlerHandicap::Written)) => "Handicap as written".into(),
        (None, _) => "Scratch".into(),
    }
}

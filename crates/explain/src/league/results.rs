//! The last week's matches, each as its recap sheet.

use scorekeep_bowling::league::{LineUp, Match, Points, Rules, Score, Season, Starter};

use super::recap::Recap;
use crate::document::{Layout, Part, Section, Text};
use crate::terminal;

pub fn part(season: &Season) -> Part {
    let week = season.last_week();
    let teams = || week.matches.iter().flat_map(|played| &played.teams);
    let starters = teams().flat_map(|team| &team.starters);
    let bowlers = starters.filter_map(|starter| starter.bowler.as_deref());
    let names = terminal::widest(
        bowlers
            .chain(teams().map(|team| &*team.team))
            .chain(["Handicap"]),
    );
    let section = |played: &Match| {
        let recap = |side| Recap::of(played, side, &season.rules).table(names).into();
        Section {
            heading: Some(score_line(played)),
            blocks: (0..played.teams.len()).map(recap).collect(),
        }
    };
    let is_roll_off = season.rules.roll_offs.contains(&week.week);
    let what = if is_roll_off { "Roll-off" } else { "Results" };
    let heading = format!("{what} of week {}", week.week);
    Part::new("results", &heading, week.matches.iter().map(section))
        .with_layout(Layout::BlocksInPairs)
        .with_legend("figures won points")
        .with_remark(marks(&Vec::from_iter(teams()), &season.rules))
}

/// What the letters among these teams' scores mean.
fn marks(teams: &[&LineUp], rules: &Rules) -> Vec<String> {
    let starters = teams.iter().flat_map(|team| &team.starters);
    let scores = || starters.clone().flat_map(Starter::scores);
    let has_change = scores().any(|&score| score == Score::Empty);
    let has_forfeit = |is_conceded: bool| {
        let teams = teams.iter().filter(|team| team.has_conceded == is_conceded);
        teams
            .flat_map(|team| &team.games)
            .any(|game| game.is_forfeit)
    };
    let forfeit = match (has_forfeit(true), has_forfeit(false)) {
        (true, _) => Some("F: forfeited."),
        (false, is_short) => is_short.then_some("F: forfeited, with too few bowlers present."),
    };
    let meanings = [
        forfeit,
        (has_change && rules.points.bowler_series > Points::ZERO)
            .then_some("The points for a place's series stand with whoever finished it."),
    ];
    let meanings = meanings.into_iter().flatten().map(String::from);
    score_marks(scores()).chain(meanings).collect()
}

/// What the letters of these `scores` mean.
pub fn score_marks<'a>(
    scores: impl Iterator<Item = &'a Score> + Clone,
) -> impl Iterator<Item = String> {
    let has = |is_marked: fn(&Score) -> bool| scores.clone().any(is_marked);
    let meanings = [
        has(|score| matches!(score, Score::Absent(_))).then_some("a: an absentee's score."),
        has(|score| matches!(score, Score::Vacant(_))).then_some("v: a vacancy's score."),
        has(|score| matches!(score, Score::TeamOnly(_))).then_some("i: counts for the team only."),
    ];
    meanings.into_iter().flatten().map(String::from)
}

/// When a late or early match was bowled.
pub fn out_of_turn(after: u16) -> String {
    match after {
        0 => "bowled before week 1".into(),
        week => format!("bowled after week {week}"),
    }
}

/// Such as `Owls 3, Bats 1 (lanes 1-2)`.
pub fn score_line(played: &Match) -> Text {
    let scores = played
        .teams
        .iter()
        .map(|team| format!("{} {}", team.team, team.won));
    let pair = played
        .teams
        .iter()
        .find_map(|team| team.lane)
        .map(|lane| u32::from(lane).div_ceil(2).max(1));
    let details = [
        (played.teams.len() == 1).then(|| "bye".into()),
        pair.map(|pair| format!("lanes {}-{}", 2 * pair - 1, 2 * pair)),
        played
            .teams
            .iter()
            .find_map(|team| team.bowled)
            .map(out_of_turn),
    ];
    let details = Vec::from_iter(details.into_iter().flatten()).join(", ");
    let line = Text::strong(Vec::from_iter(scores).join(", "));
    match details.is_empty() {
        true => line,
        false => line.then(Text::faint(format!(" ({details})"))),
    }
}

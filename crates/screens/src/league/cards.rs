//! What each line-up's card says of its match.

use scorekeep_bowling::league::ledger::{Against, Audit, Id, Ledger, WrittenLineUp, WrittenWeek};
use scorekeep_bowling::league::{Match, Season, Stake, Starter};
use serde::Serialize;

/// A line-up's match, whether or not it has been bowled.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Meeting {
    team: Id,
    opponent: Option<Id>,
    is_bye: bool,
    /// What sets it apart from a usual match.
    label: Option<String>,
}

/// A team's night, to check against the lanes' own recap.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TeamNight {
    team: Id,
    /// Each row's average and handicap.
    places: Vec<String>,
    /// With handicap.
    games: Vec<String>,
    verdict: String,
}

pub(super) fn meetings(week: &WrittenWeek) -> Vec<Meeting> {
    let meeting = |(line_up, against): (&WrittenLineUp, Against)| Meeting {
        team: line_up.team,
        opponent: against.line_up().map(|at| week.line_ups[at].team),
        is_bye: against == Against::Nobody,
        label: label(line_up, against, week.number),
    };
    week.line_ups
        .iter()
        .zip(week.opponents())
        .map(meeting)
        .collect()
}

fn label(line_up: &WrittenLineUp, against: Against, week: u16) -> Option<String> {
    let time = line_up.bowled.map(|after| match after {
        0 => "Bowled early, before week 1".into(),
        _ if after < week => format!("Bowled early, after week {after}"),
        _ => format!("Bowled late, after week {after}"),
    });
    let bye = match line_up.has_scores() {
        true => "Bye",
        false => "Bye, which need not be bowled",
    };
    let parts = [
        (against == Against::Nobody).then_some(bye),
        line_up.postponed.then_some("Postponed").or(time.as_deref()),
        line_up.forfeit.then_some("Forfeited"),
    ];
    let label = Vec::from_iter(parts.into_iter().flatten()).join(" · ");
    (!label.is_empty()).then_some(label)
}

/// The teams that are not in the week, or have a bye in it that they have not bowled.
pub(super) fn unmatched(ledger: &Ledger, week: &WrittenWeek) -> Vec<Id> {
    let mut teams = ledger.teams_in(week.number);
    for (line_up, against) in week.line_ups.iter().zip(week.opponents()) {
        if against != Against::Nobody || line_up.has_scores() {
            teams.retain(|&team| team != line_up.team);
        }
    }
    teams
}

pub(super) fn team_nights(audit: &Audit, season: &Season, week: &WrittenWeek) -> Vec<TeamNight> {
    let scored = season.weeks.iter().filter(|each| each.week == week.number);
    let mut nights = Vec::new();
    for played in scored.flat_map(|week| &week.matches) {
        let is_decided = is_decided(audit, week, played);
        // A team's handicap may depend on its opponent.
        if is_decided || season.rules.team_handicap.is_none() {
            let sides = 0..played.teams.len();
            nights.extend(
                sides.filter_map(|side| team_night(audit, season, played, side, is_decided)),
            );
        }
    }
    nights
}

/// A team whose opponent is still being entered only seems to have a bye.
pub(super) fn is_decided(audit: &Audit, week: &WrittenWeek, played: &Match) -> bool {
    let has_a_bye = || {
        let team = audit.team_named(&played.teams[0].team);
        let mut line_ups = week.line_ups.iter().zip(week.opponents());
        line_ups.any(|(line_up, against)| Some(line_up.team) == team && against == Against::Nobody)
    };
    played.teams.len() > 1 || Some(week.number) <= audit.last_week() || has_a_bye()
}

fn team_night(
    audit: &Audit,
    season: &Season,
    played: &Match,
    side: usize,
    is_decided: bool,
) -> Option<TeamNight> {
    let (rules, lineup) = (&season.rules, &played.teams[side]);
    let place = |starter: &Starter| match rules.has_bowler_handicap() {
        true => format!("avg {}, hdcp {}", starter.average.value, starter.handicap),
        false => format!("avg {}", starter.average.value),
    };
    let games = lineup
        .games
        .iter()
        .enumerate()
        .map(|(at, game)| match game.is_forfeit {
            true => "forfeit".into(),
            false => lineup.pins(Stake::game(at)).to_string(),
        });
    let pins = lineup.pins(Stake::SERIES);
    let kind = if rules.has_handicap() {
        "with handicap"
    } else {
        "pins"
    };
    let points = match played.opponent(side) {
        _ if !is_decided => String::new(),
        Some(other) => format!(". Won {} against {}", lineup.won, other.team),
        None => format!(". Won {} on a bye", lineup.won),
    };
    Some(TeamNight {
        team: audit.team_named(&lineup.team)?,
        places: lineup.starters.iter().map(place).collect(),
        games: games.collect(),
        verdict: format!("{pins} {kind}{points}"),
    })
}

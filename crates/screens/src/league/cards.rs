//! What each line-up's card says of its match.

use scorekeep_bowling::league::ledger::{
    Against, Audit, Id, Ledger, WrittenLineUp, WrittenSeries, WrittenWeek,
};
use scorekeep_bowling::league::{Basis, Match, Season, Stake, Starter};
use serde::Serialize;

/// A line-up's match, whether or not it has been bowled.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Meeting {
    team: Id,
    opponent: Option<Id>,
    /// What sets it apart from a usual match.
    label: Option<String>,
    /// Each row's average and handicap, where they are known before the night.
    places: Vec<Option<String>>,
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

/// `so_far` is the season of the weeks that count.
pub(super) fn meetings(audit: &Audit, so_far: Option<&Season>, week: &WrittenWeek) -> Vec<Meeting> {
    let before = so_far.filter(|season| season.next_week.week == week.number);
    let expected = |series: &WrittenSeries| {
        let season = before?;
        let bowler = season.bowler(audit.bowler_name(series.bowler?)?)?;
        let is_known = bowler.next_average.basis != Basis::Vacancy;
        let handicap = season.rules.formula().map(|_| bowler.next_handicap);
        is_known.then(|| figures(bowler.next_average.value, handicap))
    };
    let meeting = |(line_up, against): (&WrittenLineUp, Against)| Meeting {
        team: line_up.team,
        opponent: against.line_up().map(|at| week.line_ups[at].team),
        label: label(line_up, against, week.number),
        places: line_up.series.iter().map(expected).collect(),
    };
    week.line_ups
        .iter()
        .zip(week.opponents())
        .map(meeting)
        .collect()
}

fn figures(average: u16, handicap: Option<i32>) -> String {
    match handicap {
        Some(handicap) => format!("avg {average}, hdcp {handicap}"),
        None => format!("avg {average}"),
    }
}

/// How many teams that have bowled before are not in the week at all.
pub(super) fn missing(ledger: &Ledger, week: &WrittenWeek) -> usize {
    let has = |week: &WrittenWeek, team| week.line_ups.iter().any(|it| it.team == team);
    let earlier = || ledger.weeks.iter().filter(|it| it.number < week.number);
    let teams = ledger.teams_in(week.number).into_iter();
    teams
        .filter(|&team| !has(week, team) && earlier().any(|it| has(it, team)))
        .count()
}

fn label(line_up: &WrittenLineUp, against: Against, week: u16) -> Option<String> {
    let time = line_up.bowled.map(|after| match after {
        0 => "Bowled early, before week 1".into(),
        _ if after < week => format!("Bowled early, after week {after}"),
        _ => format!("Bowled late, after week {after}"),
    });
    let bye = "Bye. Bowl it to earn its points, or leave it empty";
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
    let place = |starter: &Starter| {
        let handicap = rules.has_bowler_handicap().then_some(starter.handicap);
        figures(starter.average.value, handicap)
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

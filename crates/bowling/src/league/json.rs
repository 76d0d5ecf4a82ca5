//! The command's JSON for a season and a round.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Adjustment, HighScores, Match, Pair, Pairing, Points, Round, Season, Stake, Standing};

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            week: u16,
            matches: &'a [Pair],
            bye: Option<usize>,
        }
        let json = Json {
            week: self.week,
            matches: &self.pairs,
            bye: self.bye,
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct SeasonJson<'a> {
    name: Option<&'a str>,
    week: u16,
    teams: Vec<TeamJson<'a>>,
    results: Vec<ResultJson<'a>>,
    bowlers: Vec<BowlerJson<'a>>,
    next: NextJson<'a>,
    halves: Vec<HalfJson<'a>>,
    week_highs: HighScores,
    season_highs: HighScores,
    most_improved: Vec<ImprovedJson<'a>>,
    missing_weeks: &'a [u16],
    adjustments: &'a [Adjustment],
}

#[derive(Serialize)]
struct TeamJson<'a> {
    team: &'a str,
    place: usize,
    won: Points,
    lost: Points,
    season_won: Points,
    season_lost: Points,
    scratch_pins: i64,
    pins: i64,
    division: Option<&'a str>,
}

#[derive(Serialize)]
struct ResultJson<'a> {
    team: &'a str,
    opponent: Option<&'a str>,
    games: Vec<i64>,
    won: Points,
    lost: Points,
    lane: Option<u16>,
    forfeit: bool,
    bowled: Option<u16>,
}

#[derive(Serialize)]
struct BowlerJson<'a> {
    bowler: &'a str,
    team: Option<&'a str>,
    games: u64,
    pins: u64,
    average: Option<u16>,
    handicap: i32,
    entering: Option<u16>,
    substitute: bool,
    group: Option<&'a str>,
}

#[derive(Serialize)]
struct NextJson<'a> {
    week: u16,
    pairing: &'static str,
    matches: Vec<MeetingJson<'a>>,
    /// The first of the `byes`, which is the only one unless a team has left.
    bye: Option<&'a str>,
    byes: &'a [Arc<str>],
}

#[derive(Serialize)]
struct MeetingJson<'a> {
    lanes: [usize; 2],
    teams: [&'a str; 2],
}

#[derive(Serialize)]
struct HalfJson<'a> {
    week: u16,
    teams: Vec<TeamJson<'a>>,
}

#[derive(Serialize)]
struct ImprovedJson<'a> {
    bowler: &'a str,
    improvement: Option<i32>,
}

impl Serialize for Season {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bowlers = self.bowlers.iter().map(|row| BowlerJson {
            bowler: &row.bowler,
            team: row.team.as_deref(),
            games: row.games,
            pins: row.pins,
            average: row.average,
            handicap: row.next_handicap,
            entering: row.entering,
            substitute: row.is_substitute,
            group: row.group.as_deref(),
        });
        let halves = self.halves.iter().map(|half| HalfJson {
            week: half.week,
            teams: teams(&half.teams),
        });
        let most_improved = self.most_improved().into_iter().map(|row| ImprovedJson {
            bowler: &row.bowler,
            improvement: row.improvement(),
        });
        let matches = self.last_week().matches.iter();
        let json = SeasonJson {
            name: self.rules.name.as_deref(),
            week: self.last_week().week,
            teams: teams(&self.teams),
            results: matches.flat_map(results).collect(),
            bowlers: bowlers.collect(),
            next: next(self),
            halves: halves.collect(),
            week_highs: self.week_highs(),
            season_highs: self.season_highs(),
            most_improved: most_improved.collect(),
            missing_weeks: &self.missing_weeks,
            adjustments: &self.adjustments,
        };
        json.serialize(serializer)
    }
}

fn teams(standings: &[Standing]) -> Vec<TeamJson<'_>> {
    let rows = standings.iter().map(|row| TeamJson {
        team: &row.team,
        place: row.place,
        won: row.won,
        lost: row.lost,
        season_won: row.season_won,
        season_lost: row.season_lost,
        division: row.division.as_deref(),
        scratch_pins: row.scratch_pins,
        pins: row.pins,
    });
    rows.collect()
}

fn results(played: &Match) -> impl Iterator<Item = ResultJson<'_>> {
    played.teams.iter().enumerate().map(|(side, team)| {
        let games = (0..team.games.len()).map(|game| team.pins(Stake::game(game)));
        ResultJson {
            team: &team.team,
            opponent: played.opponent(side).map(|opponent| &*opponent.team),
            games: games.collect(),
            won: team.won,
            lost: team.lost,
            lane: team.lane,
            forfeit: team.has_forfeited(Stake::SERIES),
            bowled: team.bowled,
        }
    })
}

fn next(season: &Season) -> NextJson<'_> {
    let next = &season.next_week;
    let matches = next.meetings.iter().map(|meeting| MeetingJson {
        lanes: meeting.lanes,
        teams: meeting.teams.each_ref().map(|team| &**team),
    });
    NextJson {
        week: next.week,
        pairing: match next.pairing {
            Pairing::Schedule => "schedule",
            Pairing::Suggested => "suggested",
            Pairing::Positions => "positions",
            Pairing::RollOff => "roll_off",
        },
        matches: matches.collect(),
        bye: next.byes.first().map(|team| &**team),
        byes: &next.byes,
    }
}

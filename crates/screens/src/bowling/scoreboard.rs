//! All the bowlers' lines, whose turn it is, and who has won.

use scorekeep_bowling::{Card, Error, Scoreboard};
use scorekeep_explain::bowling::lane;
use serde::{Deserialize, Serialize};

use super::namesakes;
use super::played::{Throw, replay};
use super::score_line::ScoreLine;
use super::variant;
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoreboardRequest {
    variant: String,
    bowlers: Vec<BowlerGame>,
    /// The lane's round when its bowlers were changed. Whoever is behind it has only just come.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    round: Option<u8>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BowlerGame {
    name: String,
    balls: Vec<Throw>,
    /// Whether they have gone home.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    gone: bool,
    /// The frames by which they trail the lane, since they came late.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    late: u8,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ScoreboardView {
    /// No two of them are the same person's.
    names: Vec<String>,
    /// Says so, if two bowlers gave the same name.
    namesakes: Option<String>,
    lines: Vec<ScoreLine>,
    /// The frame that the lane is bowling, or null when every game is over.
    round: Option<u8>,
    /// The `late` to store for each bowler.
    late: Vec<u8>,
    /// What each bowler needs to win, near the end.
    needs: Vec<Option<String>>,
    /// Null when every game is over.
    next_to_bowl: Option<usize>,
    /// Null before the first ball.
    last_to_bowl: Option<usize>,
    /// Null until every game is over.
    result: Option<String>,
}

pub fn scoreboard(request: ScoreboardRequest) -> Result<ScoreboardView, Fault> {
    let rules = variant::named(&request.variant)?.rules;
    let given = Vec::from_iter(request.bowlers.iter().map(|bowler| bowler.name.as_str()));
    let names = namesakes::told_apart(&given);
    let mut cards = Vec::new();
    for (name, BowlerGame { balls, .. }) in names.iter().zip(&request.bowlers) {
        let blame_bowler = |error: Error| Fault {
            message: format!("{name}, {error}"),
            ..error.into()
        };
        cards.push(replay(rules, balls).map_err(blame_bowler)?);
    }
    let gone = (0..cards.len()).filter(|&bowler| request.bowlers[bowler].gone);
    let scoreboard = gone.fold(
        Scoreboard::new(cards.iter().map(Card::game)),
        Scoreboard::with_gone,
    );
    let frames = Vec::from_iter((0..cards.len()).map(|at| Some(scoreboard.turn_of(at)?.frame())));
    let late = lateness(&request, &frames);
    let round = frames.iter().zip(&late);
    let round = round.filter_map(|(&frame, late)| Some(frame? + late)).min();
    let scoreboard = (late.iter().enumerate()).fold(scoreboard, |lane, (bowler, &frames)| {
        lane.with_late(bowler, frames)
    });
    let needs = |(bowler, card): (usize, &Card)| lane::needs(&scoreboard, bowler, card.game());
    Ok(ScoreboardView {
        needs: cards.iter().enumerate().map(needs).collect(),
        lines: cards.iter().map(ScoreLine::new).collect(),
        next_to_bowl: scoreboard.next_to_bowl(),
        last_to_bowl: scoreboard.last_to_bowl(),
        result: lane::result(
            &scoreboard,
            &Vec::from_iter(names.iter().map(String::as_str)),
        ),
        namesakes: namesakes::notice(&given, &names),
        names,
        round,
        late,
    })
}

/// By how many frames each bowler trails the lane. `frames` has the next of each who bowls on.
fn lateness(request: &ScoreboardRequest, frames: &[Option<u8>]) -> Vec<u8> {
    const MOST_LATE: u8 = 9;
    let on_arrival = |(bowler, frame): (&BowlerGame, &Option<u8>)| {
        let missed = (request.round.zip(*frame)).map(|(round, frame)| round.saturating_sub(frame));
        bowler.late.max(missed.unwrap_or(0)).min(MOST_LATE)
    };
    let late = Vec::from_iter(request.bowlers.iter().zip(frames).map(on_arrival));
    // An extra turn makes up a frame. Otherwise it would be paid for with a turn missed.
    let after_extra_turns = |bowler: usize| {
        let others = (0..late.len()).filter(|&other| other != bowler);
        let round = others.filter_map(|other| Some(frames[other]? + late[other]));
        match round.min().zip(frames[bowler]) {
            Some((round, frame)) => late[bowler].min((round + 1).saturating_sub(frame)),
            None => late[bowler],
        }
    };
    (0..late.len()).map(after_extra_turns).collect()
}

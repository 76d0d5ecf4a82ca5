//! All the bowlers' lines, whose turn it is, and who has won.

use scorekeep_bowling::{Card, Error, Scoreboard};
use scorekeep_explain::bowling::lane;
use serde::{Deserialize, Serialize};

use super::played::{Throw, replay};
use super::score_line::ScoreLine;
use super::variant;
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoreboardRequest {
    variant: String,
    bowlers: Vec<BowlerGame>,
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
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ScoreboardView {
    lines: Vec<ScoreLine>,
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
    let mut cards = Vec::new();
    let mut names = Vec::new();
    for BowlerGame { name, balls, .. } in &request.bowlers {
        let blame_bowler = |error: Error| Fault {
            message: format!("{name}, {error}"),
            ..error.into()
        };
        cards.push(replay(rules, balls).map_err(blame_bowler)?);
        names.push(name.as_str());
    }
    let gone = (0..cards.len()).filter(|&bowler| request.bowlers[bowler].gone);
    let scoreboard = gone.fold(
        Scoreboard::new(cards.iter().map(Card::game)),
        Scoreboard::with_gone,
    );
    let needs = |(bowler, card): (usize, &Card)| lane::needs(&scoreboard, bowler, card.game());
    Ok(ScoreboardView {
        needs: cards.iter().enumerate().map(needs).collect(),
        lines: cards.iter().map(ScoreLine::new).collect(),
        next_to_bowl: scoreboard.next_to_bowl(),
        last_to_bowl: scoreboard.last_to_bowl(),
        result: lane::result(&scoreboard, &names),
    })
}

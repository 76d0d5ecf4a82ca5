//! The end, a penalty or the final scores, as they are being entered or corrected.

use scorekeep_core::Error;
use scorekeep_explain::document::Section;
use scorekeep_explain::riichi::table::final_places;
use scorekeep_mahjong::riichi::table::{Ruling, Step};
use serde::{Deserialize, Serialize};

use super::entry::{INCOMPLETE, chosen};
use super::replay::{Replay, StoredGame};
use crate::Fault;

/// A ruling as the controls hold it, with its numbers as they were typed.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RulingEntry {
    End,
    Penalty {
        player: Option<usize>,
        amount: String,
    },
    Scores {
        scores: Vec<String>,
    },
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RulingRequest {
    /// With only the lines before this one.
    game: StoredGame,
    entry: RulingEntry,
    later_hands: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RulingView {
    /// The next thing to enter.
    lacks: Option<String>,
    fault: Option<Fault>,
    ruled: Option<Ruled>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ruled {
    /// To be stored.
    line: String,
    /// Of the whole game, with this ruling.
    results: Section,
    doubts: Vec<String>,
}

pub fn ruling(request: RulingRequest) -> Result<RulingView, Fault> {
    let mut view = RulingView::default();
    match rule(&request) {
        Ok(ruled) => view.ruled = Some(ruled),
        Err(error) if error.code() == INCOMPLETE => view.lacks = Some(error.to_string()),
        Err(error) => view.fault = Some(error.into()),
    }
    Ok(view)
}

fn rule(request: &RulingRequest) -> Result<Ruled, Error> {
    let mut replay = Replay::new(&request.game)?;
    replay.play(&request.game.hands)?;
    let typed = request.entry.line(&replay)?;
    replay.play(&[typed])?;
    let game = &replay.game;
    let Some(Step::Ruling(ruling)) = game.last_step() else {
        unreachable!("the line starts with a ruling's word");
    };
    let line = replay.numbered.line_of_ruling(ruling);
    let doubts = game.doubts(Step::Ruling(ruling));
    let _shown_with_the_table = replay.play(&request.later_hands);
    Ok(Ruled {
        line,
        doubts,
        results: final_places(&replay.game),
    })
}

impl RulingEntry {
    /// `None` for a ruling that has no controls, so that correcting it can't turn it into another.
    pub fn of(ruling: &Ruling) -> Option<Self> {
        Some(match ruling {
            Ruling::End => Self::End,
            &Ruling::Penalty(player, points) => Self::Penalty {
                player: Some(player.index()),
                amount: Ruling::in_thousands(points).to_string(),
            },
            Ruling::Scores(scores) => Self::Scores {
                scores: scores.iter().map(i64::to_string).collect(),
            },
            _ => return None,
        })
    }

    /// As a stored line, for the sheet's reader to check.
    fn line(&self, replay: &Replay) -> Result<String, Error> {
        let game = &replay.game;
        Ok(match self {
            Self::End => "end".into(),
            Self::Penalty { player, amount } => {
                let player = replay
                    .numbered
                    .name(chosen(game, *player, "whose penalty it is")?);
                format!(
                    "penalty {player} {}",
                    number(amount, "what comes off the result")?
                )
            }
            Self::Scores { scores } => {
                let scored = |(player, score): (_, &String)| {
                    number(score, &format!("{}'s score", game.name(player)))
                };
                let scores = game.players().zip(scores).map(scored);
                format!(
                    "scores {}",
                    scores.collect::<Result<Vec<_>, _>>()?.join(" ")
                )
            }
        })
    }
}

/// One field's text, without the spaces that would make it two numbers.
fn number(typed: &str, what: &str) -> Result<String, Error> {
    let digits = String::from_iter(typed.split_whitespace());
    match digits.as_str() {
        "" | "-" => Err(Error::new(INCOMPLETE, format!("type {what}"))),
        _ => Ok(digits),
    }
}

//! The known ways in which riichienv-core's answer differs.
//!
//! In each, the two give the very same answer for one reading or winning tile. So they differ in a
//! choice, and not in how a reading is scored.

use scorekeep_bench::wins::Win;
use scorekeep_mahjong::riichi::{self, Flag, Score};

use super::answer::{CommonScore, Worth};
use super::riichienv;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Disagreement {
    HanOverYakuman,
    TenhouTile,
    ChiihouTile,
    Unclassified,
}

impl Disagreement {
    pub fn classify(win: &Win, score: &Score, theirs: &CommonScore) -> Self {
        if win.has(Flag::Tenhou) && is_only_the_tile(win, score, theirs) {
            Self::TenhouTile
        } else if win.has(Flag::Chiihou) && is_only_the_tile(win, score, theirs) {
            Self::ChiihouTile
        } else if is_counted_for_a_yakuman(win, score, theirs) {
            Self::HanOverYakuman
        } else {
            Self::Unclassified
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::HanOverYakuman => {
                "the peer takes a reading of 13 han or more over a true yakuman"
            }
            Self::TenhouTile => {
                "for tenhou scorekeep takes the best winning tile, and the peer the one given"
            }
            Self::ChiihouTile => {
                "for chiihou scorekeep takes the best winning tile, and the peer the one given"
            }
            Self::Unclassified => "UNCLASSIFIED",
        }
    }
}

/// Whether the peer agrees once it is given scorekeep's winning tile, which pays more.
fn is_only_the_tile(win: &Win, score: &Score, theirs: &CommonScore) -> bool {
    let ours = CommonScore::from(score);
    let retold = Win {
        hand: score.hand().clone(),
        situation: win.situation.clone(),
    };
    ours.points > theirs.points && riichienv::answer(&retold, score.rules().players()) == Some(ours)
}

/// Whether the peer's answer is a counted yakuman that scorekeep has as a lesser reading.
fn is_counted_for_a_yakuman(win: &Win, score: &Score, theirs: &CommonScore) -> bool {
    let readings = riichi::scores(&win.hand, &win.situation, score.rules()).unwrap_or_default();
    score.value().yakuman() > 0
        && matches!(theirs.worth, Worth::Counted { han: 13.., .. })
        && readings
            .iter()
            .any(|reading| CommonScore::from(reading) == *theirs)
}

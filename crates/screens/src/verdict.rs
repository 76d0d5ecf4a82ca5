//! An answer as both mahjong screens show it.

use scorekeep_explain::document::{Document, Section, Text};
use scorekeep_explain::{Answer, Headline};
use serde::Serialize;

use crate::Fault;
use crate::tap::Tap;

pub const WHOLE_HAND: usize = 14;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    pub headline: Headline,
    /// Takes the place of the headline.
    pub fault: Option<Fault>,
    pub wins: bool,
    pub working: Document,
    pub discards: Vec<OfferedDiscard>,
}

/// A discard that can be tapped.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OfferedDiscard {
    pub discard: Tap,
    /// The river with this discard in it, in a game that has one.
    pub river: Option<String>,
    /// Each opponent's passed tiles after it, in a game that has opponents.
    pub passed: Vec<String>,
    /// It is empty with nobody in riichi.
    pub danger: Text,
    /// What the hand would then need.
    pub outlook: Section,
    /// Whether another discard leaves the hand closer to ready.
    pub sets_back: bool,
    /// Its odds, once they are known.
    pub bars: Vec<Bar>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bar {
    pub label: &'static str,
    pub text: String,
    /// How much of it is filled, from 0 to 1.
    pub share: f64,
}

impl Verdict {
    pub fn of(answer: &impl Answer) -> Self {
        Self {
            headline: answer.headline(),
            working: answer.working(),
            ..Self::default()
        }
    }

    pub fn of_win(answer: &impl Answer) -> Self {
        Self {
            wins: true,
            ..Self::of(answer)
        }
    }

    pub fn choosing(headline: Headline, discards: impl Iterator<Item = OfferedDiscard>) -> Self {
        Self {
            headline,
            discards: discards.collect(),
            ..Self::default()
        }
    }

    pub fn refused(fault: impl Into<Fault>) -> Self {
        Self {
            fault: Some(fault.into()),
            ..Self::default()
        }
    }

    pub fn lacking(tiles: usize) -> Self {
        let held = WHOLE_HAND - tiles;
        let detail = "13 show the waits, and 14 the score or the discards";
        Self {
            headline: Headline::new(format!("{held} of {WHOLE_HAND} tiles"), detail),
            ..Self::default()
        }
    }
}

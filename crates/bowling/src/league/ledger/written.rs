//! The parts of a [`Ledger`](super::Ledger). A field that format 1 lacked is stored only if it is set.

use std::collections::BTreeMap;

use scorekeep_core::Name;
#[cfg(feature = "serde")]
use serde::{Deserialize, Serialize};
#[cfg(feature = "typescript")]
use tsify::Tsify;

use super::Id;
#[cfg(feature = "serde")]
use super::stored::is_unset;
use crate::league::Score;

/// A team of a [`Ledger`](super::Ledger).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenTeam {
    /// What the rest of the ledger knows it by.
    pub id: Id,
    /// What it is called.
    pub name: String,
    /// The teams that it is placed among.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_unset"))]
    pub division: String,
    /// Its last week, if it has folded.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_unset"))]
    pub left: Option<u16>,
}

/// A bowler of a [`Ledger`](super::Ledger).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenBowler {
    /// What the rest of the ledger knows them by.
    pub id: Id,
    /// Without one, they are on no roster yet.
    pub name: String,
    /// A substitute has none.
    pub team: Option<Id>,
    /// The average that they start the season with.
    pub entering: String,
    /// The games carried in from weeks that are not in the ledger.
    pub games: String,
    /// The pins of those games.
    pub pins: String,
    /// Their list for prizes.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_unset"))]
    pub group: String,
    /// Their last week, if they have quit.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_unset"))]
    pub left: Option<u16>,
}

/// Points or pins that a team gets beside those of its matches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenAdjustment {
    /// Whose they are.
    pub team: Id,
    /// By the other keys of an [`Adjustment`](crate::league::Adjustment), such as `week` and `won`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub values: BTreeMap<String, String>,
}

/// A week of a [`Ledger`](super::Ledger).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenWeek {
    /// Counted from 1.
    pub number: u16,
    /// One for each team that bowls.
    #[cfg_attr(feature = "serde", serde(rename = "lineups"))]
    pub line_ups: Vec<WrittenLineUp>,
}

/// A team's night in a [`Ledger`](super::Ledger).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Deserialize, Serialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[non_exhaustive]
pub struct WrittenLineUp {
    /// Whose it is.
    pub team: Id,
    /// Lanes 1 and 2 are a pair, 3 and 4 another, and so on.
    pub lane: String,
    /// The team that it meets. Without one, the lanes or the schedule say.
    pub opponent: Option<Id>,
    /// One for each bowler, in order. Whoever comes in stands after the one whom they replace.
    #[cfg_attr(feature = "serde", serde(rename = "rows"))]
    pub series: Vec<WrittenSeries>,
    /// Whether the team gives up the night, which then needs no scores.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_unset"))]
    pub forfeit: bool,
    /// Whether it is put off. It keeps its place, but does not count and holds nothing up.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_unset"))]
    pub postponed: bool,
    /// The week after which it was bowled, if that was late or early.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_unset"))]
    pub bowled: Option<u16>,
}

/// One bowler's row of a [`WrittenLineUp`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(Tsify))]
#[cfg_attr(feature = "typescript", tsify(type = "[Id | null, string[], string?]"))]
#[non_exhaustive]
pub struct WrittenSeries {
    /// A vacancy has none.
    pub bowler: Option<Id>,
    /// A [`Score`] for each game, or [`NOT_BOWLED`](Self::NOT_BOWLED). An empty one is still to come.
    pub scores: Vec<String>,
    /// For each game, as it was written that night.
    pub handicap: String,
}

impl WrittenTeam {
    pub(super) fn is_there_in(&self, week: u16) -> bool {
        self.left.is_none_or(|last| week <= last)
    }
}

impl WrittenBowler {
    pub(super) fn has_name(&self) -> bool {
        !Name::new(&self.name).is_empty()
    }

    pub(super) fn is_there_in(&self, week: u16) -> bool {
        self.left.is_none_or(|last| week <= last)
    }
}

impl WrittenLineUp {
    /// A fresh line-up has only its vacancies filled in.
    pub fn has_scores(&self) -> bool {
        let bowlers_series = self.series.iter().filter(|each| each.bowler.is_some());
        let mut scores = bowlers_series.flat_map(|series| &series.scores);
        scores.any(|score| !score.trim().is_empty())
    }

    /// Whether it was bowled before its `week` had come.
    pub fn is_early_for(&self, week: u16) -> bool {
        self.bowled.is_some_and(|after| after < week)
    }

    /// Those who have a place in the first game.
    pub(super) fn starters(&self) -> impl Iterator<Item = &WrittenSeries> {
        let comes_in = |first: &String| !first.is_empty() && first.parse() == Ok(Score::Empty);
        let series = self.series.iter();
        series.filter(move |series| !series.scores.first().is_some_and(comes_in))
    }
}

impl WrittenSeries {
    /// Stands for a game in which someone else had the bowler's place.
    pub const NOT_BOWLED: &str = "-";
}

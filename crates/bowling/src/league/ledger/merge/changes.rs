//! What a merge did to a ledger.

use super::Id;

/// What a [merge](super::Ledger::merge) did to a ledger.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// The weeks that got line-ups, in order.
    pub weeks: Vec<u16>,
    /// Those of them in which a line-up that had scores is now another.
    pub replaced_weeks: Vec<u16>,
    /// The names of the teams that the ledger lacked.
    pub new_teams: Vec<String>,
    /// The names of the bowlers whom it lacked.
    pub new_bowlers: Vec<String>,
    /// The bowlers whom it had, and whose team or figures are now others.
    pub changed_bowlers: Vec<Id>,
    /// The entering averages that stay, although the scores give others.
    pub kept_averages: Vec<KeptAverage>,
    /// The weeks that had a postponed match, and now have its scores as those of a late one.
    pub made_up_weeks: Vec<u16>,
    /// Whether the scorebook gave a bowler's team twice, or two lanes, opponents or times for a line-up.
    /// A ledger has room for one, and took the first.
    pub has_conflicts: bool,
}

/// An entering average that a [merge](super::Ledger::merge) left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeptAverage {
    /// The bowler's name.
    pub bowler: String,
    /// The ledger's.
    pub kept: String,
    /// The one beside the scores.
    pub offered: u16,
}

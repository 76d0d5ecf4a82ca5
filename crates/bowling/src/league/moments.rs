//! When each team really bowled, which for a late or early match is not in its own week.

use foldhash::HashMap;

use super::rows::SeriesRow;
use super::{Place, Scorebook, ScorebookError};

/// A place in the order of bowling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    /// The last week whose own night had come by then.
    after: u16,
    /// None on that night itself.
    turn: Option<u16>,
    week: u16,
}

impl Moment {
    /// A week's own night.
    pub fn of_week(week: u16) -> Self {
        Self {
            after: week,
            turn: None,
            week,
        }
    }

    /// The week after which it came, unless it is a week's own night.
    pub fn bowled(self) -> Option<u16> {
        self.turn.map(|_| self.after)
    }

    pub fn is_early(self) -> bool {
        self.after < self.week
    }
}

/// By week and team, the nights that were bowled out of turn.
pub(super) struct Moments(HashMap<(u16, usize), Moment>);

impl Moments {
    /// Only the weeks up to `until` are checked.
    pub fn in_book(book: &Scorebook, until: Option<u16>) -> Result<Self, ScorebookError> {
        let mut moments = HashMap::default();
        for (at, row) in book.rows.iter().enumerate() {
            let Some(after) = row.bowled else { continue };
            let (turn, week) = (Some(row.turn), row.week);
            let moment = Moment { after, turn, week };
            let first = moments.entry((week, row.team())).or_insert(moment).after;
            if first != after && until.is_none_or(|last| week <= last) {
                let team = book.teams.quoted(row.team());
                let message =
                    format!("{team} bowled week {week} after both week {first} and week {after}");
                let help = "give all of a team's rows the same, or leave the others empty";
                return Err(Place::of_series(at).fault(message, help));
            }
        }
        Ok(Self(moments))
    }

    #[inline]
    pub fn of(&self, row: &SeriesRow) -> Moment {
        let out_of_turn = self.0.get(&(row.week, row.team()));
        out_of_turn.copied().unwrap_or(Moment::of_week(row.week))
    }
}

//! The rows of one team in one week.

use smallvec::SmallVec;

use super::moments::{Moment, Moments};
use super::rows::SeriesRow;
use super::seating::Seats;
use super::{Place, Score, Scorebook, ScorebookError};

pub(super) struct Entered {
    pub team: usize,
    pub rows: SmallVec<[usize; 5]>,
    pub moment: Moment,
    /// Whether a row declares a forfeit.
    pub has_conceded: bool,
    /// Who had which place, unless each row had its own all night.
    pub seats: Option<Seats>,
}

/// A week with its teams, in the order of their first rows.
pub(super) type EnteredWeek = (u16, Vec<Entered>);

impl Entered {
    pub fn place(&self) -> Place {
        Place::of_series(self.rows[0])
    }

    /// The scores of each row, without the empty games at their ends.
    pub fn series<'a>(&'a self, book: &'a Scorebook) -> impl Iterator<Item = &'a [Score]> + Clone {
        self.rows.iter().map(|&at| book.scores_of(&book.rows[at]))
    }

    /// What stands for a game among a row's `scores`. A team that gave up need not fill every game.
    #[inline]
    pub fn score(&self, scores: &[Score], game: usize) -> Score {
        match scores.get(game).copied().unwrap_or(Score::Empty) {
            Score::Empty if self.has_conceded => Score::Absent(None),
            score => score,
        }
    }
}

/// The `rows` are in the order of their weeks, none of which is 0.
pub(super) fn by_week(
    book: &Scorebook,
    rows: &[usize],
    moments: &Moments,
) -> Result<Vec<EnteredWeek>, ScorebookError> {
    // Where each bowler last bowled, and where each team last stood among its week's.
    let mut last_rows: Vec<Option<&SeriesRow>> = vec![None; book.bowlers.len()];
    let mut positions = vec![(0, 0); book.teams.len()];
    let mut weeks = Vec::<EnteredWeek>::new();
    for rows in rows.chunk_by(|&one, &next| book.rows[one].week == book.rows[next].week) {
        let week = book.rows[rows[0]].week;
        let mut teams = Vec::with_capacity(weeks.last().map_or(0, |(_, teams)| teams.len()));
        for &at in rows {
            let row = &book.rows[at];
            if let Some(earlier) = row
                .bowler()
                .and_then(|bowler| last_rows[bowler].replace(row))
                && earlier.week == week
            {
                return Err(bowls_twice(book, earlier, at));
            }
            if positions[row.team()].0 != week {
                positions[row.team()] = (week, teams.len());
                teams.push(Entered {
                    team: row.team(),
                    rows: SmallVec::new(),
                    moment: moments.of(row),
                    has_conceded: false,
                    seats: None,
                });
            }
            let entered = &mut teams[positions[row.team()].1];
            entered.rows.push(at);
            entered.has_conceded |= row.forfeit;
        }
        weeks.push((week, teams));
    }
    Ok(weeks)
}

fn bowls_twice(book: &Scorebook, earlier: &SeriesRow, at: usize) -> ScorebookError {
    let row = &book.rows[at];
    let (name, team, week) = (book.whose(row), book.teams.quoted(row.team()), row.week);
    let message = match earlier.team() == row.team() {
        true => format!("{name} has more games than a series in week {week}: two rows for {team}"),
        false => {
            let other = book.teams.quoted(earlier.team());
            format!("{name} bowls for both {other} and {team} in week {week}")
        }
    };
    let help = "check the week, and that no file is given twice; two bowlers of one name need an initial; a late match needs its own week, and a Bowled column";
    Place::of_series(at).fault(message, help)
}

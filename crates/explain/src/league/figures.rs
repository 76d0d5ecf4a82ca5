//! A season's figures as one table, for a spreadsheet.

use scorekeep_bowling::league::Season;

use super::standings::latest_table;
use crate::document::{Cell, Column, Document, Report, Table};

/// A row for each team in order of place, and then one for each bowler.
pub fn figures(season: &Season) -> Report {
    let columns = [
        Column::figures("week"),
        Column::words("team"),
        Column::words("bowler"),
        Column::figures("place"),
        Column::figures("won"),
        Column::figures("lost"),
        Column::figures("games"),
        Column::figures("scratch_pins"),
        Column::figures("pins"),
        Column::figures("average"),
        Column::figures("handicap"),
        Column::figures("season_won"),
        Column::figures("season_lost"),
        Column::words("division"),
        Column::words("group"),
    ];
    let (week, none) = (season.last_week().week, Cell::default);
    let teams = latest_table(season).iter().map(|team| {
        vec![
            Cell::of(week),
            Cell::of(&team.team),
            none(),
            Cell::of(team.place),
            Cell::of(team.won),
            Cell::of(team.lost),
            none(),
            Cell::of(team.scratch_pins),
            Cell::of(team.pins),
            none(),
            none(),
            Cell::of(team.season_won),
            Cell::of(team.season_lost),
            Cell::maybe(team.division.as_ref()),
            none(),
        ]
    });
    let bowlers = season.bowlers.iter().map(|bowler| {
        vec![
            Cell::of(week),
            Cell::maybe(bowler.team.as_ref()),
            Cell::of(&bowler.bowler),
            none(),
            none(),
            none(),
            Cell::of(bowler.games),
            Cell::of(bowler.pins),
            none(),
            Cell::maybe(bowler.average),
            Cell::of(bowler.next_handicap),
            none(),
            none(),
            none(),
            Cell::maybe(bowler.group.as_ref()),
        ]
    });
    let table = Table::new(columns, teams.chain(bowlers));
    Document::default().with(table).into()
}

//! The standings, to read and as figures.

use scorekeep_core::text::{counted, percent};
use scorekeep_mahjong::riichi::club::{Counting, PlayerFigures, Season, Standings};

use crate::document::{Cell, Column, Layout, Part, Report, Table, Text};
use crate::riichi::table::{ordinal, signed};

/// The sheet for the wall, under the club's `name` if it has one.
pub fn standings(season: &Season, name: &str) -> Report {
    let standings = season.standings();
    let subtitle = format!("After {}", counted(standings.games, "game"));
    let (title, heading) = match name.trim() {
        "" => ("Standings", ""),
        name => (name, "Standings"),
    };
    let places = Part::new("standings", heading, places(&standings).unless_empty())
        .with_layout(Layout::Ranking)
        .with_remark(remarks(season.counting(), &standings));
    let hands = hands(&standings).unless_empty();
    let hands = Part::new("hands", "The hands that were written down", hands);
    Report::new(title, &subtitle).with(places).with(hands)
}

fn remarks(counting: Counting, standings: &Standings) -> impl Iterator<Item = String> {
    let best = counting.best.map(|best| {
        let games = counted(best.get() as u64, "game");
        format!("Each sum is of the player's best {games}.")
    });
    let has_unplaced = standings
        .players
        .iter()
        .any(|player| player.place.is_none());
    let fewest =
        has_unplaced.then(|| format!("A place takes {}.", counted(counting.min_games, "game")));
    best.into_iter().chain(fewest)
}

fn rates(player: &PlayerFigures) -> [Option<f64>; 3] {
    [player.win_rate, player.deal_in_rate, player.riichi_rate]
}

/// The columns that the sheet and the figures share, up to the counts of places.
fn columns(standings: &Standings, [place, mean]: [&str; 2]) -> Vec<Column> {
    let seats = standings
        .players
        .first()
        .map_or(0, |first| first.places.len());
    let mut columns = vec![Column::figures(place), Column::words("Player")];
    columns.extend(["Sum", "Games", mean].map(Column::figures));
    columns.extend((1..=seats as u8).map(|place| Column::figures(ordinal(place))));
    columns
}

fn places(standings: &Standings) -> Table {
    let row = |player: &PlayerFigures| {
        let mut row = vec![
            Cell::maybe(player.place),
            Cell::of(&player.name),
            Text::strong(signed(player.sum)).into(),
            Cell::of(player.games),
            Cell::of(format_args!("{:.2}", player.mean_place)),
        ];
        row.extend(player.places.iter().map(Cell::of));
        row
    };
    Table::new(
        columns(standings, ["#", "Mean"]),
        standings.players.iter().map(row),
    )
}

fn hands(standings: &Standings) -> Table {
    let mut columns = vec![Column::words("Player")];
    columns.extend(["Hands", "Won", "Dealt in", "Riichi"].map(Column::figures));
    let row = |player: &PlayerFigures| {
        let mut row = vec![Cell::of(&player.name), Cell::of(player.hands)];
        row.extend(rates(player).map(|rate| Cell::maybe(rate.map(percent))));
        row
    };
    let players = standings.players.iter().filter(|player| player.hands > 0);
    Table::new(columns, players.map(row))
}

/// One table of plain numbers, for a spreadsheet.
pub fn figures(season: &Season) -> Report {
    let standings = season.standings();
    let mut columns = columns(&standings, ["Place", "Mean place"]);
    columns.extend(["Hands", "Win rate", "Deal-in rate", "Riichi rate"].map(Column::figures));
    let decimal = |share: f64| format!("{share:.3}");
    let row = |player: &PlayerFigures| {
        let mut row = vec![
            Cell::maybe(player.place),
            Cell::of(&player.name),
            Cell::of(signed(player.sum).trim_start_matches('+')),
            Cell::of(player.games),
            Cell::of(decimal(player.mean_place)),
        ];
        row.extend(player.places.iter().chain([&player.hands]).map(Cell::of));
        row.extend(rates(player).map(|rate| Cell::maybe(rate.map(decimal))));
        row
    };
    let table = Table::new(columns, standings.players.iter().map(row));
    Report::default().with(Part::new("standings", "", [table]))
}

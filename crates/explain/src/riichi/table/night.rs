//! The sums for a night of games.

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::table::{Game, Night, Sum};

use super::words::{ordinal, signed};
use crate::document::{Cell, Column, Section, Table, Text};

/// The note on a sheet's game that is in no sum.
pub fn unfinished(game: &Game) -> String {
    format!("{}; `end` finishes it", unfinished_log(game))
}

/// The same for a log, which can't be finished.
pub fn unfinished_log(game: &Game) -> String {
    let names = Vec::from_iter(game.players().map(|player| game.name(player)));
    let at = game.next_deal().map(|deal| format!(" at {deal}"));
    format!(
        "the game of {} is unfinished{}, so it is in no sum",
        names.join(", "),
        at.unwrap_or_default()
    )
}

/// `left_out` games had an error, and are not in `night`.
pub fn sums(night: &Night, left_out: u64) -> Section {
    let sums = night.sums();
    let has_fourth = sums.iter().any(|sum| sum.places()[3] > 0);
    let places = 1..=3 + u8::from(has_fourth);
    let row = |sum: &&Sum| {
        let mut row = vec![Cell::of(sum.name()), Cell::of(sum.games())];
        let counts = sum.places().into_iter().take(places.len());
        row.extend(counts.map(|count| Cell::maybe((count > 0).then_some(count))));
        row.push(Text::strong(signed(sum.result())).into());
        row
    };
    let mut columns = vec![Column::words(""), Column::figures("Games")];
    columns.extend(places.clone().map(|place| Column::figures(ordinal(place))));
    columns.push(Column::figures("Sum"));

    let mut gloss = format!(" over {}", counted(night.games(), "game"));
    if night.unfinished() > 0 {
        gloss += &format!(
            ", without {}",
            counted(night.unfinished(), "unfinished game")
        );
    }
    if left_out > 0 {
        gloss += &format!(", without {} with an error", counted(left_out, "game"));
    }
    Section::titled("Sums", &gloss, Table::new(columns, sums.iter().map(row)))
}

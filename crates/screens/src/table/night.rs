//! Games as the command's sheet, with their sums.

use scorekeep_core::text::harmless;
use scorekeep_explain::document::Section;
use scorekeep_explain::riichi::table::{sums, unfinished};
use scorekeep_mahjong::riichi::table::Night;
use serde::Serialize;

use super::replay::{Replay, StoredGame};
use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NightView {
    sheet: String,
    sums: Section,
    /// On the games that are in no sum, and on names that look alike.
    notes: Vec<String>,
}

pub fn night(games: Vec<StoredGame>) -> Result<NightView, Fault> {
    let mut night = Night::default();
    let mut sheets = Vec::new();
    let mut notes = Vec::new();
    for stored in &games {
        let mut replay = Replay::new(stored)?;
        let refusal = replay.play(&stored.hands).err();
        let game = &replay.game;
        night.add(game);
        notes.extend(game.end().is_none().then(|| unfinished(game)));

        let mut sheet = game.to_sheet();
        if let Some(error) = refusal {
            sheet += &format!("# The hands below don't count: {error}\n");
            for line in &stored.hands[game.steps().count()..] {
                sheet += &format!("# {}\n", harmless(&replay.named(line)));
            }
        }
        sheets.push(sheet);
    }
    notes.extend(night.doubts());
    Ok(NightView {
        notes,
        sheet: sheets.join("\n"),
        sums: sums(&night, 0),
    })
}

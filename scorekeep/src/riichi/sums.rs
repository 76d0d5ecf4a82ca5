//! The sums that end the plain output of several games.

use scorekeep_explain::document::Document;
use scorekeep_explain::riichi::table::sums;
use scorekeep_mahjong::riichi::table::{Game, Night};

use crate::output::{Flow, Mode, Output};

#[derive(Default)]
pub struct Sums {
    night: Night,
    spoilt: u64,
    /// A game by itself has no sums to be left out of, so its note waits for a second.
    waiting_note: Option<String>,
}

impl Sums {
    /// `note` is for a game that is unfinished.
    pub fn add(&mut self, game: &Game, note: impl FnOnce() -> String, output: &mut Output) -> Flow {
        self.night.add(game);
        self.give_note(output)?;
        if game.end().is_none() && output.mode() != Mode::Json {
            self.waiting_note = Some(note());
        }
        self.give_note(output)
    }

    pub fn add_spoilt(&mut self) {
        self.spoilt += 1;
    }

    pub fn finish(&mut self, output: &mut Output) -> Flow {
        self.give_note(output)?;
        if !self.are_shown(output) || self.night.games() == 0 {
            return Ok(());
        }
        output.separate_explanations();
        output.draw(&Document::default().with(sums(&self.night, self.spoilt)))?;
        let doubts = self.night.doubts();
        doubts.iter().try_for_each(|doubt| output.mention(doubt))
    }

    fn are_shown(&self, output: &Output) -> bool {
        let games = self.night.games() + self.night.unfinished() + self.spoilt;
        output.mode() != Mode::Json && games > 1
    }

    fn give_note(&mut self, output: &mut Output) -> Flow {
        let are_shown = self.are_shown(output);
        let note = self.waiting_note.take_if(|_| are_shown);
        note.map_or(Ok(()), |note| output.mention(&note))
    }
}

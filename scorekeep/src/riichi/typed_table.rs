//! `scorekeep riichi table` at a terminal, where each line is answered and none ends the game.

use scorekeep_core::Error;
use scorekeep_explain::riichi::table::{Sheet, after_hand};
use scorekeep_mahjong::riichi::fields::SheetLine;
use scorekeep_mahjong::riichi::table::{Game, Night, TableRules};

use super::table::{answer, note_doubts, sum_up};
use crate::input::{Record, Task};
use crate::output::{Flow, Mode, Report};

pub struct TypedGames {
    rules: TableRules,
    has_needs: bool,
    /// All are kept, so that `undo` can go back past a `players` line.
    games: Vec<Game>,
}

impl TypedGames {
    pub fn new(rules: TableRules, has_needs: bool) -> Self {
        Self {
            rules,
            has_needs,
            games: Vec::new(),
        }
    }

    fn take(&mut self, line: &str) -> Result<(), Error> {
        match (self.games.last_mut(), SheetLine::of(line)) {
            (None, _) | (_, SheetLine::Players) => {
                self.games.push(Game::from_players(line, &self.rules)?);
            }
            (Some(game), SheetLine::Undo) if game.hands().is_empty() => drop(self.games.pop()),
            (Some(game), _) => game.follow(line)?,
        }
        Ok(())
    }
}

impl Task for TypedGames {
    const PROMPT: &str =
        "Type `players Ana, Ben, Cy, Dee`, then each hand, such as `Ben ron Ana 3 30`, or `undo`.";
    const RECORD: &str = "game";

    fn line(&mut self, line: Record, report: &mut Report) -> Flow {
        if let Err(error) = self.take(line.text) {
            return self.refuse_line(&error, line, report);
        }
        if SheetLine::of(line.text) == SheetLine::Undo {
            report.say("Taken back.\n")?;
        }
        if let Some(game) = self.games.last() {
            note_doubts(game, &self.rules, line, report)?;
        }
        self.answer(line, report)
    }

    /// Says how the game stands after the line.
    fn answer(&self, _line: Record, report: &mut Report) -> Flow {
        let Some(game) = self.games.last() else {
            return Ok(());
        };
        let sheet = Sheet::new(game, self.has_needs);
        if report.mode() == Mode::Json {
            return report.json(&sheet);
        }
        let explains = report.mode() == Mode::Explain;
        report.draw(&after_hand(game, explains).with_all(sheet.what_it_takes()))?;
        report.separate_explanations();
        Ok(())
    }

    fn refuse_line(&mut self, error: &Error, line: Record, report: &mut Report) -> Flow {
        report.object(error, &line.place(error))
    }

    fn finish(&mut self, report: &mut Report) -> Flow {
        if report.mode() == Mode::Json {
            return Ok(());
        }
        let mut night = Night::default();
        for game in &self.games {
            answer(&Sheet::new(game, self.has_needs), report)?;
            night.add(game);
        }
        sum_up(&night, 0, report)
    }
}

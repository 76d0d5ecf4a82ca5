//! `scorekeep riichi table` on a sheet in a file or a pipe, where each game is a record.

use scorekeep_core::text::harmless;
use scorekeep_core::{Code, Error};
use scorekeep_explain::riichi::table::{Sheet, doubts_about_rules, unfinished};
use scorekeep_mahjong::riichi::SheetReader;
use scorekeep_mahjong::riichi::fields::SheetLine;
use scorekeep_mahjong::riichi::table::{Game, TableRules};

use super::sums::Sums;
use crate::input::{Record, Task};
use crate::output::{Flow, Mode, Output, Place};

/// The games of one sheet.
pub struct Games {
    rules: TableRules,
    has_needs: bool,
    /// With those of the files before it.
    pub(super) sums: Sums,
    reader: SheetReader,
    /// Where the last game starts, or 0 before the first.
    first_line: u64,
    /// Whether that game has been answered as it stands.
    is_answered: bool,
}

impl Games {
    pub fn new(rules: TableRules, has_needs: bool, sums: Sums) -> Self {
        Self {
            rules,
            has_needs,
            sums,
            reader: SheetReader::new(&rules),
            first_line: 0,
            is_answered: false,
        }
    }

    fn close(&mut self, game: Option<Game>, output: &mut Output) -> Flow {
        let Some(game) = game else {
            return Ok(());
        };
        if !self.is_answered {
            answer(&Sheet::new(&game, self.has_needs), output)?;
        }
        let (source, line) = (harmless(output.source()), self.first_line);
        let note = || format!("{source}, line {line}: {}", unfinished(&game));
        self.sums.add(&game, note, output)
    }

    fn refuse(&mut self, error: &Error, line: Record, output: &mut Output) -> Flow {
        self.first_line = line.lines[0];
        refuse_game(error, &line.place(error), &mut self.sums, output)
    }
}

pub(super) fn refuse_game(
    error: &Error,
    place: &Place,
    sums: &mut Sums,
    output: &mut Output,
) -> Flow {
    sums.add_spoilt();
    if output.mode() == Mode::Bare && output.keeps_going() {
        output.separate_explanations();
    }
    output.refuse(error, place)
}

/// Writes the sheet a piece at a time, since its text is much larger than its game.
pub(super) fn answer(sheet: &Sheet, output: &mut Output) -> Flow {
    if output.mode() == Mode::Json {
        return output.long_json(sheet);
    }
    output.separate_explanations();
    let explains = output.mode() == Mode::Explain;
    for piece in sheet.text(explains, explains && output.has_colour()) {
        output.answers().push(piece.as_bytes());
        output.flush_if_full()?;
    }
    Ok(())
}

/// Remarks on the `line` that `game` has just taken.
pub(super) fn note_doubts(
    game: &Game,
    given: &TableRules,
    line: Record,
    output: &mut Output,
) -> Flow {
    let doubts = match (SheetLine::of(line.text), game.last_step()) {
        (SheetLine::Players, _) => doubts_about_rules(game, given),
        (SheetLine::Step, Some(step)) => game.doubts(step),
        _ => Vec::new(),
    };
    let mut doubts = doubts.iter();
    doubts.try_for_each(|doubt| output.note(line.lines[0], doubt))
}

impl Task for Games {
    const PROMPT: &str = "Type the players, and then a line for each hand.";
    const RECORD: &str = "game";

    fn line(&mut self, line: Record, output: &mut Output) -> Flow {
        let (closed, read) = self.reader.line(line.text);
        self.close(closed, output)?;
        self.is_answered = false;
        if SheetLine::of(line.text) == SheetLine::Players {
            self.first_line = line.lines[0];
        }
        match (read, self.reader.game()) {
            (Err(error), _) => self.refuse(&error, line, output),
            (Ok(()), Some(game)) => note_doubts(game, &self.rules, line, output),
            (Ok(()), None) => Ok(()),
        }
    }

    fn refuse_line(&mut self, error: &Error, line: Record, output: &mut Output) -> Flow {
        match self.reader.spoil() {
            true => self.refuse(error, line, output),
            false => Ok(()),
        }
    }

    fn pause(&mut self, output: &mut Output) -> Flow {
        match self.reader.game() {
            Some(game) if game.end().is_some() && !self.is_answered => {
                self.is_answered = true;
                answer(&Sheet::new(game, self.has_needs), output)
            }
            _ => Ok(()),
        }
    }

    fn finish(&mut self, output: &mut Output) -> Flow {
        if self.first_line == 0 {
            let error = Error::new(Code::Syntax, "the input has no game");
            return output.refuse(&error, &Place::bare(1, 1));
        }
        let last = self.reader.close();
        self.close(last, output)
    }

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        match Game::from_sheet(record.text, &self.rules) {
            Ok(game) => answer(&Sheet::new(&game, self.has_needs), output),
            Err(error) => output.refuse_record(&error, record),
        }
    }
}

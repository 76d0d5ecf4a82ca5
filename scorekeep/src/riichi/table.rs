//! `scorekeep riichi table` on a file or a pipe, where each game is a record.

use scorekeep_core::{Code, Error};
use scorekeep_explain::document::Document;
use scorekeep_explain::riichi::table::{Sheet, doubts, doubts_about_rules, sums};
use scorekeep_mahjong::riichi::fields::SheetLine;
use scorekeep_mahjong::riichi::table::{Game, Night, Step, TableRules};

use crate::input::{Record, Task};
use crate::output::{Flow, Mode, Output};

pub struct Games {
    rules: TableRules,
    has_needs: bool,
    current: Current,
    night: Night,
    spoilt: u64,
}

#[derive(Default)]
enum Current {
    #[default]
    None,
    /// A game that is over waits too, since a further hand would show it to be wrong.
    Open { game: Box<Game>, is_answered: bool },
    /// It had an error, so its other lines are passed over.
    Spoilt,
}

impl Games {
    pub fn new(rules: TableRules, has_needs: bool) -> Self {
        Self {
            rules,
            has_needs,
            current: Current::None,
            night: Night::default(),
            spoilt: 0,
        }
    }

    fn start_game(&mut self, line: Record, output: &mut Output) -> Flow {
        self.end_record(output)?;
        match Game::from_players(line.text, &self.rules) {
            Ok(game) => {
                note_doubts(&game, &self.rules, line, output)?;
                self.current = Current::Open {
                    game: Box::new(game),
                    is_answered: false,
                };
                Ok(())
            }
            Err(error) => self.refuse_line(&error, line, output),
        }
    }

    fn answer_game(&mut self, output: &mut Output) -> Flow {
        match &mut self.current {
            Current::Open { game, is_answered } if !*is_answered => {
                *is_answered = true;
                answer(&Sheet::new(game, self.has_needs), output)
            }
            _ => Ok(()),
        }
    }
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
        (SheetLine::Step, Some(Step::Hand(hand))) => doubts(game, hand),
        _ => Vec::new(),
    };
    let mut doubts = doubts.iter();
    doubts.try_for_each(|doubt| output.note(line.lines[0], doubt))
}

/// Ends the plain output of several games.
pub(super) fn sum_up(night: &Night, spoilt: u64, output: &mut Output) -> Flow {
    if output.mode() == Mode::Json || night.games() == 0 || night.games() + spoilt < 2 {
        return Ok(());
    }
    output.separate_explanations();
    output.draw(&Document::default().with(sums(night, spoilt)))
}

impl Task for Games {
    const PROMPT: &str = "Type the players, and then a line for each hand.";
    const RECORD: &str = "game";

    fn line(&mut self, line: Record, output: &mut Output) -> Flow {
        match (&mut self.current, SheetLine::of(line.text)) {
            (Current::None, _) | (_, SheetLine::Players) => self.start_game(line, output),
            (Current::Spoilt, _) => Ok(()),
            (Current::Open { game, is_answered }, _) => match game.follow(line.text) {
                Ok(()) => {
                    *is_answered = false;
                    note_doubts(game, &self.rules, line, output)
                }
                // What can't be read as a hand is no part of a game that is over.
                Err(error) if game.end().is_some() && error.code() == Code::Syntax => {
                    self.start_game(line, output)
                }
                Err(error) => self.refuse_line(&error, line, output),
            },
        }
    }

    fn refuse_line(&mut self, error: &Error, line: Record, output: &mut Output) -> Flow {
        if let Current::Spoilt = std::mem::replace(&mut self.current, Current::Spoilt) {
            return Ok(());
        }
        self.spoilt += 1;
        if output.mode() == Mode::Bare && output.keeps_going() {
            output.separate_explanations();
        }
        output.refuse_record(error, line)
    }

    fn end_record(&mut self, output: &mut Output) -> Flow {
        self.answer_game(output)?;
        if let Current::Open { game, .. } = std::mem::take(&mut self.current) {
            self.night.add(&game);
        }
        Ok(())
    }

    fn pause(&mut self, output: &mut Output) -> Flow {
        match &self.current {
            Current::Open { game, .. } if game.end().is_some() => self.answer_game(output),
            _ => Ok(()),
        }
    }

    fn finish(&mut self, output: &mut Output) -> Flow {
        self.end_record(output)?;
        sum_up(&self.night, self.spoilt, output)
    }

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        match Game::from_sheet(record.text, &self.rules) {
            Ok(game) => answer(&Sheet::new(&game, self.has_needs), output),
            Err(error) => output.refuse_record(&error, record),
        }
    }
}
